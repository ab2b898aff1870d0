//! Dates and standings, in the reader's language.

use std::cmp::Ordering;

use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::intl;
use crate::store::daily::Day;

pub(super) fn date(day: Day) -> String {
    day.in_words(&[("dateStyle", "long")])
}

/// When each day's game comes out, by this device's clock.
pub(super) fn turn_of_day() -> String {
    let tomorrow = Day::today().plus(1).unwrap_or(Day::LAST);
    intl::date(i18n::current().key(), tomorrow.seconds(), &[("timeStyle", "short")])
}

pub(super) fn standing(against_par: Ordering) -> String {
    match against_par {
        Ordering::Greater => t!("par-beaten"),
        Ordering::Equal => t!("par-level"),
        Ordering::Less => t!("par-missed"),
    }
}

/// For the styles.
pub(super) fn class(against_par: Ordering) -> &'static str {
    match against_par {
        Ordering::Greater => "above-par",
        Ordering::Equal => "at-par",
        Ordering::Less => "below-par",
    }
}
