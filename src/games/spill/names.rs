//! What a pack's things are called: the owner's name, or else ours, or else a number.

use tidetable_rules::record::Strength;
use tidetable_rules::spill::{Card, Content, Grade, Label, Pack, Specialist, WinCard};

/// `ours` gives the id of our name for one of our own.
fn name<T: Copy>(
    label: Option<&Label<T>>,
    ours: fn(T) -> Option<&'static str>,
    numbered: &'static str,
    place: usize,
) -> String {
    let own = label.map(|label| label.name.trim()).filter(|name| !name.is_empty());
    match (own, label.and_then(|label| ours(label.ours?))) {
        (Some(own), _) => own.to_owned(),
        (None, Some(id)) => t!(id),
        (None, None) => t!(numbered, number = place + 1),
    }
}

pub(super) fn pack(pack: &Content) -> String {
    if pack.name.trim().is_empty() { t!("pack-unnamed") } else { pack.name.trim().to_owned() }
}

pub(super) fn card(pack: &Content, card: Card) -> String {
    card_at(pack, card as usize)
}

pub(super) fn card_at(pack: &Content, place: usize) -> String {
    const OURS: [&str; Card::ALL.len()] = [
        "spill-card-volunteers",
        "spill-card-night-shift",
        "spill-card-sorbent-pads",
        "spill-card-dispersant",
        "spill-card-skimmer",
        "spill-card-rescue-boats",
        "spill-card-airlift",
        "spill-card-helicopter",
        "spill-card-field-clinic",
        "spill-card-wildlife-hospital",
        "spill-card-containment-boom",
        "spill-card-capping-stack",
        "spill-card-relief-well",
        "spill-card-pressure-valve",
        "spill-card-forecast",
    ];
    let label = pack.cards.get(place).map(|card| &card.label);
    name(label, |card| OURS.get(card as usize).copied(), "spill-card-numbered", place)
}

pub(super) fn win_card(pack: &Content, card: WinCard) -> String {
    win_card_at(pack, card as usize)
}

pub(super) fn win_card_at(pack: &Content, place: usize) -> String {
    const OURS: [&str; WinCard::ALL.len()] = [
        "spill-win-first-response",
        "spill-win-nursery-waters",
        "spill-win-hold-the-line",
        "spill-win-clean-sweep",
        "spill-win-safe-harbour",
        "spill-win-keystone-species",
        "spill-win-deep-clean",
        "spill-win-the-ark",
        "spill-win-cap-the-well",
    ];
    let label = pack.win_cards.get(place).map(|card| &card.label);
    name(label, |card| OURS.get(card as usize).copied(), "spill-win-numbered", place)
}

/// With its level.
pub(super) fn levelled(pack: &Pack, card: WinCard) -> String {
    t!("spill-named-card", card = &win_card(pack, card), level = pack.win_card(card).level)
}

pub(super) fn specialists(pack: &Content) -> Vec<String> {
    (0..pack.specialists.len()).map(|place| specialist_at(pack, place)).collect()
}

pub(super) fn specialist(pack: &Content, specialist: Specialist) -> String {
    specialist_at(pack, specialist as usize)
}

pub(super) fn specialist_at(pack: &Content, place: usize) -> String {
    const OURS: [&str; Specialist::ALL.len()] = [
        "spill-specialist-vet",
        "spill-specialist-hazmat",
        "spill-specialist-captain",
        "spill-specialist-meteorologist",
        "spill-specialist-risk-engineer",
        "spill-specialist-biologist",
        "spill-specialist-technician",
        "spill-specialist-dispatcher",
    ];
    let label = pack.specialists.get(place).map(|role| &role.label);
    name(label, |role| OURS.get(role as usize).copied(), "spill-specialist-numbered", place)
}

pub(super) fn difficulty(pack: &Content, place: usize) -> String {
    const OURS: [&str; Grade::ALL.len()] =
        ["strength-easy", "strength-medium", "strength-hard", "spill-expert", "spill-disaster"];
    let label = pack.difficulties.get(place).map(|level| &level.label);
    name(label, |grade| OURS.get(grade as usize).copied(), "spill-difficulty-numbered", place)
}

/// The bots that a crew can be made of.
pub(super) fn crews() -> [(Strength, String); 2] {
    [(Strength::Medium, t!("spill-crew-medium")), (Strength::Hard, t!("spill-crew-hard"))]
}

pub(super) fn difficulties(pack: &Content) -> Vec<String> {
    (0..pack.difficulties.len()).map(|place| difficulty(pack, place)).collect()
}
