//! The rules' own types as they cross to the worker and back, by their frozen codes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tidetable_rules::Game;
use tidetable_rules::record::StepCode;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Actions<G: Game>(pub(crate) Vec<G::Action>);

impl<G: Game> Serialize for Actions<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|action| action.code()))
    }
}

impl<'de, G: Game> Deserialize<'de> for Actions<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let actions = Vec::deserialize(deserializer)?.into_iter().map(G::Action::from_known_code);
        actions.collect::<Option<_>>().map(Self).ok_or_else(|| Error::custom("no such action"))
    }
}

/// For `#[serde(with = "record")]`.
pub(crate) mod record {
    use tidetable_rules::Record;

    use super::{Deserialize, Deserializer, Error, Game, Serializer};

    pub(crate) fn serialize<G: Game, S: Serializer>(
        record: &Record<G>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&record.pack())
    }

    pub(crate) fn deserialize<'de, G: Game, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Record<G>, D::Error> {
        let packed = String::deserialize(deserializer)?.parse();
        packed.and_then(|packed| Record::unpack(&packed)).map_err(Error::custom)
    }
}

/// For `#[serde(with = "seat")]`.
pub(super) mod seat {
    use tidetable_rules::Seat;

    use super::{Deserialize, Deserializer, Error, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
        seat.index().serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Seat, D::Error> {
        Seat::new(usize::deserialize(deserializer)?).ok_or_else(|| Error::custom("no such seat"))
    }
}
