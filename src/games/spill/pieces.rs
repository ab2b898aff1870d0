//! Dice, animals and ships, each drawn round the origin, and their small pictures for panels.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Animal, Depth, Space};
use yew::prelude::*;

use super::knacks;
use super::scene::SpillScene;
use crate::table::Roster;
use crate::ui::{art, memo, px, stamp};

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

/// All that lies on one space.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Contents {
    pub(super) space: Space,
    animal: Option<Animal>,
    has_die: bool,
    is_fresh: bool,
    is_brimming: bool,
}

impl Contents {
    pub(super) fn of(scene: &SpillScene, space: Space) -> Self {
        let sea = scene.game.sea();
        let has_die = sea.has_oil(space) && scene.landing() != Some(space);
        Self {
            space,
            animal: sea.animal(space),
            has_die,
            is_fresh: has_die && scene.fresh.contains(&space),
            is_brimming: space.depth == Depth::Outer && sea.brimming().contains(space.sector),
        }
    }

    pub(super) fn is_bare(self) -> bool {
        self.animal.is_none() && !self.has_die && !self.is_brimming
    }

    /// Dice are turned by `turn` degrees; animals stay upright.
    pub(super) fn draw(self, turn: f32) -> Html {
        let Space { sector, depth } = self.space;
        let size = disc_size(depth);
        let splash = self.is_fresh.then(|| {
            let reach = if self.animal.is_some() { size } else { die_size(depth) };
            group("splash-mark", turned(turn), square("splash-rays", reach * 1.5))
        });
        let piece = match (self.animal, self.has_die) {
            (Some(trapped), true) => html! {
                <g class="trapped">
                    { group("oil", turned(turn), square("oil-die", size)) }
                    { square(trapped.species.key(), size * 0.72) }
                    { stamp("sick-cross", (size * 0.34, size * 0.34), 20.0, 20.0) }
                </g>
            },
            (Some(free), false) => animal(free, size),
            (None, true) => group("", turned(turn), die(sector.face(), die_size(depth))),
            (None, false) => spot(ORIGIN),
        };
        let brim = self.is_brimming.then(|| {
            let mark = stamp("brim-mark", (size * 0.38, size * -0.38), 24.0, 24.0);
            html! { <>{ disc("brim", size / 2.0 + 3.0) }{ mark }</> }
        });
        [splash.unwrap_or_default(), piece, brim.unwrap_or_default()].into_iter().collect()
    }
}

/// Marks a space that has nothing on it.
pub(super) fn spot((x, y): (f32, f32)) -> Html {
    html! { <circle class="spot" cx={px(x)} cy={px(y)} r="5" /> }
}

/// It wears its specialist's emblem where it is large, and its player's letter where it is small.
pub(super) fn ship(scene: &SpillScene, roster: &Roster, seat: Seat) -> Html {
    let emblem = knacks::emblem(scene.game.pack().specialist(scene.game.member(seat).specialist));
    let shown = (seat, scene.active() == Some(seat), emblem, roster.clone());
    memo(shown, |&(seat, is_active, ref emblem, ref roster)| {
        html! {
            <g class={classes!("ship", roster.colour(seat), is_active.then_some("active"))}>
                { square("ship", 58.0) }
                <g class="emblem">{ stamp(emblem, (0.0, 11.0), 16.0, 16.0) }</g>
                { label("letter", (0.0, 11.0), roster.letter(seat).to_owned()) }
            </g>
        }
    })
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
