//! Steps and setups as an export spells them.

use super::{Action, DeepSea, Heading, HouseRule, Outcome, Setup, Variants};
use crate::notation::{BadField, Fields, Notation, field, list};
use crate::{Seat, Step};

const LEVELS: [&str; 4] = ["triangle", "square", "pentagon", "hexagon"];
const DRAWN: &str = "drawn";

impl Notation for DeepSea {
    fn step_name(step: Step<Self>) -> String {
        match step {
            Step::Action(Action::Swim { heading, boost }) => {
                let way = if heading == Heading::Down { "down" } else { "up" };
                [way, if boost { " boost" } else { "" }].concat()
            }
            Step::Action(Action::Keep(sum)) => format!("keep {sum}"),
            Step::Action(Action::Take) => "take".to_owned(),
            Step::Action(Action::Drop(slot)) => format!("drop {}", usize::from(slot) + 1),
            Step::Action(Action::Pass) => "pass".to_owned(),
            Step::Action(Action::Sink(level)) => {
                format!("sink {}", LEVELS[usize::from(level.number() - 1)])
            }
            Step::Outcome(Outcome::Starter(seat)) => format!("starter {}", seat.index() + 1),
            Step::Outcome(Outcome::Roll(roll)) => {
                roll.faces().iter().fold("roll".to_owned(), |name, face| format!("{name} {face}"))
            }
            Step::Outcome(Outcome::Reveal(value)) => format!("reveal {}", value.points()),
        }
    }

    fn setup_fields(setup: &Setup) -> Vec<(&'static str, String)> {
        let variants = setup.variants;
        let house = HouseRule::ALL.into_iter().filter(|&rule| variants.house.has(rule));
        let starter = setup.starter.map(|seat| (seat.index() + 1).to_string());
        vec![
            ("divers", setup.divers.to_string()),
            ("starter", starter.unwrap_or_else(|| DRAWN.to_owned())),
            ("dives", variants.dives().to_string()),
            ("air", variants.air().to_string()),
            ("boost", variants.boost.to_string()),
            ("house", house.map(HouseRule::key).collect::<Vec<_>>().join(",")),
        ]
    }

    fn setup_from(fields: Fields) -> Result<Setup, BadField> {
        let either = |name, on: &str, off: &str| {
            field(fields, name, |text| (text == on || text == off).then_some(text == on))
        };
        let rule = |key: &str| HouseRule::ALL.into_iter().find(|rule| rule.key() == key);
        let mut setup = Setup::new(field(fields, "divers", |text| text.parse().ok())?);
        setup.starter = field(fields, "starter", |text| match text {
            DRAWN => Some(None),
            _ => Seat::new(text.parse::<usize>().ok()?.checked_sub(1)?).map(Some),
        })?;
        setup.variants = Variants {
            short_game: either("dives", "2", "3")?,
            thin_air: either("air", "20", "25")?,
            boost: either("boost", "true", "false")?,
            house: field(fields, "house", |text| list(text, rule))?.into_iter().collect(),
        };
        Ok(setup)
    }
}

#[test]
fn no_two_steps_share_a_name() {
    crate::notation::every_name_leads_back_to_its_code::<DeepSea>();
}
