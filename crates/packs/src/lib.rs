//! A pack of The Spill as a file that people read and edit. `docs/formats.md` describes it.

mod node;
mod read;
mod write;

use tidetable_rules::spill::{Ability, Content, Depth, Field, Flaw, Pack, Sector};

const FORMAT: &str = "tidetable-spill-pack";
const VERSION: u8 = 1;

const HABITAT: [Field; Depth::HABITAT.len()] = [Field::Middle, Field::Outer];

#[rustfmt::skip]
const SECTORS: [&str; Sector::COUNT] = [
    "N1", "N2", "N3", "N4", "N5", "N6", "E1", "E2", "E3", "E4", "E5", "E6",
    "S1", "S2", "S3", "S4", "S5", "S6", "W1", "W2", "W3", "W4", "W5", "W6",
];

/// ```
/// use tidetable_packs::Json;
/// use tidetable_rules::spill::Pack;
///
/// let file = Pack::default().to_json();
/// assert_eq!(*Pack::from_json(&file)?, *Pack::default());
///
/// let flaw = Pack::from_json(&file.replace("firstOil\"", "fristOil\"")).err().ok_or("read")?;
/// assert_eq!(flaw.to_string(), r#"bag: there is no field called "fristOil""#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Json: Sized {
    fn to_json(&self) -> String;
    fn from_json(text: &str) -> Result<Self, Flaw>;
}

/// Any file of the right shape is read, even if no game could be played with it.
impl Json for Content {
    fn to_json(&self) -> String {
        write::file(self)
    }

    fn from_json(text: &str) -> Result<Self, Flaw> {
        read::file(text)
    }
}

impl Json for Pack {
    fn to_json(&self) -> String {
        write::file(self)
    }

    fn from_json(text: &str) -> Result<Self, Flaw> {
        Self::new(read::file(text)?)
    }
}

/// An ability's numbers, each with its field.
fn numbers(ability: &mut Ability) -> [(Field, &mut u8); 8] {
    [
        (Field::Reach, &mut ability.reach),
        (Field::RemoveCost, &mut ability.remove_cost),
        (Field::ContaminatedCost, &mut ability.contaminated_cost),
        (Field::RescueRange, &mut ability.rescue_range),
        (Field::ReturnRange, &mut ability.return_range),
        (Field::Stem, &mut ability.stem),
        (Field::RiskyExtras, &mut ability.risky_extras),
        (Field::Dispatch, &mut ability.dispatch),
    ]
}
