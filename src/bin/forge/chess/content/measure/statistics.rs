//! The two scores that the annotator is judged by.

/// How one tag's predictions compare with the truth.
#[derive(Default)]
pub struct Agreement {
    pub both: usize,
    pub predicted: usize,
    pub actual: usize,
}

impl Agreement {
    pub fn record(&mut self, predicted: bool, actual: bool) {
        self.both += usize::from(predicted && actual);
        self.predicted += usize::from(predicted);
        self.actual += usize::from(actual);
    }

    pub fn f1(&self) -> f64 {
        2.0 * self.both as f64 / (self.predicted + self.actual).max(1) as f64
    }
}

/// Spearman's rank correlation.
pub fn spearman(xs: &[f32], ys: &[f32]) -> f64 {
    let (xs, ys) = (centred_ranks(xs), centred_ranks(ys));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

/// Each value's rank less the mean rank. Equal values share the mean of their ranks.
fn centred_ranks(values: &[f32]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    let rank = |value: &f32| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spearman_sees_only_order_and_shares_tied_ranks() {
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[900.0, 5.0, 4.0]), -1.0);
        let tied = spearman(&[1.0, 2.0, 2.0, 3.0], &[1.0, 2.0, 3.0, 4.0]);
        assert!((tied - 0.9_f64.sqrt()).abs() < 1e-9);
    }

    #[test]
    fn f1_ignores_true_negatives() {
        let mut agreement = Agreement::default();
        for (predicted, actual) in [(true, true), (true, false), (false, true), (false, false)] {
            agreement.record(predicted, actual);
        }
        assert_eq!(agreement.f1(), 0.5);
    }
}
