//! Dice, animals and ships, each drawn round the origin, and their small pictures for panels.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Animal, Depth, Space};
use yew::prelude::*;

use super::knacks;
use super::scene::SpillScene;
use crate::table::Roster;
use crate::ui::{art, px, stamp};

const ORIGIN: (f32, f32) = (0.0, 0.0);

pub(super) fn square(symbol: &str, size: f32) -> Html {
    stamp(symbol, ORIGIN, size, size)
}

pub(super) fn group(class: &'static str, transform: String, content: Html) -> Html {
    html! { <g {class} {transform}>{ content }</g> }
}

pub(super) fn at((x, y): (f32, f32)) -> String {
    format!("translate({} {})", px(x), px(y))
}

pub(super) fn turned(degrees: f32) -> String {
    format!("rotate({degrees})")
}

pub(super) fn disc(class: &'static str, radius: f32) -> Html {
    html! { <circle {class} r={px(radius)} /> }
}

pub(super) fn label(class: &'static str, (x, y): (f32, f32), text: String) -> Html {
    html! { <text {class} x={px(x)} y={px(y)}>{ text }</text> }
}

pub(super) fn shape(class: &'static str, d: &'static str) -> Html {
    html! { <path {class} {d} /> }
}

pub(super) fn die(face: u8, size: f32) -> Html {
    let pips = square(&format!("pips-{face}"), size);
    html! { <g class="oil">{ square("oil-die", size) }{ pips }</g> }
}

pub(super) fn animal(Animal { species, contaminated }: Animal, size: f32) -> Html {
    let (drop, scale) = if contaminated { (size * 0.07, 0.68) } else { (0.0, 0.78) };
    html! {
        <g class={classes!("animal", species.key(), contaminated.then_some("oiled"))}>
            <circle class="under" r={px(size / 2.0)} cy="2.5" />
            { disc("face", size / 2.0) }
            { stamp(species.key(), (0.0, drop), size * scale, size * scale) }
            { contaminated.then(|| square("oil-drip", size * 1.02)) }
        </g>
    }
}

/// An animal's disc, at its largest on the outer space.
pub(super) fn disc_size(depth: Depth) -> f32 {
    [40.0, 45.0, 52.0][depth as usize]
}

pub(super) fn die_size(depth: Depth) -> f32 {
    [35.0, 38.0, 40.0][depth as usize]
}

/// All that lies on one space. Dice are turned by `turn` degrees; animals stay upright.
pub(super) fn space(scene: &SpillScene, space: Space, turn: f32) -> Html {
    let sea = scene.game.sea();
    let is_landing = scene.landing() == Some(space);
    let has_die = sea.has_oil(space) && !is_landing;
    let size = disc_size(space.depth);
    let mut layers = Vec::new();
    if has_die && scene.fresh.contains(&space) {
        let reach = if sea.animal(space).is_some() { size } else { die_size(space.depth) };
        layers.push(group("splash-mark", turned(turn), square("splash-rays", reach * 1.5)));
    }
    layers.push(match (sea.animal(space), has_die) {
        (Some(trapped), true) => html! {
            <g class="trapped">
                { group("oil", turned(turn), square("oil-die", size)) }
                { square(trapped.species.key(), size * 0.72) }
                { group("", at((size * 0.34, size * 0.34)), square("sick-cross", 20.0)) }
            </g>
        },
        (Some(free), false) => animal(free, size),
        (None, true) => group("", turned(turn), die(space.sector.face(), die_size(space.depth))),
        (None, false) => disc("spot", 5.0),
    });
    if space.depth == Depth::Outer && sea.brimming().contains(space.sector) {
        layers.push(disc("brim", size / 2.0 + 3.0));
        layers.push(group("", at((size * 0.38, size * -0.38)), square("brim-mark", 24.0)));
    }
    layers.into_iter().collect()
}

/// It wears its specialist's emblem where it is large, and its player's letter where it is small.
pub(super) fn ship(scene: &SpillScene, roster: &Roster, seat: Seat) -> Html {
    let emblem = knacks::emblem(scene.game.pack().specialist(scene.game.member(seat).specialist));
    let is_active = scene.active() == Some(seat);
    html! {
        <g class={classes!("ship", roster.colour(seat), is_active.then_some("active"))}>
            { square("ship", 58.0) }
            { group("emblem", String::new(), stamp(&emblem, (0.0, 11.0), 16.0, 16.0)) }
            { label("letter", (0.0, 11.0), roster.letter(seat).to_owned()) }
        </g>
    }
}

/// A piece as a picture among words.
pub(super) fn token(piece: Html) -> Html {
    html! { <svg class="token" viewBox="-27 -27 54 54" aria-hidden="true">{ piece }</svg> }
}

/// A row of `total` marks, of which the first `filled` are.
pub(super) fn meter(class: &'static str, filled: u8, total: u8) -> Html {
    let mark = |place| html! { <i class={(place < filled).then_some("filled")} /> };
    html! { <span {class} aria-hidden="true">{ for (0..total).map(mark) }</span> }
}

pub(super) fn die_icon() -> Html {
    art("icon oil-icon", "oil-die")
}

/// A symbol, and what it means.
pub(super) fn legend_row((sign, meaning): (&str, String)) -> Html {
    html! { <li>{ art("sign", sign) }{ meaning }</li> }
}
