//! The forms of the board's animals, the bag and the weather.

use tidetable_rules::spill::{
    Animal, Bag, Climate, Content, Field, Quadrant, Sector, Species, Weather, limits,
};
use yew::prelude::*;

use super::fields::Form;
use crate::games::spill::{pieces, words};
use crate::i18n::side_by_side;
use crate::table::editing::{counted, listed};
use crate::ui::{icon, segmented};

/// The spaces of a sector that an animal can start on, in the pack's order.
const DEPTHS: [&str; 2] = ["middle", "outer"];

type Layout = [[Option<Species>; DEPTHS.len()]; Sector::COUNT];

#[derive(PartialEq, Properties)]
struct AnimalsProps {
    layout: Layout,
    /// Takes a sector, a place in [`DEPTHS`], and what is to start there.
    put: Callback<(usize, usize, Option<Species>)>,
}

pub(super) fn animals(form: &Form<Content>) -> Html {
    let put = form.edit(|content, (sector, depth, species): (usize, usize, _)| {
        content.animals[sector][depth] = species;
    });
    html! { <Animals layout={form.value.animals} {put} /> }
}

fn token(species: Species) -> Html {
    pieces::token(pieces::animal(Animal { species, contaminated: false }, 52.0))
}

#[component]
fn Animals(AnimalsProps { layout, put }: &AnimalsProps) -> Html {
    let state = use_state(|| Some(Species::Dolphin));
    let (brush, pick) = (*state, Callback::from(move |picked| state.set(picked)));
    let brushes = Species::ALL.map(Some).into_iter().chain([None]).map(|brush| {
        let name = brush.map_or_else(|| t!("editor-erase"), words::species);
        let picture = brush.map_or_else(|| icon("close"), token);
        (brush, html! { <>{ picture }<span class="unseen">{ name }</span></> })
    });
    let cell = |sector: Sector, place: usize| {
        let (at, lives) = (sector.index(), layout[sector.index()][place]);
        let name = t!("editor-space", sector = &words::sector(sector), depth = DEPTHS[place]);
        let label = side_by_side([name].into_iter().chain(lives.map(words::species)).collect());
        // A second tap takes it off again.
        let next = brush.filter(|_| lives != brush);
        html! {
            <button
                type="button"
                class={classes!("cell", DEPTHS[place])}
                aria-label={label}
                onclick={put.reform(move |_| (at, place, next))}
            >
                { lives.map(token).unwrap_or_default() }
            </button>
        }
    };
    let quadrant = |quadrant: Quadrant| {
        let sectors = quadrant.sectors().iter().map(|sector| {
            let spaces = (0..DEPTHS.len()).map(|place| cell(sector, place));
            html! { <div><small aria-hidden="true">{ sector.face() }</small>{ for spaces }</div> }
        });
        html! { <div class="quadrant"><h3>{ words::quadrant(quadrant) }</h3>{ for sectors }</div> }
    };
    html! {
        <>
            <p class="small-print">{ t!("pack-animals-how") }</p>
            <div class="palette">{ segmented(t!("editor-palette"), brushes, brush, &pick) }</div>
            <div class="quadrants">{ for Quadrant::ALL.map(quadrant) }</div>
        </>
    }
}

pub(super) fn bag(form: &Form<Bag>) -> Html {
    let set_weather = form.edit(|bag, dice| bag.weather = dice);
    html! {
        <div class="pack-numbers">
            { form.number(Field::Oil, limits::OIL, |it| &mut it.oil) }
            { counted(t!("pack-weather-dice"), limits::WEATHER, form.value.weather, set_weather) }
            { form.number(Field::FirstOil, limits::FIRST_OIL, |it| &mut it.first_oil) }
            { form.number(Field::FirstOilPerSector, limits::FIRST_OIL_PER_SECTOR, |it| {
                &mut it.first_oil_per_sector
            }) }
        </div>
    }
}

pub(super) fn weather(form: &Form<Climate>) -> Html {
    let kinds = Weather::ALL.map(|kind| words::weather(form.value, kind));
    let face = |(place, &face): (usize, &Weather)| {
        let set = form.edit(move |it, kind: usize| it.faces[place] = Weather::ALL[kind]);
        listed(t!("pack-face", number = place + 1), &kinds, face as usize, set)
    };
    html! {
        <div class="pack-numbers">
            <>{ for form.value.faces.iter().enumerate().map(face) }</>
            { form.number(Field::Current, limits::WEATHER_STRENGTH, |it| &mut it.current) }
            { form.number(Field::Fog, limits::WEATHER_STRENGTH, |it| &mut it.fog) }
            { form.number(Field::FairWind, limits::WEATHER_STRENGTH, |it| &mut it.fair_wind) }
        </div>
    }
}
