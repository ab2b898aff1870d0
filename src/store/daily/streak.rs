//! Runs of days played. They follow from the results alone, so no clock can take one away.

use super::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The run that today is in, or would add to.
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    pub(crate) fn of(played: impl IntoIterator<Item = Day>, today: Day) -> Self {
        let mut days: Vec<_> = played.into_iter().collect();
        days.sort_unstable();
        let runs = || days.chunk_by(|day, next| day.plus(1) == Some(*next));
        let is_alive = |day: &Day| *day == today || day.plus(1) == Some(today);
        Self {
            current: runs().find(|run| run.iter().any(is_alive)).map_or(0, <[_]>::len),
            best: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(played: &[i64], today: i64) -> (usize, usize) {
        let day = |&number: &i64| Day::new(number).unwrap();
        let Streak { current, best } = Streak::of(played.iter().map(day), day(&today));
        (current, best)
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        assert_eq!(streak(&[], 9), (0, 0));
        assert_eq!(
            [12, 13, 14].map(|today| streak(&[10, 12, 11], today)),
            [(3, 3), (3, 3), (0, 3)]
        );
    }

    #[test]
    fn a_day_that_is_made_up_mends_it() {
        assert_eq!(streak(&[10, 11, 13], 13), (1, 2));
        assert_eq!(streak(&[10, 11, 13, 12], 13), (4, 4));
    }

    #[test]
    fn a_wrong_clock_takes_nothing_away() {
        assert_eq!(streak(&[10, 11, 12], 10), (3, 3));
        assert_eq!(streak(&[10, 11, 12], 0), (0, 3));
        assert_eq!(streak(&[10, 11, 12, 4000], 13), (3, 3));
    }
}
