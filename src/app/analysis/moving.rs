//! Opening a game, and moving through it.

use shakmaty::{Chess, Move, Position};

use super::{Analysis, Goal, Message, Purpose, Request, Task};
use crate::{
    app::{
        failure::JobError,
        flow::{Context, Cue, Effect},
    },
    chess::{
        LastMove,
        analysis::{
            MOST_TEXT_BYTES, NodeId, OpenError, Opened, ROOT, ROUTE, SavedAnalysis, Tree,
            read_address,
        },
        fen, notation,
        play::{Moved, Scene},
        typing::Typed,
    },
};

impl Analysis {
    pub fn position(&self) -> &Chess {
        self.tree.position(self.at)
    }

    pub fn scene(&self) -> Scene {
        let last = self.tree.arrival(self.at).and_then(|(_, m)| {
            let to = notation::destination(m);
            Some(LastMove {
                from: m.from()?,
                to,
            })
        });
        Scene {
            position: self.position().clone(),
            last_move: last,
            legal: self.position().legal_moves().to_vec(),
            ..Scene::default()
        }
    }

    pub(super) fn open(&mut self, segments: &[String], cx: &mut Context) {
        if let Some(saved) = cx.saves.get::<SavedAnalysis>(SavedAnalysis::KEY) {
            self.tree = saved.tree.tree();
            self.at = Some(saved.at)
                .filter(|&at| self.tree.contains(at))
                .unwrap_or(ROOT);
            (self.black_at_bottom, self.is_engine_off) = (saved.black_at_bottom, saved.engine_off);
        }
        if segments.is_empty() {
            return;
        }
        match read_address(segments) {
            Some((tree, at, back)) => {
                self.set_up(tree, cx);
                (self.at, self.back) = (at, back);
                self.save(cx);
            }
            None => self.effects.push(Effect::Warn(Message::BadAddress)),
        }
        // So that a reload keeps the moves that are tried here.
        self.effects.push(Effect::Rewrite(ROUTE.into()));
    }

    pub(super) fn paste(&mut self, text: String, cx: &mut Context) {
        let refusal = match position_in(&text).map(|it| fen::parse(&it)) {
            _ if text.len() > MOST_TEXT_BYTES => OpenError::TooLong,
            Some(Ok(position)) => return self.set_up(Tree::new(position), cx),
            Some(Err(error)) => OpenError::Fen(error),
            None => {
                self.refusal = None;
                return self
                    .effects
                    .push(Effect::Ask(Task::Read, Request::Read(text)));
            }
        };
        self.refusal = Some(JobError::Refused(refusal));
    }

    pub(super) fn take_pasted(
        &mut self,
        outcome: Result<Opened, JobError<OpenError>>,
        cx: &mut Context,
    ) {
        match outcome {
            Ok(Opened {
                tree,
                cut_variations,
                has_more_games,
            }) => {
                self.set_up(tree.tree(), cx);
                if cut_variations > 0 || has_more_games {
                    let message = Message::OpenedInPart(cut_variations, has_more_games);
                    self.effects.push(Effect::Notify(message));
                }
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    pub(super) fn set_up(&mut self, tree: Tree, cx: &mut Context) {
        self.black_at_bottom = tree.position(ROOT).turn().is_black();
        (self.tree, self.at, self.refusal) = (tree, ROOT, None);
        self.openings += 1;
        self.effects.push(Effect::Cancel(Task::Read));
        self.note_new_position(cx);
    }

    pub(super) fn play(&mut self, m: Move, cx: &mut Context) {
        if self.position().is_legal(m) {
            match self.tree.play(self.at, m) {
                Some(id) => self.show(id, cx),
                None => self.effects.push(Effect::Warn(Message::Full)),
            }
        }
    }

    pub(super) fn type_move(&mut self, typed: &Typed, cx: &mut Context) {
        let read = typed.read(self.position());
        self.took_typed_move = read.is_ok();
        match read {
            Ok(m) => self.play(m, cx),
            Err(error) => (self.effects).push(Effect::Notify(Message::BadMove(
                typed.text.trim().into(),
                error,
            ))),
        }
    }

    pub(super) fn go(&mut self, goal: Goal, cx: &mut Context) {
        let (tree, at) = (&self.tree, self.at);
        let alternative = |step: isize| {
            let siblings = tree.children(tree.parent(at)?);
            let place = siblings.iter().position(|&it| it == at)?;
            siblings.get(place.checked_add_signed(step)?).copied()
        };
        let target = match goal {
            Goal::Node(id) => tree.contains(id).then_some(id),
            Goal::Back => tree.parent(at),
            Goal::Forward => tree.next(at),
            Goal::Start => Some(ROOT),
            Goal::End => tree.line_through(at).pop(),
            Goal::NextAlternative => alternative(1),
            Goal::PreviousAlternative => alternative(-1),
        };
        if let Some(id) = target.filter(|&id| id != at) {
            self.show(id, cx);
        }
    }

    pub(super) fn edit(&mut self, change: fn(&mut Tree, NodeId) -> NodeId, cx: &mut Context) {
        self.at = change(&mut self.tree, self.at);
        self.note_new_position(cx);
    }

    pub(super) fn read_position(&mut self) {
        let message = Message::Position(self.position().board().clone(), self.lines());
        self.effects.push(Effect::Announce(message));
    }

    pub(super) fn save(&self, cx: &mut Context) {
        let saved = cx
            .saves
            .edit_or_default::<SavedAnalysis>(SavedAnalysis::KEY);
        (saved.tree, saved.at) = ((&self.tree).into(), self.at);
        (saved.black_at_bottom, saved.engine_off) = (self.black_at_bottom, self.is_engine_off);
    }

    fn show(&mut self, id: NodeId, cx: &mut Context) {
        let from = std::mem::replace(&mut self.at, id);
        self.note_new_position(cx);
        let Some((parent, m)) = self.tree.arrival(id) else {
            return self.effects.push(Effect::Announce(Message::AtStart));
        };
        let position = self.position();
        let moved = Moved {
            by: !position.turn(),
            m,
            gives_check: position.is_check(),
            gives_mate: position.is_checkmate(),
        };
        self.effects.push(Effect::Announce(Message::Moved(moved)));
        if parent == from {
            let cue = if m.is_capture() { Cue::Take } else { Cue::Tap };
            self.effects.push(Effect::Cue(cue));
        }
    }

    fn note_new_position(&mut self, cx: &mut Context) {
        self.evaluation.start_again();
        if self
            .busy_with
            .take_if(|it| *it == Purpose::Evaluation)
            .is_some()
        {
            self.effects.push(Effect::Cancel(Task::Engine));
        }
        self.save(cx);
    }
}

/// The FEN in a text that is one: bare, quoted, labelled, or the end of an address.
fn position_in(text: &str) -> Option<String> {
    let line = Some(text.trim()).filter(|it| !it.contains('\n') && it.matches('[').count() < 2)?;
    let line = line.replace("%20", " ").replace('_', " ");
    let line = line
        .split('?')
        .next()?
        .trim_end_matches(['"', '”', '\'', '`', ']']);
    let mut words = line.split(|c: char| c.is_whitespace() || "\"“'`".contains(c));
    let board = words.find(|word| word.matches('/').count() >= 5 && !word.contains("1/2-"))?;
    let ranks: Vec<&str> = board.split('/').collect();
    let start = if board.contains("//") {
        ranks.len().saturating_sub(8)
    } else {
        0
    };
    let rest = Vec::from_iter(words).join(" ");
    // A tag with moves after it is a game.
    (!rest.contains(']')).then(|| format!("{} {rest}", ranks[start..].join("/")))
}
