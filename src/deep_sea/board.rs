//! The board: water, submarine, path and divers. It knows no rules.

use std::fmt::Write;

use tidetable_rules::deep_sea::{Effect, Heading, Tile};
use yew::prelude::*;

use super::chips::{stack_count, treasure_shape};
use super::divers::diver;
use super::geometry::Geometry;
use super::read_out::{read_out, tile_name};
use super::scene::{DiveScene, LaidTile};
use super::submarine::submarine;
use super::water::water;
use crate::table::{Roster, once};
use crate::ui::{place, px, stamp};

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
    let ribbon = ribbon(board, scene.tiles.len() as u8);
    let in_play = scene.active.map(|seat| scene.diver(seat).depth()).filter(|&depth| depth > 0);
    html! {<>
        <svg class="sea" aria-hidden="true">
            {water(board)}
            <path class="ribbon" d={ribbon.clone()} stroke-width={px(board.tile * 0.42)} />
            <path class="trail" d={ribbon} />
            {submarine(board, scene, roster)}
            <g>{for marks.reach.iter().map(|&(depth, heading)| reach_ring(board, depth, heading))}</g>
            if let Some(depth) = in_play {
                <circle class="spotlight" r={px(board.tile * 0.68)} style={place(board.at(depth))} />
            }
            <g>{for scene.tiles.iter().zip(1..).map(|(laid, depth)| tile(board, scene, laid, depth))}</g>
            <g>{for roster.seats().map(|seat| diver(board, scene, roster, seat))}</g>
            <g>
                if marks.chances.is_empty() {
                    {for marks.reach.iter().map(|&(depth, heading)| tag(board, depth, arrow(heading)))}
                }
                {for marks.chances.iter().map(|&(depth, heading, chance)| chance_tag(board, depth, heading, chance))}
                {for marks.flags.iter().map(|&depth| tag(board, depth, "icon-flag"))}
            </g>
        </svg>
        {read_out(scene, roster)}
        <div>{for marks.targets.iter().map(|(depth, pick)| target(board, scene, *depth, pick))}</div>
    </>}
}

fn ribbon(board: &Geometry, tiles: u8) -> String {
    let ((x0, y0), (x1, y1)) = (board.at(0), board.at(1));
    let bend = (y1 - y0) * 0.8;
    let corners = [x0, y0, x0, y0 + bend, x1, y1 - bend * 1.1, x1, y1].map(px);
    let mut path = format!("M{}C{}", corners[..2].join(" "), corners[2..].join(" "));
    let length = board.distance(tiles);
    for part in 1..=160_u8 {
        let (x, y) = board.along(length * f32::from(part) / 160.0);
        _ = write!(path, "L{} {}", x.round() as i32, px(y));
    }
    path
}

fn tile(board: &Geometry, scene: &DiveScene, laid: &LaidTile, depth: u8) -> Html {
    let is_arriving = matches!(
        scene.latest,
        Some(Effect::Sank { depth: to, .. } | Effect::Dropped { depth: to, .. }) if to == depth
    );
    let face = match laid.tile {
        Tile::Blank => stamp("tile-blank", (0.0, 0.0), board.tile * 1.05, board.tile * 1.05),
        Tile::Treasure(treasure) => {
            let tilt =
                if treasure.chip_count() > 1 { 0 } else { (37 * (laid.id as i32 + 1)) % 17 - 8 };
            html! {<>
                <g class="shadowed" transform={format!("rotate({tilt})")}>{treasure_shape(treasure, board.tile)}</g>
                {stack_count(treasure, board.tile)}
            </>}
        }
    };
    html! {
        <g key={laid.id} class={classes!("tile", is_arriving.then_some("arriving"))}
            data-depth={depth.to_string()} style={place(board.at(depth))}>
            {face}
        </g>
    }
}

fn arrow(heading: Heading) -> &'static str {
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
        <g class="tag" style={place((x, y + below))}><circle r="9" />{stamp(symbol, (0.0, 0.0), 12.0, 12.0)}</g>
    }
}

/// Among small tiles there is no room for the arrow, and the ring's dashes tell the way.
fn chance_tag(board: &Geometry, depth: u8, heading: Option<Heading>, chance: u8) -> Html {
    let (x, y) = board.at(depth);
    let below = if depth == 0 { 0.0 } else { board.tile * 0.64 };
    let heading = heading.filter(|_| board.tile > 50.0);
    let (width, shift) = if heading.is_some() { (52.0, 6.0) } else { (38.0, 0.0) };
    html! {
        <g class="tag chance" style={place((x, y + below))}>
            <rect x={px(-width / 2.0)} y="-9" width={px(width)} height="18" rx="9" />
            {heading.map(|heading| stamp(arrow(heading), (-16.0, 0.0), 12.0, 12.0))}
            <text x={px(shift)} y="4.3">{t!("odds-percent", chance = chance)}</text>
        </g>
    }
}

fn target(board: &Geometry, scene: &DiveScene, depth: u8, pick: &Callback<()>) -> Html {
    let label = tile_name(scene.tile(depth).unwrap_or(Tile::Blank), depth);
    let style = format!("{};--size:{}px", place(board.at(depth)), px(board.tile * 1.2));
    html! { <button type="button" class="target" data-step="" aria-label={label} {style} onclick={once(pick)} /> }
}
