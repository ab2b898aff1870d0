//! The one piece that the latest effect has set moving over the ring.

use tidetable_rules::spill::{Animal, Depth, Effect, Space};
use yew::prelude::*;

use super::pieces::{self, die, die_size, disc_size, group, square, turned};
use super::ring::{LANE, SECTOR_DEGREES, angle, centre, point, radius};
use super::scene::SpillScene;
use crate::ui::px;

pub(super) fn in_flight(scene: &SpillScene) -> Html {
    let to_ship = |seat| point(angle(scene.game.member(seat).ship), LANE);
    let die_from = |space: Space| die(space.sector.face(), die_size(space.depth));
    let (class, style, piece) = match scene.latest {
        Some(Effect::OilLanded { sent, space }) => {
            let class = if sent == space.sector { "dropping" } else { "overflowing" };
            let sent_at =
                angle(space.sector) - SECTOR_DEGREES * f32::from(sent.distance(space.sector));
            (class, fall(sent_at, space), die_from(space))
        }
        Some(Effect::OilCaught { sent, .. }) => {
            let space = sent.space(Depth::Inner);
            ("caught", fall(angle(sent), space), die_from(space))
        }
        Some(Effect::Returned { space, .. }) => {
            ("leaving", trip(space, (0.0, 0.0)), die_from(space))
        }
        Some(Effect::Removed { seat, space, .. }) => {
            ("leaving", trip(space, to_ship(seat)), die_from(space))
        }
        Some(Effect::Rescued { seat, space, animal, .. }) => {
            ("leaving", trip(space, to_ship(seat)), pieces::animal(animal, disc_size(space.depth)))
        }
        Some(Effect::Sickened { space, species, .. }) => {
            let animal =
                pieces::animal(Animal { species, contaminated: true }, disc_size(space.depth));
            let cross = group("", pieces::at((18.0, 18.0)), square("sick-cross", 22.0));
            ("sickening", trip(space, centre(space)), [animal, cross].into_iter().collect())
        }
        Some(Effect::Contaminated { space, .. }) => {
            let splash = group("", turned(angle(space.sector)), square("splash-rays", 60.0));
            ("staining", trip(space, centre(space)), splash)
        }
        _ => return Html::default(),
    };
    // A key only counts in a list.
    [html! { <g key={scene.shown} {class} {style}><g>{ piece }</g></g> }].into_iter().collect()
}

fn fall(sent_at: f32, space: Space) -> String {
    let (lands_at, out) = (angle(space.sector), radius(space.depth));
    format!("--sent:{sent_at}deg;--lands:{lands_at}deg;--out:-{out}px")
}

fn trip(from: Space, (x1, y1): (f32, f32)) -> String {
    let (x0, y0) = centre(from);
    format!("--from:{}px {}px;--to:{}px {}px", px(x0), px(y0), px(x1), px(y1))
}
