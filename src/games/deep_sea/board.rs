//! The board: water, submarine, path and divers. It knows no rules.

use tidetable_rules::deep_sea::{Effect, Heading, Tile};
use yew::prelude::*;

use super::chance_tags::{chance_tags, hides_numeral, spots};
use super::depths::numerals;
use super::divers::diver;
use super::geometry::Geometry;
use super::path::{backdrop, tiles};
use super::read_out::tile_name;
use super::scene::DiveScene;
use super::submarine::submarine;
use crate::table::{Roster, once};
use crate::ui::{place, px, sized, stamp};

/// What a question adds to the board.
#[derive(Default)]
pub(super) struct Marks {
    /// Where the diver could end up, and going which way.
    pub(super) reach: Vec<(u8, Heading)>,
    /// The percent chance of each of those, and with no heading of staying put.
    pub(super) chances: Vec<(u8, Option<Heading>, u8)>,
    /// Tiles that can be tapped.
    pub(super) targets: Vec<(u8, Callback<()>)>,
    /// Where divers have been told to swim on to.
    pub(super) flags: Vec<u8>,
}

pub(super) fn board(board: &Geometry, scene: &DiveScene, roster: &Roster, marks: &Marks) -> Html {
    let arriving = match scene.latest {
        Some(Effect::Sank { depth, .. } | Effect::Dropped { depth, .. }) => Some(depth),
        _ => None,
    };
    let in_play = scene.active.map(|seat| scene.diver(seat).depth()).filter(|&depth| depth > 0);
    let spots = spots(board, &marks.chances.iter().map(|it| it.0).collect::<Vec<_>>());
    let is_clear = |&depth: &u8| !spots.iter().any(|&spot| hides_numeral(board, spot, depth));
    let depths: Vec<_> = (1..=board.tiles()).filter(is_clear).collect();
    html! {
        <>
            { backdrop(board, scene.tiles.len() as u8) }
            <svg class="sea" aria-hidden="true">
                { submarine(board, scene, roster) }
                <g>
                    { for marks
                        .reach
                        .iter()
                        .map(|&(depth, heading)| reach_ring(board, depth, heading)) }
                </g>
            </svg>
            <div class="sea">
                if let Some(depth) = in_play {
                    <div class="spotlight" style={sized(board.tile * 1.36, board.at(depth))} />
                }
            </div>
            { tiles(board, &scene.tiles, arriving) }
            <div class="sea" aria-hidden="true">
                { for roster.seats().map(|seat| diver(board, scene, roster, seat)) }
            </div>
            <svg class="sea" aria-hidden="true">
                if marks.chances.is_empty() {
                    { for marks
                        .reach
                        .iter()
                        .map(|&(depth, heading)| tag(board, depth, arrow(heading))) }
                }
                { chance_tags(board, &marks.chances, &spots) }
                { for marks.flags.iter().map(|&depth| tag(board, depth, "icon-flag")) }
            </svg>
            { numerals(board, depths) }
            <div>
                { for marks.targets.iter().map(|(depth, pick)| target(board, scene, *depth, pick)) }
            </div>
        </>
    }
}

pub(super) fn arrow(heading: Heading) -> &'static str {
    if heading == Heading::Up { "icon-up" } else { "icon-down" }
}

fn reach_ring(board: &Geometry, depth: u8, heading: Heading) -> Html {
    let class = classes!("reach", (heading == Heading::Up).then_some("up"));
    let radius = board.tile * if depth == 0 { 0.3 } else { 0.62 };
    html! { <circle {class} r={px(radius)} pathLength="48" style={place(board.at(depth))} /> }
}

fn tag(board: &Geometry, depth: u8, symbol: &str) -> Html {
    let (x, y) = board.at(depth);
    let below = if depth == 0 { 0.0 } else { board.tile * 0.64 };
    html! {
        <g class="tag" style={place((x, y + below))}>
            <circle r="9" />
            { stamp(symbol, (0.0, 0.0), 12.0, 12.0) }
        </g>
    }
}

fn target(board: &Geometry, scene: &DiveScene, depth: u8, pick: &Callback<()>) -> Html {
    let label = tile_name(scene.tile(depth).unwrap_or(Tile::Blank), depth);
    let style = sized(board.tile * 1.2, board.at(depth));
    html! {
        <button
            type="button"
            class="target"
            data-step=""
            aria-label={label}
            {style}
            onclick={once(pick)}
        />
    }
}
