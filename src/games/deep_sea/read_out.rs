//! The board as text, for a screen reader.

use tidetable_rules::deep_sea::Tile;
use yew::prelude::*;

use super::chips::kind_of;
use super::panels::state_of;
use super::scene::DiveScene;
use crate::table::Roster;
use crate::ui::memo;

pub(super) fn read_out(scene: &DiveScene, roster: &Roster) -> Html {
    memo((scene.clone(), roster.clone()), |(scene, roster)| {
        let items = lines(scene, roster).into_iter().zip(0_u8..);
        html! {
            <section class="unseen">
                <h2>{ t!("read-board") }</h2>
                <ul>{ for items.map(|(line, key)| html! { <li {key}>{ line }</li> }) }</ul>
            </section>
        }
    })
}

/// The air and the divers.
pub(super) fn pieces(scene: &DiveScene, roster: &Roster) -> Vec<String> {
    let mut lines = vec![t!("read-air", air = scene.air, total = scene.full_air)];
    for seat in roster.seats() {
        let (figure, name) = (scene.diver(seat), roster.name(seat));
        let (state, depth, load) = (state_of(figure).1, figure.depth(), figure.hand.len());
        lines.push(t!("read-diver", name = name, state = state, depth = depth, load = load));
    }
    lines
}

/// The pieces, and then the path with each run of like tiles as one line.
pub(super) fn lines(scene: &DiveScene, roster: &Roster) -> Vec<String> {
    let mut lines = pieces(scene, roster);
    let mut from = 1;
    for run in scene.tiles.chunk_by(|a, b| a.tile == b.tile) {
        let to = from + run.len() - 1;
        lines.push(match run[0].tile {
            tile if from == to => tile_name(tile, from as u8),
            Tile::Blank => t!("read-blanks", from = from, to = to),
            Tile::Treasure(it) => {
                t!("read-tiles", from = from, to = to, kind = kind_of(it), count = it.chip_count())
            }
        });
        from = to + 1;
    }
    lines
}

pub(super) fn tile_name(tile: Tile, depth: u8) -> String {
    match tile {
        Tile::Blank => t!("tile-blank", depth = depth),
        Tile::Treasure(it) => {
            t!("tile-treasure", depth = depth, kind = kind_of(it), count = it.chip_count())
        }
    }
}
