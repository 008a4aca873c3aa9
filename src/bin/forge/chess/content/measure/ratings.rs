//! How a model's ratings compare with those that Lichess's players gave.

use shakmaty::Position;
use triptych::chess::PuzzleDefinition;
use triptych::chess::engine::turn::Turn;

use super::sample::Sample;
use super::statistics::spearman;
use crate::chess::content::mine::HARD;

/// Longer mates are counted with those of this many moves.
const LONGEST_MATE: usize = 5;

struct Rated<'a> {
    sample: &'a Sample,
    ours: f32,
}

impl Rated<'_> {
    fn is_all_checks_and_mate(&self) -> bool {
        let turns = &self.sample.turns;
        turns.iter().all(|turn| turn.after.is_check())
            && turns.last().is_some_and(|turn| turn.after.is_checkmate())
    }

    fn is_a_defence(&self) -> bool {
        let mut themes = self.sample.themes.iter().flatten();
        themes.any(|theme| theme == PuzzleDefinition::DEFENCE_TAG)
    }
}

/// A line for all of `samples`, and one for each kind that the model might get wrong as a whole.
pub fn report(samples: &[Sample], model: impl Fn(&[Turn]) -> f32) -> String {
    let all = Vec::from_iter(samples.iter().map(|sample| Rated {
        sample,
        ours: model(&sample.turns),
    }));
    let (ours, theirs): (Vec<f32>, Vec<f32>) =
        all.iter().map(|it| (it.ours, it.sample.rating)).unzip();
    let mut text = format!(
        "{} puzzles, Spearman {:.3}, mean error {:.0}\n",
        all.len(),
        spearman(&ours, &theirs),
        mean(all.iter().map(|it| (it.ours - it.sample.rating).abs()))
    );
    let mut describe = |name: String, belongs: &dyn Fn(&Rated) -> bool| {
        let some = || all.iter().filter(|it| belongs(it));
        if some().count() > 0 {
            text += &format!(
                "  {name}: {} puzzles, ours {:.0}, Lichess's {:.0}\n",
                some().count(),
                mean(some().map(|it| it.ours)),
                mean(some().map(|it| it.sample.rating))
            );
        }
    };
    let is_hard = |it: &Rated| it.ours >= f32::from(HARD);
    describe(format!("rated {HARD} or more by us"), &is_hard);
    for moves in 1..=LONGEST_MATE {
        describe(format!("all-check mates in {moves}"), &|it| {
            it.is_all_checks_and_mate() && it.sample.turns.len().min(LONGEST_MATE) == moves
        });
    }
    describe(
        format!("all-check mates rated {HARD} or more by us"),
        &|it| it.is_all_checks_and_mate() && is_hard(it),
    );
    describe("defences".into(), &|it| it.is_a_defence());
    describe(format!("defences rated {HARD} or more by us"), &|it| {
        it.is_a_defence() && is_hard(it)
    });
    text
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
