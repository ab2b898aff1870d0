//! The divers in the water.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Heading, Tile};
use yew::prelude::*;

use super::chips::treasure_shape;
use super::geometry::Geometry;
use super::scene::DiveScene;
use crate::table::Roster;
use crate::ui::{place, stamp};

/// A diver is drawn for a tile of this size, and scaled to the board's.
const UNIT: f32 = 64.0;

pub(super) fn diver(board: &Geometry, scene: &DiveScene, roster: &Roster, seat: Seat) -> Html {
    let figure = scene.diver(seat);
    let depth = figure.depth();
    let (mut x, mut y) = board.at(depth);
    if let Some(Tile::Treasure(_)) = scene.tile(depth) {
        // Beside the treasure, so that it shows, and on the side that has room.
        x += board.tile * if x + board.tile > board.size.width { -0.44 } else { 0.44 };
        y -= board.tile * 0.13;
    }
    let class = classes!(
        "diver",
        roster.colour(seat),
        (depth == 0).then_some("inside"),
        (figure.heading == Heading::Up).then_some("returning"),
        (scene.active == Some(seat)).then_some("active"),
    );
    let count = figure.hand.len();
    let carried = figure.hand.iter().enumerate().map(|(slot, &treasure)| {
        let down = (slot as f32 - (count - 1) as f32 / 2.0) * (66.0 / count as f32).min(22.0);
        html! { <g style={place((36.0, 12.0 + down))}>{treasure_shape(treasure, 27.0)}</g> }
    });
    // Each hop is a new element, which is what plays its arc again.
    let body = html! {
        <g key={depth} class="hop">
            <g class="bob">
                <g class="shadowed"><g class="suit">{stamp("diver", (0.0, 0.0), UNIT, UNIT * 1.5)}</g></g>
                <text y="7">{roster.letter(seat)}</text>
                <g class="carried">{for carried}</g>
            </g>
        </g>
    };
    html! {
        <g key={seat.index()} {class} data-diver={seat.index().to_string()}
            style={format!("{} scale({})", place((x, y)), board.tile / UNIT)}>
            <path class="bubbles" d="M32-35a2 2 0 1 0 .1 0M37-48a3.3 3.3 0 1 0 .1 0M32-62a4.4 4.4 0 1 0 .1 0" />
            <>{body}</>
        </g>
    }
}
