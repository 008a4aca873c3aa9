//! A tab with the board screen open, and a worker that answers at once.

use triptych::{
    app::{
        flow::Effect,
        sudoku::{
            board::{GameBoard, Intent, Message, Request},
            game_list::{self, GameList},
            games,
            opening::{self, Opening},
        },
    },
    common::random::seeded,
    sudoku::{
        Grid, Level, Puzzle, hint,
        logic::Grade,
        play::{Action, History, Session},
        starter,
        variant::generate::generate,
    },
};

use crate::tab::{Memory, Tab};

pub const DAILIES: &str = include_str!("../../puzzles/sudoku/daily.txt");

pub fn puzzle(seed: u64) -> Puzzle {
    starter(Level::EASIEST, &mut seeded(seed)).unwrap()
}

pub struct Screen {
    pub tab: Tab,
    pub board: GameBoard,
    pub told: Vec<Message>,
}

impl Screen {
    /// Tabs with different numbers make different games.
    pub fn open(memory: &Memory, number: u64) -> Self {
        let mut tab = Tab::open(memory);
        tab.seed = number << 48;
        let mut screen = Self {
            tab,
            board: GameBoard::default(),
            told: Vec::new(),
        };
        screen.reopen();
        screen
    }

    /// Comes to the board from another screen.
    pub fn reopen(&mut self) {
        self.board = GameBoard::default();
        self.send(Intent::Open { is_visible: true });
    }

    /// Gives the intents that were put off until later.
    pub fn send(&mut self, intent: Intent) -> Vec<Intent> {
        let effects = self.tab.send(&mut self.board, intent);
        self.carry_out(effects)
    }

    pub fn sync(&mut self) -> Vec<Intent> {
        let effects = self.tab.sync(&mut self.board);
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect<GameBoard>>) -> Vec<Intent> {
        let mut later = Vec::new();
        for effect in effects {
            match effect {
                Effect::Ask(_, request) => later.extend(self.send(answer(request))),
                Effect::After(_, _, intent) => later.push(intent),
                Effect::Notify(message) | Effect::Warn(message) => self.told.push(message),
                _ => {}
            }
        }
        later
    }

    pub fn game(&self) -> &Session {
        self.board.game().unwrap()
    }

    pub fn id(&self) -> String {
        self.game().id().into()
    }

    pub fn digits(&self) -> Grid {
        *self.game().board()
    }

    /// Enters the right digit in the first `count` cells that lack it.
    pub fn play(&mut self, count: usize) {
        let (board, solution) = (self.digits(), self.game().puzzle().solution);
        let missing = solution
            .digits()
            .filter(|&(cell, digit)| board[cell] != Some(digit));
        for (cell, digit) in missing.take(count) {
            self.tab.wait(1000);
            self.send(Intent::PressCell(cell));
            self.send(Intent::Act(Action::Enter(digit)));
        }
    }

    pub fn new_game(&mut self) {
        self.send(Intent::NewGame(Level::EASIEST));
    }

    /// Follows an address, and the way on from it to the board if there is one.
    pub fn follow(&mut self, intent: opening::Intent) -> Opening {
        self.send(Intent::Leave);
        let mut opening = Opening::default();
        let mut effects = self.tab.send(&mut opening, intent);
        if let [Effect::Ask((), day)] = effects[..] {
            effects = (self.tab).send(
                &mut opening,
                opening::Intent::Fetched(day, Ok(DAILIES.into())),
            );
        }
        if matches!(effects.first(), Some(Effect::Redirect(_))) {
            self.reopen();
        }
        opening
    }

    /// Uses the list of games, and comes back to the board.
    pub fn in_list(&mut self, intent: game_list::Intent) {
        self.send(Intent::Leave);
        self.tab.send(&mut GameList::default(), intent);
        self.reopen();
    }

    pub fn in_progress(&mut self) -> Vec<Session> {
        games::in_progress(&mut self.tab.saves)
    }

    pub fn boards(&mut self) -> Vec<Grid> {
        self.in_progress().iter().map(|it| *it.board()).collect()
    }

    pub fn history(&mut self) -> History {
        (*self.tab.saves.get_or_default::<History>(History::KEY)).clone()
    }
}

fn answer(request: Request) -> Intent {
    match request {
        Request::Generate(level, seed) => Intent::Generated(Ok(Puzzle {
            level,
            ..puzzle(seed)
        })),
        Request::GenerateVariant(kind, level, seed) => {
            Intent::VariantGenerated(Ok(generate(kind, level, &mut seeded(seed))))
        }
        Request::Prepare(level, seed) => Intent::Prepared(Some(Puzzle {
            level,
            ..puzzle(seed)
        })),
        Request::Grade(clues) => {
            let level = Level::of_puzzle(clues.filled().len(), Grade::of(&clues).rating());
            Intent::Graded(clues, Some(level))
        }
        Request::Hint(position) => Intent::HintFound(Ok(hint::find(&position))),
        Request::WarmUp(_) => Intent::WarmedUp,
    }
}
