//! Telling what happened: to a screen reader, by sound, and to scripts.

use super::Table;
use crate::{
    chess::play::{Event, Notification, Session, speech},
    ui::{
        chess::documents::notify_scripts,
        platform::{Cue, cue},
        widgets::announce,
    },
};

impl Table {
    pub(super) fn tell(self, events: &[Event], prompt_changed: bool) {
        let mut words: Vec<String> = events.iter().filter_map(speech::event).collect();
        let is_waiting = self.peek(|session| session.pending().is_some()) == Some(true);
        let is_verdict = events
            .iter()
            .any(|event| matches!(event, Event::Judged { .. }));
        if let Some(prompt) = self.peek(Session::prompt).filter(|_| prompt_changed) {
            if !is_waiting {
                words.push(format!("{}. {}", prompt.heading, prompt.detail));
            } else if is_verdict {
                words.push(format!("{}.", prompt.heading));
            }
        }
        if !words.is_empty() {
            announce(words.join(" "));
        }
        if let Some(sound) = events.iter().rev().find_map(cue_for) {
            cue(sound);
        }
        if let Some(puzzle) = self.current() {
            let notifications = events
                .iter()
                .filter_map(|event| Notification::of(event, &puzzle.id));
            notifications.for_each(|notification| notify_scripts(&notification));
        }
    }
}

fn cue_for(event: &Event) -> Option<Cue> {
    match event {
        Event::Solved { .. } => Some(Cue::Win),
        Event::Judged { correct: false, .. } => Some(Cue::Wrong),
        Event::Moved { m, .. } if m.is_capture() => Some(Cue::Take),
        Event::Moved { .. } => Some(Cue::Tap),
        _ => None,
    }
}
