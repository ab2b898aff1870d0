//! Whether positions rated at 10%, 20% and so on are won that often, for any game.

use serde_json::{Value, json};
use tidetable_bots::WinChances;
use tidetable_rules::{Seat, Shares};

use crate::mean::Mean;
use crate::run::Tally;
use crate::table::table;

#[derive(Default)]
pub(crate) struct Calibration {
    /// By the rating's nearest tenth, from 0 to 10.
    rated: [Mean; 11],
    won: [Mean; 11],
    all_won: Mean,
    squared_error: Mean,
}

impl Calibration {
    /// Adds the first `seats` ratings of each position of one game. A team needs only one seat.
    pub(crate) fn add_game(&mut self, positions: &[WinChances], seats: usize, result: Shares) {
        for chances in positions {
            for seat in Seat::all(seats) {
                let (rating, won) = (chances[seat.index()], result.of(seat));
                let tenth = ((rating * 10.0).round() as usize).min(10);
                self.rated[tenth].add(rating);
                self.won[tenth].add(won);
                self.all_won.add(won);
                self.squared_error.add((rating - won).powi(2));
            }
        }
    }

    fn rows(&self) -> impl Iterator<Item = (usize, &Mean, &Mean)> {
        let rows = (0..).step_by(10).zip(self.rated.iter().zip(&self.won));
        rows.map(|(near, (rated, won))| (near, rated, won)).filter(|row| row.1.count() > 0)
    }

    /// Empty if nothing was rated. Positions of one game share its result, so there is no interval.
    pub(crate) fn table(&self) -> String {
        if self.all_won.count() == 0 {
            return String::new();
        }
        let rows = self.rows().map(|(near, rated, won)| {
            [format!("{near}%"), rated.as_percent(), won.as_percent(), won.count().to_string()]
        });
        format!(
            "{}Brier score {:.4}; the best constant guess scores {:.4}.\n",
            table(["Rated near", "Mean rating", "Won", "Positions"], rows),
            self.squared_error.value(),
            self.all_won.variance(),
        )
    }

    /// `null` if nothing was rated.
    pub(crate) fn json(&self) -> Value {
        if self.all_won.count() == 0 {
            return Value::Null;
        }
        let row = |(near, rated, won): (usize, &Mean, &Mean)| {
            let (near, count) = (near as f64 / 100.0, won.count());
            json!({"near": near, "rated": rated.value(), "won": won.value(), "count": count})
        };
        json!({
            "rows": self.rows().map(row).collect::<Vec<_>>(),
            "brier": self.squared_error.value(),
            "constant_brier": self.all_won.variance(),
        })
    }
}

impl Tally for Calibration {
    fn merge(&mut self, other: Self) {
        self.rated.merge(other.rated);
        self.won.merge(other.won);
        self.all_won.merge(other.all_won);
        self.squared_error.merge(other.squared_error);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_are_set_against_results() {
        let mut calibration = Calibration::default();
        for won in [true, true, true, false] {
            calibration.add_game(&[[0.875; Seat::MAX]], 1, Shares::team(won));
        }
        let expected = json!({
            "rows": [{"near": 0.9, "rated": 0.875, "won": 0.75, "count": 4}],
            "brier": 0.203125,
            "constant_brier": 0.1875,
        });
        assert_eq!(calibration.json(), expected);
    }
}
