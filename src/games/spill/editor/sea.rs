//! Laying oil and animals out: pick one from the palette, then tap the space where it goes.

use tidetable_rules::spill::{Animal, Depth, Position, Quadrant, Space, Species};
use yew::prelude::*;

use super::Form;
use crate::games::spill::{pieces, words};
use crate::i18n::side_by_side;
use crate::ui::{icon, segmented};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Brush {
    #[default]
    Oil,
    Animal(Species),
    Erase,
}

fn animal_on(position: &Position, space: Space) -> Option<Animal> {
    position.animals[space.habitat_index()?]
}

impl Brush {
    /// A second tap takes a die off again, or changes whether an animal is contaminated.
    fn apply(self, position: &mut Position, space: Space) {
        let (depth, old) = (space.depth as u8, animal_on(position, space));
        let oil = &mut position.oil[space.sector.index()];
        let mut new = old;
        match self {
            Self::Oil => *oil = if *oil == depth + 1 { depth } else { depth + 1 },
            Self::Erase if old.is_none() => *oil = depth.min(*oil),
            Self::Erase => new = None,
            Self::Animal(species) => {
                let contaminated = old == Some(Animal { species, contaminated: false });
                new = Some(Animal { species, contaminated });
            }
        }
        space.habitat_index().into_iter().for_each(|home| position.animals[home] = new);
        for space in Depth::HABITAT.map(|depth| space.sector.space(depth)) {
            let is_covered = position.has_oil(space);
            if let Some(animal) = space.habitat_index().and_then(|at| position.animals[at].as_mut())
            {
                animal.contaminated |= is_covered;
            }
        }
    }
}

fn die(face: u8) -> Html {
    pieces::token(pieces::die(face, 46.0))
}

pub(super) fn animal(animal: Animal) -> Html {
    pieces::token(pieces::animal(animal, 52.0))
}

pub(super) fn palette(brush: Brush, pick: &Callback<Brush>) -> Html {
    let option = |brush, picture: Html, name: String| {
        (brush, html! { <>{ picture }<span class="unseen">{ name }</span></> })
    };
    let animals = Species::ALL.map(|species| {
        let picture = animal(Animal { species, contaminated: false });
        option(Brush::Animal(species), picture, words::species(species))
    });
    let brushes = [option(Brush::Oil, die(3), t!("editor-oil"))].into_iter().chain(animals);
    let brushes = brushes.chain([option(Brush::Erase, icon("close"), t!("editor-erase"))]);
    html! {
        <>
            <p>{ t!("editor-sea-how") }</p>
            <div class="palette slate sea-palette">
                { segmented(t!("editor-palette"), brushes, brush, pick) }
            </div>
        </>
    }
}

/// Each quadrant is a grid of its sectors, with the rig at the top.
pub(super) fn quadrants(form: &Form, brush: Brush) -> Html {
    let position = &form.draft.position;
    let homes: Vec<_> = position.pack().homes().map(|(home, _)| home).collect();
    let cell = |space: Space| {
        let (has_oil, lives) = (position.has_oil(space), animal_on(position, space));
        let depth = ["inner", "middle", "outer"][space.depth as usize];
        let name = t!("editor-space", sector = &words::sector(space.sector), depth = depth);
        let parts = [Some(name), has_oil.then(|| t!("editor-oil")), lives.map(words::animal)];
        html! {
            <button
                type="button"
                class={classes!("cell", depth, (has_oil && lives.is_some()).then_some("covered"))}
                aria-label={side_by_side(parts.into_iter().flatten().collect())}
                disabled={matches!(brush, Brush::Animal(_)) && !homes.contains(&space)}
                onclick={form.edit(move |draft, _| brush.apply(&mut draft.position, space))}
            >
                if has_oil { { die(space.sector.face()) } }
                { lives.map(animal).unwrap_or_default() }
            </button>
        }
    };
    let quadrant = |quadrant: Quadrant| {
        let sectors = quadrant.sectors().iter().map(|sector| {
            let spaces = Depth::ALL.map(|depth| cell(sector.space(depth)));
            html! { <div><small aria-hidden="true">{ sector.face() }</small>{ for spaces }</div> }
        });
        html! { <div class="quadrant"><h3>{ words::quadrant(quadrant) }</h3>{ for sectors }</div> }
    };
    html! { <div class="quadrants">{ for Quadrant::ALL.map(quadrant) }</div> }
}
