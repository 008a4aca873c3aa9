//! Every bundled level, won with nothing but the keyboard's steps.

use std::{fs, path::Path, sync::Arc};

use triptych::one_line::{
    Point,
    campaign::{CHAPTERS, LAST_LEVEL},
    level::read_levels,
    play::{Action, Event, GameState, Stride},
};

use crate::boards::resampled;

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
    for chapter in &CHAPTERS {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(chapter.path());
        for level in read_levels(&fs::read_to_string(file).unwrap()).unwrap() {
            let (id, route) = (level.id, resampled(&level.solution_path, 2.0));
            let mut game = GameState::new(Arc::new(level));
            walk(&mut game, route[0]);
            game.apply(Action::TogglePen);
            route.iter().for_each(|&point| walk(&mut game, point));
            assert_eq!(game.apply(Action::TogglePen), [Event::Won], "level {id}");
            won += 1;
        }
    }
    assert_eq!(won, LAST_LEVEL);
}
