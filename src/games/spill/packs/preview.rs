//! Each part of a pack as a game will show it.

use tidetable_rules::spill::{Content, Field, Level, Mission, Species};
use yew::prelude::*;

use super::fields;
use super::part::{List, Part};
use crate::games::spill::{cards, crew, dangers, goals, names, words};
use crate::i18n::side_by_side;
use crate::ui::art;

pub(super) fn preview(content: &Content, part: Part) -> Html {
    let title = part.name(content);
    let face = match part {
        Part::About => Some(titled(names::pack(content), cards::note(&content.note))),
        Part::Item(List::Cards, place) => content
            .cards
            .get(place)
            .map(|card| cards::face(title, &card.label.note, &card.offers, 0)),
        Part::Item(List::WinCards, place) => {
            content.win_cards.get(place).map(|card| mission(title, card))
        }
        Part::Item(List::Specialists, place) => {
            content.specialists.get(place).map(|role| crew::dossier(title, role, "azure"))
        }
        Part::Item(List::Difficulties, place) => {
            content.difficulties.get(place).map(|level| titled(title, difficulty(level)))
        }
        Part::Animals => Some(titled(title, animals(content))),
        Part::Bag => Some(titled(title, bag(content))),
        Part::Weather => {
            let line = |&face| crew::weather_line(face, words::weather(&content.weather, face));
            Some(titled(title, content.weather.faces.iter().map(line).collect()))
        }
    };
    face.unwrap_or_default()
}

fn titled(title: String, body: Html) -> Html {
    html! { <><b dir="auto">{ title }</b>{ body }</> }
}

fn line(text: String) -> Html {
    html! { <span class="line">{ text }</span> }
}

fn mission(name: String, card: &Mission) -> Html {
    let goal = |&goal| {
        html! {
            <span class="line">
                { art("icon", goals::sign(goal)) }
                <span class="text">{ words::goal(goal) }</span>
            </span>
        }
    };
    let lines = card.goals.iter().map(goal).chain([cards::note(&card.label.note)]);
    titled(t!("spill-named-card", card = &name, level = card.level), lines.collect())
}

fn difficulty(level: &Level) -> Html {
    let track = words::track(&level.track);
    let start = track.get(usize::from(level.start)).cloned();
    let facts = [t!("pack-win-level", level = level.win_level)].into_iter().chain(start);
    html! {
        <>
            { line(side_by_side(facts.collect())) }
            <span class="line">{ dangers::steps(&level.track, level.start) }</span>
            { cards::note(&level.label.note) }
        </>
    }
}

fn animals(content: &Content) -> Html {
    let tally = |species: Species| {
        html! {
            <span>{ goals::beast(species) }<b>{ content.animals_of(species) }</b></span>
        }
    };
    html! { <span class="pack-tally">{ for Species::ALL.map(tally) }</span> }
}

fn bag(Content { bag, .. }: &Content) -> Html {
    let facts = [
        (fields::name(Field::Oil), bag.oil),
        (t!("pack-weather-dice"), bag.weather),
        (fields::name(Field::FirstOil), bag.first_oil),
        (fields::name(Field::FirstOilPerSector), bag.first_oil_per_sector),
    ];
    let fact = |(name, count)| html! { <span class="line">{ name }{ " " }<b>{ count }</b></span> };
    facts.into_iter().map(fact).collect()
}
