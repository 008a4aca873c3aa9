//! Every bundled level, won with nothing but the keyboard's steps.

use std::sync::Arc;

use triptych::{
    app::one_line::play::Intent,
    one_line::{
        Point,
        campaign::{Chapter, LEVEL_COUNT},
        play::{Action, Event, GameState, Phase, Stride, survey::Offset},
    },
};

use crate::{
    boards::resampled,
    screen::{Screen, levels_of, rule_samples},
    tab::Memory,
};

/// Steps the pen as near to `target` as fine steps can bring it.
fn walk(game: &mut GameState, target: Point) {
    let stride = Stride::Fine.length() * game.level().unit();
    let gap = ((target - game.tip()) * (1.0 / stride)).rounded(1.0);
    for taken in 0..gap.x.abs().max(gap.y.abs()) as u32 {
        let axis = |steps: f64| steps.signum() * f64::from(steps.abs() > f64::from(taken));
        let heading = Point::new(axis(gap.x), axis(gap.y));
        game.apply(Action::Step(heading, Stride::Fine));
    }
}

#[test]
fn every_bundled_level_can_be_won_by_keyboard() {
    let mut won = 0;
    for level in Chapter::all().flat_map(levels_of) {
        let (id, route) = (level.id, resampled(&level.solution_path, 2.0));
        let mut game = GameState::new(Arc::new(level));
        walk(&mut game, route[0]);
        game.apply(Action::TogglePen);
        route.iter().for_each(|&point| walk(&mut game, point));
        assert_eq!(game.apply(Action::TogglePen), [Event::Won], "level {id}");
        won += 1;
    }
    assert_eq!(won, LEVEL_COUNT);
}

/// Asks for the next hint, and presses the arrow keys as it says.
fn follow_hint(screen: &mut Screen) {
    screen.take_hint();
    let way = screen.play.hint().unwrap().directions(screen.play.game());
    let way = way.unwrap();
    assert_eq!(way.start, Offset::default());
    if *screen.phase() == Phase::Ready {
        screen.send(Intent::Act(vec![Action::TogglePen]));
    }
    for Offset { right, down } in way.legs {
        for (steps, x, y) in [(right, 1., 0.), (down, 0., 1.)] {
            let step = Action::Step(Point::new(x, y) * steps.signum() as f64, Stride::Full);
            screen.send(Intent::Act(vec![step; steps.unsigned_abs() as usize]));
        }
    }
}

#[test]
fn pressing_the_arrows_that_hints_read_out_wins() {
    let bundled = Chapter::all().map(|chapter| levels_of(chapter).swap_remove(5));
    for level in rule_samples().into_iter().chain(bundled) {
        let mut screen = Screen::of(&Memory::default(), &level);
        screen.take_hint();
        for _ in 0..12 {
            if !screen.play.game().remaining().is_nothing() {
                follow_hint(&mut screen);
                let phase = screen.phase();
                assert!(matches!(phase, Phase::Drawing(_)), "{}", level.name);
            }
        }
        screen.send(Intent::Act(vec![Action::TogglePen]));
        assert!(screen.play.shows_result(), "{}", level.name);
    }
}
