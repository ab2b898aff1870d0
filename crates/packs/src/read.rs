//! Reading a pack's file.

use crate::node::{Node, Object};
use crate::{FORMAT, HABITAT, SECTORS, VERSION, numbers};
use tidetable_rules::spill::Listed;
use tidetable_rules::spill::{
    Ability, Bag, Climate, Content, Field, Flaw, Goal, Label, Level, Mission,
};
use tidetable_rules::spill::{
    Offer, Power, PowerKind, Reason, Resource, Role, Sector, Species, limits,
};

#[rustfmt::skip]
const FILE: [Field; 11] = [
    Field::Format, Field::Version, Field::Name, Field::Note, Field::Animals, Field::Bag,
    Field::Weather, Field::Difficulties, Field::Specialists, Field::ResourceCards, Field::WinCards,
];

pub(crate) fn file(text: &str) -> Result<Content, Flaw> {
    if text.len() > limits::FILE {
        return Err(Flaw { path: Vec::new(), reason: Reason::TooLarge { most: limits::FILE } });
    }
    let root = Node::root(text.trim_start_matches('\u{feff}'))?;
    check_format(&root)?;
    let file = root.object(&FILE)?;
    file.get(Field::Format)?;
    file.get(Field::Version)?;
    Ok(Content {
        name: text_of(&file, Field::Name)?,
        note: text_of(&file, Field::Note)?,
        animals: animals(&file.get(Field::Animals)?)?,
        bag: bag(&file.get(Field::Bag)?)?,
        weather: climate(&file.get(Field::Weather)?)?,
        difficulties: file.get(Field::Difficulties)?.list(level)?,
        specialists: file.get(Field::Specialists)?.list(role)?,
        cards: file.get(Field::ResourceCards)?.list(resource)?,
        win_cards: file.get(Field::WinCards)?.list(mission)?,
    })
}

/// Comes first, since another kind of file or a later version has fields that this one has not.
fn check_format(root: &Node) -> Result<(), Flaw> {
    let file = root.any_object().map_err(|_| root.flaw(Reason::NotAPack))?;
    let is_pack = match file.find(Field::Format) {
        Some(format) => format.one_of(vec![FORMAT]).is_ok(),
        None => file.find(Field::ResourceCards).is_some(),
    };
    if !is_pack {
        return Err(root.flaw(Reason::NotAPack));
    }
    let Some(version) = file.find(Field::Version) else { return Ok(()) };
    match version.number()? {
        VERSION => Ok(()),
        0 => Err(version.flaw(Reason::Range { least: 1, most: VERSION })),
        _ => Err(root.flaw(Reason::Newer)),
    }
}

fn text_of(object: &Object, field: Field) -> Result<String, Flaw> {
    object.optional(field, Node::text).map(Option::unwrap_or_default)
}

/// A sector that is left out has no animals.
fn animals(list: &Node) -> Result<[[Option<Species>; 2]; Sector::COUNT], Flaw> {
    let mut animals = [None; Sector::COUNT];
    list.list(|entry| {
        let entry = entry.object(&[Field::Sector, Field::Middle, Field::Outer])?;
        let sector = entry.get(Field::Sector)?;
        let [middle, outer] = HABITAT.map(|depth| entry.optional(depth, Node::word));
        let earlier = animals[sector.one_of(SECTORS.into())?].replace([middle?, outer?]);
        earlier.map_or(Ok(()), |_| Err(sector.flaw(Reason::Repeated)))
    })?;
    Ok(animals.map(Option::unwrap_or_default))
}

fn bag(node: &Node) -> Result<Bag, Flaw> {
    let bag =
        node.object(&[Field::Oil, Field::Weather, Field::FirstOil, Field::FirstOilPerSector])?;
    Ok(Bag {
        oil: bag.number(Field::Oil)?,
        weather: bag.number(Field::Weather)?,
        first_oil: bag.number(Field::FirstOil)?,
        first_oil_per_sector: bag.number(Field::FirstOilPerSector)?,
    })
}

fn climate(node: &Node) -> Result<Climate, Flaw> {
    let weather = node.object(&[Field::Faces, Field::Current, Field::Fog, Field::FairWind])?;
    let faces = weather.get(Field::Faces)?;
    let not_a_die = |_| faces.flaw(Reason::Count { least: 6, most: 6 });
    Ok(Climate {
        faces: faces.list(Node::word)?.try_into().map_err(not_a_die)?,
        current: weather.number(Field::Current)?,
        fog: weather.number(Field::Fog)?,
        fair_wind: weather.number(Field::FairWind)?,
    })
}

/// An object that has a label, and these fields besides.
fn labelled<'a, T: Listed>(
    node: &Node<'a>,
    rest: &[Field],
) -> Result<(Label<T>, Object<'a>), Flaw> {
    let object = node.object(&[&[Field::Ours, Field::Name, Field::Note], rest].concat())?;
    let label = Label {
        ours: object.optional(Field::Ours, Node::word)?,
        name: text_of(&object, Field::Name)?,
        note: text_of(&object, Field::Note)?,
    };
    Ok((label, object))
}

fn level(node: &Node) -> Result<Level, Flaw> {
    let (label, level) = labelled(node, &[Field::WinLevel, Field::Track, Field::Start])?;
    Ok(Level {
        label,
        win_level: level.number(Field::WinLevel)?,
        track: level.get(Field::Track)?.list(Node::number)?,
        start: level.number(Field::Start)?,
    })
}

fn role(node: &Node) -> Result<Role, Flaw> {
    let mut ability = Ability::PLAIN;
    let fields = numbers(&mut ability).map(|(field, _)| field);
    let (label, role) = labelled(node, &[&fields[..], &[Field::Weatherproof]].concat())?;
    for (field, number) in numbers(&mut ability) {
        *number = role.optional(field, Node::number)?.unwrap_or(*number);
    }
    ability.weatherproof = role.optional(Field::Weatherproof, Node::truth)?.unwrap_or_default();
    Ok(Role { label, ability })
}

fn resource(node: &Node) -> Result<Resource, Flaw> {
    let (label, card) = labelled(node, &[Field::Lines])?;
    Ok(Resource { label, offers: card.get(Field::Lines)?.list(offer)? })
}

fn offer(node: &Node) -> Result<Offer, Flaw> {
    let line = node.object(&[Field::Cubes, Field::Power, Field::Amount])?;
    let kind = line.get(Field::Power)?.word()?;
    let is_implied = kind == PowerKind::Clear && line.find(Field::Amount).is_none();
    let amount = if is_implied { 1 } else { line.number(Field::Amount)? };
    Ok(Offer { cubes: line.number(Field::Cubes)?, power: Power { kind, amount } })
}

fn mission(node: &Node) -> Result<Mission, Flaw> {
    let (label, card) = labelled(node, &[Field::Level, Field::Goals])?;
    let level = card.number(Field::Level)?;
    Ok(Mission { label, level, goals: card.get(Field::Goals)?.list(goal)? })
}

fn goal(node: &Node) -> Result<Goal, Flaw> {
    let goal = node.object(&[Field::Goal, Field::Amount])?;
    let kind = goal.get(Field::Goal)?.one_of(Goal::KINDS.map(|kind| kind(0).key()).into())?;
    goal.number(Field::Amount).map(Goal::KINDS[kind])
}
