//! A date. It is in UTC, so that everybody has the same one at the same moment.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use tidetable_rules::record::GameId;

use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::{intl, time};

const SECONDS: u32 = 24 * 60 * 60;
/// How many of an id's bits come after its day.
const RANDOM_BITS: u32 = 40;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(u32);

impl Day {
    pub(crate) const FIRST: Self = Self(0);
    /// The last that a record's clock reaches.
    pub(crate) const LAST: Self = Self(u32::MAX / SECONDS);

    pub(crate) fn new(number: i64) -> Option<Self> {
        number.try_into().ok().map(Self).filter(|&day| day <= Self::LAST)
    }

    pub(crate) fn today() -> Self {
        Self(time::seconds() / SECONDS)
    }

    /// Such as `2027-01-15`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let midnight = text.parse::<Date>().ok()?.to_datetime(Time::midnight());
        Self::new(Offset::UTC.to_timestamp(midnight).ok()?.as_second() / i64::from(SECONDS))
    }

    /// The seed of its table and its luck.
    pub(crate) fn number(self) -> u32 {
        self.0
    }

    /// When it begins, since 1970.
    pub(crate) fn seconds(self) -> u32 {
        self.0 * SECONDS
    }

    pub(crate) fn plus(self, days: i32) -> Option<Self> {
        Self::new(i64::from(self.0) + i64::from(days))
    }

    pub(crate) fn date(self) -> Date {
        let start = Timestamp::from_second(self.seconds().into()).unwrap_or_default();
        Offset::UTC.to_datetime(start).date()
    }

    /// `parts` are options of the browser's date format.
    pub(crate) fn in_words(self, parts: &[(&str, &str)]) -> String {
        let options = [parts, &[("timeZone", "UTC")]].concat();
        intl::date(i18n::current().key(), self.seconds(), &options)
    }

    pub(crate) fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.date().day())).unwrap_or(self)
    }

    /// An id that names this day, so that an exported game finds its way back to the calendar.
    pub(crate) fn mark(self, id: GameId) -> GameId {
        GameId(u64::from(self.0) << RANDOM_BITS | id.0 & ((1 << RANDOM_BITS) - 1))
    }

    /// The day that an id seems to name. Only the game's luck can say that it is so.
    pub(crate) fn marked_in(id: GameId) -> Option<Self> {
        Self::new((id.0 >> RANDOM_BITS) as i64)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_comes_back_from_its_date_and_from_an_id() {
        for day in (0..=Day::LAST.0).step_by(97).map(Day).chain([Day::LAST]) {
            assert_eq!(Day::parse(&day.to_string()), Some(day));
            assert_eq!(Day::marked_in(day.mark(GameId(u64::MAX))), Some(day));
            assert_eq!(day.first_of_month().date(), day.date().first_of_month());
        }
        assert_eq!(Day::parse("2027-01-15"), Some(Day(20_833)));
    }

    #[test]
    fn what_is_not_a_day_is_refused() {
        for text in ["", "today", "2027-02-29", "15/01/2027", "1969-12-31", "2107-01-01"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }
}
