//! The Sudoku import screen's flow.

#[path = "support/tab.rs"]
mod tab;

use tab::{Memory, Tab};
use triptych::{
    app::{
        failure::{JobError, WorkerFailure},
        flow::Effect,
        sudoku_import::{Batch, Intent, Key, Request, SudokuImport, Verdict},
    },
    common::document::Document,
    sudoku::{
        Cell, Digit, Grid,
        import::{Refusal, admit},
        play::Session,
    },
};

const CLUES: &str =
    ".4.3...6......5.4..13.9........21..72..4........67.9..3.....1..7.1.3......2...63.";
const SAVED_GAME: &str = include_str!("fixtures/as-saved/sudoku/hodoku-library.txt");

struct Screen {
    memory: Memory,
    tab: Tab,
    flow: SudokuImport,
    file: String,
}

impl Screen {
    fn given(file: &str) -> Self {
        let memory = Memory::default();
        let mut screen = Self {
            tab: Tab::open(&memory),
            memory,
            flow: SudokuImport::default(),
            file: file.into(),
        };
        screen.send(Intent::Read);
        screen
    }

    /// Answers each request as the worker would.
    fn send(&mut self, intent: Intent) {
        for effect in self.tab.send(&mut self.flow, intent) {
            match effect {
                Effect::Ask((), Request::Read { skip, take }) => {
                    let batch = Batch::read(self.file.as_bytes(), skip, take);
                    self.send(Intent::WasRead(batch.map_err(JobError::Refused)));
                }
                Effect::Ask((), Request::Check(clues)) => {
                    self.send(Intent::WasChecked(admit(&clues).map_err(JobError::Refused)));
                }
                _ => {}
            }
        }
    }

    /// The clues and the board of the saved game.
    fn game(&self) -> Option<(String, String)> {
        let game = Session::decode(&self.memory.value(Session::KEY)?)
            .unwrap()
            .value;
        Some((game.puzzle().clues.to_string(), game.board().to_string()))
    }

    fn first_row(&self) -> Option<usize> {
        Some(self.flow.list()?.rows().next()?.0)
    }
}

#[test]
fn nothing_is_saved_until_the_player_presses_play() {
    let mut screen = Screen::given(CLUES);
    assert!(matches!(
        screen.flow.verdict(),
        Some(Verdict::Playable { entered: None, .. })
    ));
    assert_eq!(screen.game(), None);
    screen.send(Intent::Play);
    assert_eq!(screen.game(), Some((CLUES.into(), CLUES.into())));
}

#[test]
fn a_saved_game_can_be_continued_or_started_afresh() {
    let played = format!("548312{}", &CLUES[6..]);
    for (intent, board) in [(Intent::Continue, played.as_str()), (Intent::Play, CLUES)] {
        let mut screen = Screen::given(SAVED_GAME);
        screen.send(intent);
        assert_eq!(screen.game(), Some((CLUES.into(), board.into())));
    }
}

#[test]
fn a_finished_game_is_offered_only_afresh() {
    let solution = admit(&CLUES.parse().unwrap())
        .unwrap()
        .puzzle
        .solution
        .to_string();
    let cell = |(clue, digit)| {
        if clue == '.' {
            format!("+{digit}")
        } else {
            format!("{digit}")
        }
    };
    let screen = Screen::given(
        &CLUES
            .chars()
            .zip(solution.chars())
            .map(cell)
            .collect::<String>(),
    );
    assert!(matches!(
        screen.flow.verdict(),
        Some(Verdict::Playable { entered: None, .. })
    ));
}

#[test]
fn a_refused_puzzle_cannot_be_played() {
    let mut screen = Screen::given("Dear diary");
    let failure = JobError::Refused(Refusal::NothingFound);
    assert_eq!(
        screen.flow.verdict(),
        Some(&Verdict::Refused {
            clues: None,
            failure
        })
    );
    screen.send(Intent::Play);
    assert_eq!(screen.game(), None);
}

#[test]
fn a_long_list_is_read_in_batches_and_stays_usable_when_one_fails() {
    let mut screen = Screen::given(&format!("{CLUES}\n").repeat(2030));
    screen.tab.send(&mut screen.flow, Intent::TurnTo(101));
    screen.send(Intent::WasRead(Err(JobError::Stopped(
        WorkerFailure::Crashed,
    ))));
    assert_eq!(screen.first_row(), Some(0));
    screen.send(Intent::TurnTo(999));
    assert_eq!(screen.first_row(), Some(2020));
    screen.send(Intent::Pick(2029));
    assert!(matches!(
        screen.flow.verdict(),
        Some(Verdict::Playable { .. })
    ));
}

#[test]
fn typing_moves_on_and_backspace_moves_back() {
    let mut screen = Screen::given("");
    for key in [
        Key::Put(None),
        Key::Put(Digit::new(4)),
        Key::Put(Digit::new(9)),
        Key::Backspace,
    ] {
        screen.send(Intent::Type(key));
    }
    let typed = screen.flow.typing();
    assert_eq!(
        typed.clues,
        format!("{:.<81}", ".4").parse::<Grid>().unwrap()
    );
    assert_eq!(Some(typed.cursor), Cell::new(2));
}
