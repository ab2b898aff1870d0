//! The divers in the water. Each is a box of its own, outside the sea's drawing, so that the
//! browser can move it without laying out or painting anything again.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Heading, Tile, Treasure};
use yew::prelude::*;

use super::chips::treasure_shape;
use super::geometry::Geometry;
use super::scene::DiveScene;
use crate::table::Roster;
use crate::ui::{memo, place, sized, stamp};

/// A diver is drawn for a tile of this size, and scaled to the board's.
const VIEW: &str = "-32 -32 64 64";
const BUBBLES: &str = "M32-35a2 2 0 1 0 .1 0M37-48a3.3 3.3 0 1 0 .1 0M32-62a4.4 4.4 0 1 0 .1 0";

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
    let looks = (roster.letter(seat).to_owned(), figure.hand.clone());
    memo((class, sized(board.tile, (x, y)), depth, looks), |(class, style, depth, looks)| {
        html! {
            <div class={class.clone()} style={style.clone()}>
                <svg class="bubbles" viewBox={VIEW}><path d={BUBBLES} /></svg>
                <div class={classes!("hop", (depth % 2 == 1).then_some("odd"))}>
                    { memo(looks.clone(), |(letter, hand)| body(letter, hand)) }
                </div>
            </div>
        }
    })
}

fn body(letter: &str, hand: &[Treasure]) -> Html {
    let count = hand.len();
    let carried = hand.iter().enumerate().map(|(slot, &treasure)| {
        let down = (slot as f32 - (count - 1) as f32 / 2.0) * (66.0 / count as f32).min(22.0);
        html! { <g style={place((36.0, 12.0 + down))}>{ treasure_shape(treasure, 27.0) }</g> }
    });
    html! {
        <svg class="bob" viewBox={VIEW}>
            <g class="shadowed"><g class="suit">{ stamp("diver", (0.0, 0.0), 64.0, 96.0) }</g></g>
            <text y="7">{ letter }</text>
            <g class="carried">{ for carried }</g>
        </svg>
    }
}
