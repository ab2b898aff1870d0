//! Figures and lists, as each language writes them.

use std::fmt;

use super::Arg;

pub(crate) fn sentences(parts: Vec<String>) -> String {
    join("coach-sentences", parts)
}

/// Short items that share a line, such as scores or goals.
pub(crate) fn side_by_side(items: Vec<String>) -> String {
    join("coach-beside", items)
}

/// Each language has its own way of setting things side by side.
pub(crate) fn join(id: &'static str, parts: Vec<String>) -> String {
    parts.into_iter().reduce(|first, next| t!(id, first = &first, next = &next)).unwrap_or_default()
}

/// Only what is certain shows as 0 or 100.
pub(crate) fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.999_999.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

/// A figure as it is written. A message can still pick its plural by it.
pub(crate) struct Decimal {
    text: String,
    number: f64,
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl<'a> From<&'a Decimal> for Arg<'a> {
    fn from(Decimal { text, number }: &'a Decimal) -> Self {
        Self::Decimal(text, *number)
    }
}

/// To one decimal place, unless that is 0.
pub(crate) fn decimal(number: f32) -> Decimal {
    let tenths = (number * 10.0).round() as u32;
    let text = t!("coach-decimal", whole = tenths / 10, tenth = tenths % 10);
    Decimal { text, number: f64::from(tenths) / 10.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_certain_shows_as_0_or_100() {
        assert_eq!([0.0, 0.001, 0.444, 0.999, 1.0].map(percent), [0, 1, 44, 99, 100]);
        assert_eq!([5.5, 6.04, 0.0].map(|it| decimal(it).to_string()), ["5.5", "6", "0"]);
    }

    #[test]
    fn a_decimal_has_the_plural_of_what_is_written() {
        let worth = |worth| t!("worth-points", worth = &decimal(worth));
        assert_eq!([0.98, 1.5].map(worth), ["1 point", "1.5 points"]);
    }
}
