//! The ways in which a variant arrives: a link, a daily, a replay and an import.

use triptych::{
    app::{
        daily::{DailyLog, Game, Stage, killer_href},
        flow::Effect,
        sudoku::{
            board, opening,
            variant_opening::{Address, Failure, Intent, VariantOpening},
        },
        sudoku_import::{self as import, Batch, SudokuImport, Verdict},
    },
    common::daily::Day,
    sudoku::{
        Level,
        play::{Playable, VariantHistory},
        variant::{Kind, VariantFault, daily, fpuzzles::link},
    },
};

use crate::{
    screen::Screen,
    tab::Memory,
    variants::{KILLER, THERMOMETERS, admitted, in_prose},
};

/// Carries the intents out in turn, with a worker that answers at once.
fn follow(screen: &mut Screen, intents: impl IntoIterator<Item = Intent>) -> VariantOpening {
    screen.send(board::Intent::Leave);
    let mut opening = VariantOpening::default();
    for intent in intents {
        let reply = match screen.tab.send(&mut opening, intent).pop() {
            Some(Effect::Ask((), Address::Daily(day))) => {
                Intent::DailyFound(day, Ok(daily::killer(day)))
            }
            Some(Effect::Ask((), Address::Link(packed))) => {
                Intent::LinkRead(Ok(link::unpack(&packed).and_then(|it| it.admit())))
            }
            _ => continue,
        };
        screen.tab.send(&mut opening, reply);
    }
    screen.reopen();
    opening
}

fn link_to(text: &str) -> Intent {
    Intent::Open(Address::Link(link::pack_safely(&admitted(text).setting())))
}

fn daily_of(day: Day) -> [Intent; 1] {
    [Intent::Open(Address::Daily(day))]
}

fn on_the_first_day() -> (Screen, Day) {
    let (mut screen, day) = (Screen::open(&Memory::default(), 1), daily::first_day());
    screen.tab.now.wall = day.bounds(0).0;
    (screen, day)
}

#[test]
fn ones_own_link_returns_to_the_game_in_progress() {
    for kind in Kind::GENERATED {
        let mut screen = Screen::open(&Memory::default(), 1);
        screen.send(board::Intent::NewVariant(kind, Level::EASIEST));
        screen.play(2);
        let (id, shared) = (screen.id(), screen.game().variant_puzzle().unwrap());
        screen.new_game();
        let packed = link::pack_safely(&shared.setting());
        follow(&mut screen, [Intent::Open(Address::Link(packed))]);
        assert_eq!(screen.id(), id, "{kind:?}");
    }
}

#[test]
fn puzzles_with_the_same_clues_and_other_rules_are_different_games() {
    let ids = [KILLER.to_owned(), in_prose(true).to_string()];
    let [a, b] = ids.map(|text| Playable::from(admitted(&text)).id());
    assert_ne!(a, b);
}

#[test]
fn a_setters_puzzle_is_shown_before_it_takes_the_board() {
    let mut screen = Screen::open(&Memory::default(), 1);
    let opening = follow(&mut screen, [link_to(THERMOMETERS)]);
    assert!(matches!(opening, VariantOpening::Offered(_)));
    assert_eq!(screen.game().kind(), None);
    follow(&mut screen, [link_to(THERMOMETERS), Intent::Play]);
    assert_eq!(screen.game().variant().unwrap().title, "Warm Front");
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let mut screen = Screen::open(&Memory::default(), 1);
    let cut = link::pack_safely(&admitted(KILLER).setting())[..200].to_owned();
    let opening = follow(&mut screen, [Intent::Open(Address::Link(cut))]);
    let failure = Failure::Refused(VariantFault::DamagedLink);
    assert_eq!(opening, VariantOpening::Failed(failure));
}

#[test]
fn a_finished_variant_can_be_replayed_from_its_record() {
    let mut screen = Screen::open(&Memory::default(), 1);
    screen.open_variant(KILLER);
    screen.play(81);
    let history = (screen.tab.saves).get_or_default::<VariantHistory>(VariantHistory::KEY);
    let id = history.records().next().unwrap().puzzle_id.clone();
    follow(&mut screen, [Intent::Replay(id)]);
    assert!(screen.game().origin().replay && screen.game().empty_cells() == 81);
    let unknown = follow(&mut screen, [Intent::Replay("variant-0".into())]);
    assert_eq!(unknown, VariantOpening::Failed(Failure::NoLongerKept));
}

#[test]
fn the_daily_killer_is_offered_from_its_first_day_and_never_ahead() {
    let (mut screen, day) = on_the_first_day();
    assert_eq!(killer_href(day.plus_days(-1)), None);
    assert_eq!(
        killer_href(day).unwrap(),
        "#/sudoku/daily-killer/2027-02-01"
    );
    for (day, failure) in [
        (day.plus_days(-1), Failure::BeforeTheFirst),
        (day.plus_days(1), Failure::NotOutYet(day.plus_days(1))),
    ] {
        let opening = follow(&mut screen, daily_of(day));
        assert_eq!(opening, VariantOpening::Failed(failure));
    }
}

#[test]
fn the_daily_killer_and_the_classic_daily_are_kept_apart() {
    let (mut screen, day) = on_the_first_day();
    follow(&mut screen, daily_of(day));
    screen.play(2);
    let killer = screen.id();
    screen.follow(opening::Intent::Daily(day));
    assert_eq!(screen.game().kind(), None);
    follow(&mut screen, daily_of(day));
    assert_eq!(screen.id(), killer);
    screen.play(81);
    let stages = [DailyLog::KEY, DailyLog::KILLER_KEY].map(|key| {
        let log = screen.tab.saves.get_or_default::<DailyLog>(key);
        log.record(Game::Sudoku, day).unwrap().stage
    });
    assert_eq!(stages, [Stage::Started, Stage::Won]);
    screen.new_game();
    let opening = follow(&mut screen, daily_of(day));
    assert!(matches!(opening, VariantOpening::Solved(..)));
    assert_eq!(screen.game().kind(), None);
}

#[test]
fn an_import_with_several_solutions_is_offered_without_hints() {
    let (mut screen, mut flow) = (Screen::open(&Memory::default(), 1), SudokuImport::default());
    let batch = Batch::read(in_prose(true).to_string().as_bytes(), 0, 10).unwrap();
    let effects = (screen.tab).send(&mut flow, import::Intent::WasRead(Ok(batch)));
    let [Effect::Ask((), import::Request::CheckVariant(setting))] = &effects[..] else {
        panic!("its clues must not be checked alone");
    };
    let checked = import::Intent::VariantWasChecked(Ok(setting.admit().unwrap()));
    screen.tab.send(&mut flow, checked);
    let Some(Verdict::Variant(offer)) = flow.verdict() else {
        panic!("it is not offered");
    };
    assert_eq!(offer.grade, Err(VariantFault::SeveralAsKnown));
    screen.tab.send(&mut flow, import::Intent::Play);
    screen.reopen();
    assert!(!screen.board.tools().knows_rules);
    assert_eq!(
        screen.board.picture().variant.unwrap().decorations.len(),
        30
    );
}
