//! The preferences whose change can be refused, or that reach into the game on the board.

use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    sudoku::play::{Action, CandidateMode, Chord, Command, KeyPreset, Preferences, Refusal},
};

#[derive(Default)]
pub struct PreferencesForm {
    /// The command that the next keys will be bound to.
    pub listening: Option<Command>,
    pub refused: Option<(Command, Refusal)>,
}

pub enum Intent {
    Candidates(CandidateMode),
    Preset(KeyPreset),
    /// As it was typed.
    IdleMinutes(String),
    Listen(Option<Command>),
    Pressed(Chord),
}

#[derive(Debug, PartialEq)]
pub enum Message {
    NotMinutes,
    Rebound(Command, Chord),
}

impl Flow for PreferencesForm {
    type Intent = Intent;
    type Request = Never;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Candidates(mode) => {
                edit(cx).candidate_mode = mode;
                if let Some(game) = super::games::edit_current(cx.saves) {
                    game.apply(
                        Action::ShowAutoCandidates(mode == CandidateMode::Auto),
                        cx.now,
                    );
                }
            }
            Intent::Preset(preset) => {
                let preferences = edit(cx);
                preferences.key_preset = preset;
                preferences.show_marking_tools |= preset == KeyPreset::SudokuPad;
            }
            Intent::IdleMinutes(text) => {
                // Even a refusal is an edit, which puts the saved number back in the field.
                let preferences = edit(cx);
                match text.trim().parse() {
                    Ok(minutes) => preferences.idle_minutes = minutes,
                    Err(_) => return vec![Effect::Warn(Message::NotMinutes)],
                }
            }
            Intent::Listen(command) => {
                self.listening = command;
                self.refused.take_if(|_| command.is_some());
            }
            Intent::Pressed(chord) => {
                if let Some(command) = self.listening.take().filter(|_| !chord.is_escape()) {
                    match edit(cx).rebind(command, &chord) {
                        Ok(()) => return vec![Effect::Announce(Message::Rebound(command, chord))],
                        Err(refusal) => self.refused = Some((command, refusal)),
                    }
                }
            }
        }
        Vec::new()
    }
}

pub(super) fn edit<'a>(cx: &'a mut Context) -> &'a mut Preferences {
    cx.saves.edit_or_default(Preferences::KEY)
}
