//! Why a pack is refused, in words: the field, and the reason.

use tidetable_rules::spill::{Content, Field, Flaw, Reason, Shape, limits};

use super::fields;
use super::part::Part;
use crate::games::spill::words;
use crate::i18n::join;
use crate::store::export::Problem;

/// By the names that the editor shows.
pub(super) fn in_editor(content: &Content, flaw: &Flaw) -> String {
    // "Goal 2" says all that the field of its kind would add.
    let mut steps: Vec<_> = (flaw.path.iter().filter(|&&(field, _)| field != Field::Goal))
        .map(|&(field, place)| match place {
            Some(place) => t!("pack-numbered", what = &fields::name(field), number = place + 1),
            None => fields::name(field),
        })
        .collect();
    if let (Some(part @ Part::Item(..)), Some(first)) = (Part::of(flaw), steps.first_mut()) {
        *first = part.name(content);
    }
    placed(&join("pack-within", steps), &flaw.reason)
}

/// By the names that its file has.
pub(super) fn in_file(flaw: &Flaw) -> String {
    placed(&flaw.place(), &flaw.reason)
}

fn placed(place: &str, why: &Reason) -> String {
    if place.is_empty() { reason(why) } else { t!("flaw-at", place = place, reason = &reason(why)) }
}

fn reason(reason: &Reason) -> String {
    match *reason {
        Reason::Range { least, most } => t!("flaw-range", least = least, most = most),
        Reason::Count { least, most } => t!("flaw-count", least = least, most = most),
        Reason::Species { species, count } => {
            let (least, most) = limits::EACH_SPECIES.into_inner();
            let animal = words::species(species);
            t!("flaw-species", animal = &animal, count = count, least = least, most = most)
        }
        Reason::TooLong { most } => t!("flaw-too-long", most = most),
        Reason::ControlCharacter => t!("flaw-control"),
        Reason::TooMuchText { most } => t!("flaw-too-much-text", most = most),
        Reason::Repeated => t!("flaw-repeated"),
        Reason::NoWinCard { level } => t!("flaw-no-win-card", level = level),
        Reason::TooLarge { most } => t!("flaw-too-large", most = most / 1000),
        Reason::Syntax { line, .. } => Problem::NotJson(line).explain(),
        Reason::NotAPack => t!("flaw-not-a-pack"),
        Reason::Newer => Problem::Newer.explain(),
        Reason::Missing => t!("flaw-missing"),
        Reason::Unknown { ref name } => t!("flaw-unknown", name = name),
        Reason::Expected(shape) => t!("flaw-expected", shape = shape_key(shape)),
        Reason::NotOneOf(ref allowed) => t!("flaw-not-one-of", allowed = &allowed.join(", ")),
    }
}

fn shape_key(shape: Shape) -> &'static str {
    match shape {
        Shape::Number => "number",
        Shape::Text => "text",
        Shape::Truth => "truth",
        Shape::List => "list",
        Shape::Object => "object",
    }
}
