use proptest::prelude::*;
use triptych::{
    app::one_line::editing::Status,
    common::document::Document,
    i18n::Words,
    one_line::{
        Element, Kind, Level, Point,
        editor::{
            Action, Camera, Draft, Editor, Event, Fill, Outline, Refusal, RuleTool, SavedDraft,
            Tool,
        },
        level::limits,
    },
};

use crate::{NOW, dot_level, level, points, seeded};

const SQUARE: [(f64, f64); 4] = [(70., 70.), (130., 70.), (130., 130.), (70., 130.)];

pub fn blank() -> Editor {
    Editor::new(Draft::blank("Untitled"))
}

fn editing(elements: Vec<Element>) -> Editor {
    Editor::new(Draft::copy_of(&level("Test", elements)))
}

fn with_selected_square() -> Editor {
    let mut editor = editing(vec![Element::shape(1, points(&SQUARE), false)]);
    tap(&mut editor, 100., 100.);
    editor
}

fn press(x: f64, y: f64) -> Action {
    let at = Point::new(x, y);
    Action::Press { at, pixel: 1.0 }
}

pub fn tap(editor: &mut Editor, x: f64, y: f64) -> Option<Event> {
    drag(editor, (x, y), (x + 2., y - 2.))
}

pub fn drag(editor: &mut Editor, from: (f64, f64), to: (f64, f64)) -> Option<Event> {
    let refusal = editor.apply(press(from.0, from.1));
    assert_eq!(editor.apply(Action::Drag(Point::new(to.0, to.1))), None);
    editor.apply(Action::Release).or(refusal)
}

fn corners(editor: &Editor) -> Vec<Point> {
    editor.selection().unwrap().vertices().to_vec()
}

#[test]
fn a_tap_puts_a_dot_on_the_grid_and_a_second_tap_does_not_stack_another() {
    let mut editor = blank();
    assert_eq!(tap(&mut editor, 52., 87.), Some(Event::Changed));
    assert_eq!(tap(&mut editor, 55., 85.), None);
    assert_eq!(
        editor.puzzle().elements,
        [Element::dot(1, Point::new(50., 90.), 15.)]
    );
}

#[test]
fn a_ready_outline_is_tapped_down_or_drawn_out() {
    let mut editor = blank();
    editor.apply(Action::PickTool(Tool::Area(Fill::Shape)));
    tap(&mut editor, 101., 98.);
    assert_eq!(
        (corners(&editor), editor.tool()),
        (points(&SQUARE), Tool::Select)
    );
    editor.apply(Action::PickTool(Tool::Area(Fill::Red)));
    drag(&mut editor, (-8., 201.), (330., 203.));
    let wall = [(0., 200.), (300., 200.), (300., 210.), (0., 210.)];
    assert_eq!(corners(&editor), points(&wall));
    assert_eq!(editor.puzzle().reds().count(), 1);
}

#[test]
fn a_sketch_closes_on_its_first_corner_and_undo_takes_back_one_corner() {
    let mut editor = blank();
    editor.apply(Action::PickTool(Tool::Area(Fill::Shape)));
    editor.apply(Action::PickOutline(Outline::Free));
    for (x, y) in [(50., 50.), (150., 50.), (250., 300.)] {
        assert_eq!(tap(&mut editor, x, y), None);
    }
    editor.apply(Action::Undo);
    let refused = Some(Event::Refused(Refusal::TooFewCorners));
    assert_eq!(editor.apply(Action::FinishSketch), refused);
    tap(&mut editor, 100., 150.);
    assert_eq!(tap(&mut editor, 58., 46.), Some(Event::Changed));
    assert_eq!(
        corners(&editor),
        points(&[(50., 50.), (150., 50.), (100., 150.)])
    );
}

#[test]
fn a_trembling_tap_selects_without_moving() {
    let mut editor = editing(vec![Element::dot(1, Point::new(53., 53.), 15.)]);
    assert_eq!(tap(&mut editor, 50., 50.), None);
    assert_eq!(editor.selection().unwrap().position, Point::new(53., 53.));
}

#[test]
fn a_moved_shape_shares_an_edge_exactly_even_off_the_grid() {
    let slanted = points(&[(201.0 / 7.0, 33.3), (103.1, 47.7), (91.9, 133.1)]);
    let twin = points(&[(203.1, 247.7), (280., 300.), (191.9, 333.1)]);
    let mut editor = editing(vec![
        Element::shape(1, slanted.clone(), false),
        Element::shape(2, twin, false),
    ]);
    drag(&mut editor, (220., 290.), (124., 93.));
    let moved = corners(&editor);
    assert_eq!((moved[0], moved[2]), (slanted[1], slanted[2]));
}

#[test]
fn a_side_snaps_to_a_straight_edge_that_is_off_the_grid() {
    let wall = points(&[(203., 0.), (209., 0.), (209., 400.), (203., 400.)]);
    let mut editor = editing(vec![
        Element::shape(1, points(&SQUARE), false),
        Element::red(2, wall),
    ]);
    tap(&mut editor, 100., 100.);
    drag(&mut editor, (142., 100.), (212., 104.));
    let stretched = [(70., 70.), (203., 70.), (203., 130.), (70., 130.)];
    assert_eq!(corners(&editor), points(&stretched));
}

#[test]
fn with_snapping_off_things_go_where_they_are_put() {
    let mut editor = with_selected_square();
    editor.apply(Action::ToggleSnapping);
    drag(&mut editor, (100., 100.), (113., 107.));
    assert_eq!(corners(&editor)[0], Point::new(83., 77.));
}

#[test]
fn a_shape_cannot_be_turned_inside_out_or_lost_off_the_board() {
    let mut editor = with_selected_square();
    drag(&mut editor, (142., 100.), (0., 100.));
    assert_eq!(corners(&editor)[1], Point::new(80., 70.));
    drag(&mut editor, (75., 80.), (75., 4000.));
    assert_eq!(editor.selection().unwrap().position.y, 400.);
}

#[test]
fn a_dot_is_resized_by_its_handle() {
    let mut editor = editing(vec![Element::dot(1, Point::new(50., 50.), 15.)]);
    tap(&mut editor, 50., 50.);
    drag(&mut editor, (77., 50.), (88., 50.));
    assert!(matches!(
        editor.selection().unwrap().kind,
        Kind::Dot { radius: 25., .. }
    ));
}

#[test]
fn corners_are_added_dragged_and_removed_down_to_three() {
    let mut editor = with_selected_square();
    editor.apply(Action::ToggleReshaping);
    drag(&mut editor, (100., 70.), (100., 41.));
    assert_eq!(corners(&editor)[1], Point::new(100., 40.));
    editor.apply(Action::Delete);
    assert_eq!(corners(&editor), points(&SQUARE));
    drag(&mut editor, (70., 70.), (130., 70.));
    assert_eq!(corners(&editor), points(&SQUARE[1..]));
    tap(&mut editor, 130., 70.);
    let refused = Some(Event::Refused(Refusal::TooFewCorners));
    assert_eq!(editor.apply(Action::Delete), refused);
}

#[test]
fn an_outline_that_crosses_itself_is_kept_and_named() {
    let mut editor = with_selected_square();
    editor.apply(Action::ToggleReshaping);
    drag(&mut editor, (70., 70.), (180., 100.));
    let status = Status::from(Level::try_from(editor.puzzle().clone()).unwrap_err());
    assert_eq!(
        (status.words().as_str(), status.culprits()),
        ("This outline crosses itself.", &[1][..])
    );
}

#[test]
fn a_thin_wall_wins_a_near_miss_and_another_tap_goes_beneath_it() {
    let wall = points(&[(0., 97.), (300., 97.), (300., 103.), (0., 103.)]);
    let mut editor = editing(vec![
        Element::red(1, wall),
        Element::shape(2, points(&SQUARE), false),
    ]);
    for expected in [1, 2, 1] {
        tap(&mut editor, 100., 112.);
        assert_eq!(editor.selection().unwrap().id, expected);
    }
}

#[test]
fn a_near_miss_of_a_thin_wall_moves_it_and_does_not_thicken_it() {
    let wall = points(&[(50., 100.), (250., 100.), (250., 110.), (50., 110.)]);
    let mut editor = editing(vec![Element::red(1, wall)]);
    tap(&mut editor, 150., 105.);
    drag(&mut editor, (153., 113.), (153., 163.));
    assert_eq!(corners(&editor)[0], Point::new(50., 150.));
}

#[test]
fn duplicates_tile_edge_to_edge_and_turn_at_the_rim() {
    let mut editor = with_selected_square();
    for (x, y) in [(130., 70.), (190., 70.), (190., 130.)] {
        editor.apply(Action::Duplicate);
        assert_eq!(corners(&editor)[0], Point::new(x, y));
    }
    assert!(Level::try_from(editor.puzzle().clone()).is_ok());
}

#[test]
fn a_duplicate_of_a_hexagon_shares_an_edge_with_it() {
    let mut editor = blank();
    editor.apply(Action::PickTool(Tool::Area(Fill::Shape)));
    editor.apply(Action::PickOutline(Outline::Hexagon));
    tap(&mut editor, 100., 100.);
    let original = corners(&editor);
    editor.apply(Action::Duplicate);
    assert_eq!(corners(&editor)[4..], [original[2], original[1]]);
}

#[test]
fn the_start_settles_on_a_dot() {
    let mut editor = editing(vec![Element::dot(1, Point::new(53., 53.), 15.)]);
    editor.apply(Action::PickTool(Tool::Start));
    tap(&mut editor, 60., 60.);
    assert_eq!(editor.puzzle().start_hint, Some(Point::new(53., 53.)));
}

#[test]
fn a_cancelled_press_leaves_no_trace() {
    let mut editor = blank();
    editor.apply(press(50., 50.));
    assert_eq!(editor.apply(Action::CancelPress), None);
    assert!(editor.puzzle().elements.is_empty() && !editor.can_undo());
}

#[test]
fn a_smaller_board_keeps_everything_in_reach_and_an_absurd_one_is_refused() {
    let mut editor = editing(vec![Element::dot(1, Point::new(250., 50.), 15.)]);
    let mut resize = |width| {
        editor.apply(Action::ResizeBoard {
            width,
            height: 400.,
        })
    };
    for width in [99., 2001., f64::NAN] {
        assert_eq!(resize(width), Some(Event::Refused(Refusal::BoardSize)));
    }
    resize(200.);
    assert_eq!(editor.puzzle().elements[0].position, Point::new(200., 50.));
}

#[test]
fn any_typed_name_becomes_a_valid_one() {
    let mut editor = blank();
    for (typed, name) in [
        (" \t", "Untitled".into()),
        (&"é".repeat(60), "é".repeat(50)),
    ] {
        editor.apply(Action::Rename(typed.into()));
        assert_eq!(editor.puzzle().name, name);
    }
}

#[test]
fn a_full_level_refuses_another_element() {
    let dot = |id| Element::dot(id, Point::new(50., 50.), 15.);
    let mut editor = editing((1..=limits::ELEMENTS as i64).map(dot).collect());
    editor.apply(Action::PickTool(Tool::Dot));
    let refused = Some(Event::Refused(Refusal::TooManyElements));
    assert_eq!(tap(&mut editor, 200., 200.), refused);
}

#[test]
fn keys_alone_place_move_and_grow_a_shape() {
    let mut editor = blank();
    for action in [
        Action::PickTool(Tool::Area(Fill::Shape)),
        Action::Nudge(Point::new(-5., -9.)),
        Action::Enter,
        Action::Nudge(Point::new(0., -1.)),
        Action::Grow(Point::new(1., 0.)),
    ] {
        editor.apply(action);
    }
    let grown = [(70., 70.), (140., 70.), (140., 130.), (70., 130.)];
    assert_eq!(corners(&editor), points(&grown));
}

#[test]
fn a_pinch_keeps_the_board_under_the_fingers_and_in_view() {
    let whole = Camera::new(blank().puzzle().board(), Point::new(336., 436.));
    let (mut camera, from, to) = (whole, Point::new(118., 118.), Point::new(150., 160.));
    camera.pinch(from, to, 2.0);
    assert_eq!(
        (camera.pixel(), camera.to_board(to)),
        (0.5, Point::new(100., 100.))
    );
    camera.pinch(from, Point::new(9000., 9000.), 0.01);
    assert_eq!(camera, whole);
}

fn any_action() -> impl Strategy<Value = Action> {
    let at = || (-30.0..330.0, -30.0..430.0).prop_map(|(x, y)| Point::new(x, y));
    let tools = [
        Tool::Select,
        Tool::Dot,
        Tool::Area(Fill::Shape),
        Tool::Area(Fill::Red),
        Tool::Start,
    ];
    let mut buttons = vec![
        Action::CancelPress,
        Action::FinishSketch,
        Action::Escape,
        Action::Cycle(1),
        Action::Cycle(-1),
        Action::Nudge(Point::new(1., 0.)),
        Action::Grow(Point::new(0., -1.)),
        Action::Enter,
        Action::Duplicate,
        Action::Turn,
        Action::Delete,
        Action::ToggleFinal,
        Action::ToggleReshaping,
        Action::ToggleSnapping,
        Action::ClearStart,
        Action::Rename("Other".into()),
        Action::ResizeBoard {
            width: 150.,
            height: 500.,
        },
        Action::Open(Draft::copy_of(&dot_level("Copy", 50.))),
        Action::Undo,
        Action::Redo,
    ];
    buttons.extend(tools.map(Action::PickTool));
    buttons.extend(RuleTool::ALL.map(Tool::Rule).map(Action::PickTool));
    buttons.extend(RuleTool::ALL.map(Action::ChangeRule));
    buttons.extend(Outline::ALL.map(Action::PickOutline));
    prop_oneof![
        1 => at().prop_map(|at| press(at.x, at.y)),
        1 => at().prop_map(Action::Drag),
        1 => Just(Action::Release),
        3 => prop::sample::select(buttons),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_done_can_be_saved_undone_and_redone(
        actions in prop::collection::vec(any_action(), 0..190),
    ) {
        let mut editor = with_selected_square();
        let first = editor.draft().clone();
        for action in actions {
            editor.apply(action);
        }
        editor.apply(Action::PickTool(Tool::Select));
        let last = editor.draft().clone();

        let mut saved = SavedDraft::default();
        saved.set(last.clone(), NOW);
        prop_assert_eq!(SavedDraft::decode(&saved.encode()).unwrap().damage, None);

        let mut undone = 0;
        while editor.apply(Action::Undo).is_some() {
            undone += 1;
        }
        prop_assert_eq!(editor.draft(), &first);
        (0..undone).for_each(|_| _ = editor.apply(Action::Redo));
        prop_assert_eq!(editor.draft(), &last);
    }
}
