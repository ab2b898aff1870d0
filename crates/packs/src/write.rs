//! Writing a pack's file, with a line for each sector and card.

use serde_json::Value;

use crate::{FORMAT, HABITAT, SECTORS, VERSION, numbers};
use tidetable_rules::spill::Listed;
use tidetable_rules::spill::Species;
use tidetable_rules::spill::{
    Ability, Content, Field, Goal, Label, Level, Mission, Offer, Resource, Role,
};

/// An object's fields in order, each with its JSON.
type Fields = Vec<(Field, String)>;

pub(crate) fn file(content: &Content) -> String {
    let Content { bag, weather, .. } = content;
    let bag = vec![
        plain(Field::Oil, bag.oil),
        plain(Field::Weather, bag.weather),
        plain(Field::FirstOil, bag.first_oil),
        plain(Field::FirstOilPerSector, bag.first_oil_per_sector),
    ];
    let weather = vec![
        (Field::Faces, row(weather.faces.iter().map(|face| json(face.key())))),
        plain(Field::Current, weather.current),
        plain(Field::Fog, weather.fog),
        plain(Field::FairWind, weather.fair_wind),
    ];
    let file = vec![
        plain(Field::Format, FORMAT),
        plain(Field::Version, VERSION),
        plain(Field::Name, content.name.as_str()),
        plain(Field::Note, content.note.as_str()),
        (Field::Animals, column(SECTORS.into_iter().zip(content.animals).map(sector))),
        (Field::Bag, object(bag)),
        (Field::Weather, object(weather)),
        (Field::Difficulties, column(content.difficulties.iter().map(level))),
        (Field::Specialists, column(content.specialists.iter().map(role))),
        (Field::ResourceCards, column(content.cards.iter().map(resource))),
        (Field::WinCards, column(content.win_cards.iter().map(mission))),
    ];
    format!("{{\n  {}\n}}\n", joined(file, ",\n  "))
}

fn sector((sector, animals): (&str, [Option<Species>; 2])) -> Fields {
    let animals = HABITAT.into_iter().zip(animals);
    let animals = animals.filter_map(|(field, species)| Some(plain(field, species?.key())));
    [plain(Field::Sector, sector)].into_iter().chain(animals).collect()
}

fn labelled(label: &Label<impl Listed>, rest: Fields) -> Fields {
    let ours = label.ours.map_or("", Listed::word);
    let texts = [(Field::Ours, ours), (Field::Name, &label.name), (Field::Note, &label.note)];
    let given = texts.into_iter().filter(|(_, text)| !text.is_empty());
    given.map(|(field, text)| plain(field, text)).chain(rest).collect()
}

fn level(level: &Level) -> Fields {
    let track = (Field::Track, row(level.track.iter().copied().map(json)));
    let start = plain(Field::Start, level.start);
    labelled(&level.label, vec![plain(Field::WinLevel, level.win_level), track, start])
}

/// Says only how the ability differs from none.
fn role(role: &Role) -> Fields {
    let (mut ability, mut none) = (role.ability, Ability::PLAIN);
    let pairs = numbers(&mut ability).into_iter().zip(numbers(&mut none));
    let changed = pairs.filter(|(own, usual)| own != usual);
    let mut fields: Fields = changed.map(|((field, value), _)| plain(field, *value)).collect();
    fields.extend(role.ability.weatherproof.then(|| plain(Field::Weatherproof, true)));
    labelled(&role.label, fields)
}

fn resource(card: &Resource) -> Fields {
    let line = |&Offer { cubes, power }: &Offer| {
        let kind = plain(Field::Power, power.kind.key());
        object(vec![plain(Field::Cubes, cubes), kind, plain(Field::Amount, power.amount)])
    };
    labelled(&card.label, vec![(Field::Lines, row(card.offers.iter().map(line)))])
}

fn mission(card: &Mission) -> Fields {
    let goal = |goal: &Goal| {
        object(vec![plain(Field::Goal, goal.key()), plain(Field::Amount, goal.target())])
    };
    let goals = (Field::Goals, row(card.goals.iter().map(goal)));
    labelled(&card.label, vec![plain(Field::Level, card.level), goals])
}

fn json(value: impl Into<Value>) -> String {
    value.into().to_string()
}

fn plain(field: Field, value: impl Into<Value>) -> (Field, String) {
    (field, json(value))
}

fn joined(fields: Fields, between: &str) -> String {
    let fields = fields.iter().map(|(field, json)| format!("\"{}\": {json}", field.key()));
    fields.collect::<Vec<_>>().join(between)
}

fn object(fields: Fields) -> String {
    format!("{{ {} }}", joined(fields, ", "))
}

fn row(entries: impl Iterator<Item = String>) -> String {
    format!("[{}]", entries.collect::<Vec<_>>().join(", "))
}

fn column(entries: impl Iterator<Item = Fields>) -> String {
    format!("[\n    {}\n  ]", entries.map(object).collect::<Vec<_>>().join(",\n    "))
}
