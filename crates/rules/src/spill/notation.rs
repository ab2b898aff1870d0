//! Steps and setups as an export spells them.

use super::setup_code::OWN_PACK;
use super::{Action, Depth, Difficulty, Outcome, Quadrant, Sector, Setup, Specialist};
use super::{Grade, Pack, Spill, WinCard, WinCardChoice};
use crate::notation::{BadField, Fields, Notation, field, list};
use crate::record::{Packed, StepCode};
use crate::{Record, Step};

const LEVEL: &str = "level-";

fn letter(quadrant: Quadrant) -> &'static str {
    ["N", "E", "S", "W"][quadrant.index()]
}

fn place(sector: Sector) -> String {
    format!("{}{}", letter(sector.quadrant()), sector.face())
}

/// Slots, lines and ships are counted from 1.
fn action_name(action: Action) -> String {
    let nth = |index: u8| usize::from(index) + 1;
    let (verb, object) = match action {
        Action::Keep(card) => ("keep", card.key().to_owned()),
        Action::Move(sector) => ("move", place(sector)),
        Action::Return(sector) => ("return", place(sector)),
        Action::Remove(sector) => ("remove", place(sector)),
        Action::Rescue(space) => {
            let depth = if space.depth == Depth::Outer { "outer" } else { "middle" };
            ("rescue", format!("{} {depth}", place(space.sector)))
        }
        Action::Dispatch { ship, by } => ("dispatch", format!("{} by {by}", ship.index() + 1)),
        Action::PlaceCube { slot, line } => ("cube", format!("{} line {}", nth(slot), nth(line))),
        Action::Use { slot } => ("use", nth(slot).to_string()),
        Action::PickShip(ship) => ("ship", (ship.index() + 1).to_string()),
        Action::Heal(species) => ("heal", species.key().to_owned()),
        Action::Boom(quadrant) => ("boom", letter(quadrant).to_owned()),
        Action::Extra => return "extra".to_owned(),
        Action::Stem => return "stem".to_owned(),
        Action::Done => return "done".to_owned(),
        Action::EndTurn => return "end turn".to_owned(),
    };
    format!("{verb} {object}")
}

fn outcome_name(outcome: Outcome) -> String {
    let (kind, which) = match outcome {
        Outcome::Animal(species) => ("animal", species.key().to_owned()),
        Outcome::WinCard(card) => ("win card", card.key().to_owned()),
        Outcome::Start(face) => ("start", face.to_string()),
        Outcome::Card(card) => ("card", card.key().to_owned()),
        Outcome::Oil(sector) => ("oil", place(sector)),
        Outcome::Weather(weather) => ("weather", weather.key().to_owned()),
    };
    format!("{kind} {which}")
}

/// An owner's cards have no keys, so they go by their places, counted from 1.
fn name_in_own_pack(step: Step<Spill>) -> String {
    match step {
        Step::Action(Action::Keep(card)) => format!("keep {}", card as u8 + 1),
        Step::Outcome(Outcome::Card(card)) => format!("card {}", card as u8 + 1),
        Step::Outcome(Outcome::WinCard(card)) => format!("win card {}", card as u8 + 1),
        _ => Spill::step_name(step),
    }
}

impl Notation for Spill {
    fn names_in_play(game: &Packed) -> Option<Vec<String>> {
        let record = game.setup.starts_with(&[OWN_PACK]).then(|| Record::unpack(game))?.ok()?;
        Some(record.steps().iter().copied().map(name_in_own_pack).collect())
    }

    fn more_names() -> Vec<(String, u8)> {
        let actions = (0..=u8::MAX).filter_map(Action::from_known_code).map(Step::Action);
        let outcomes = (0..=u8::MAX).filter_map(Outcome::from_known_code).map(Step::Outcome);
        actions.chain(outcomes).map(|step| (name_in_own_pack(step), step.code())).collect()
    }

    fn step_name(step: Step<Self>) -> String {
        match step {
            Step::Action(action) => action_name(action),
            Step::Outcome(outcome) => outcome_name(outcome),
        }
    }

    fn setup_fields(setup: &Setup) -> Vec<(&'static str, String)> {
        let win_card = match setup.win_card {
            WinCardChoice::Level(level) => format!("{LEVEL}{level}"),
            WinCardChoice::Named(card) => card.key().to_owned(),
        };
        let mut fields = vec![
            ("specialists", setup.specialists.map(Specialist::key).join(",")),
            ("quadrants", setup.quadrants.map(letter).join(",")),
            ("shuffled", setup.shuffled.to_string()),
            ("winCard", win_card),
            ("trackStart", setup.track_start.to_string()),
        ];
        // Our difficulties are in the order of their grades.
        let grade = Grade::ALL.get(usize::from(setup.track)).filter(|_| setup.track > 0);
        fields.extend(grade.map(|grade| ("track", grade.key().to_owned())));
        fields
    }

    fn setup_from(fields: Fields) -> Result<Setup, BadField> {
        let specialist = |key: &str| Specialist::ALL.into_iter().find(|who| who.key() == key);
        let quadrant =
            |key: &str| Quadrant::ALL.into_iter().find(|&at| letter(at).eq_ignore_ascii_case(key));
        let win_card = |key: &str| match key.strip_prefix(LEVEL) {
            Some(level) => {
                level.parse().ok().filter(|level| (1..=3).contains(level)).map(WinCardChoice::Level)
            }
            None => {
                WinCard::ALL.into_iter().find(|card| card.key() == key).map(WinCardChoice::Named)
            }
        };
        let mut setup = Setup::new(Difficulty::Easy);
        setup.specialists =
            field(fields, "specialists", |text| list(text, specialist)?.try_into().ok())?;
        setup.quadrants = field(fields, "quadrants", |text| list(text, quadrant)?.try_into().ok())?;
        setup.shuffled = field(fields, "shuffled", |text| text.parse().ok())?;
        setup.win_card = field(fields, "winCard", win_card)?;
        setup.track_start = field(fields, "trackStart", |text| text.parse().ok())?;
        if fields("track").is_some() {
            let place = |key: &str| Grade::ALL.iter().position(|grade| grade.key() == key);
            setup.track = Setup::for_pack(&Pack::default(), field(fields, "track", place)?).track;
        }
        Ok(setup)
    }
}

#[test]
fn no_two_steps_share_a_name() {
    crate::notation::every_name_leads_back_to_its_code::<Spill>();
}
