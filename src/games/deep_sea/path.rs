//! The parts of the board that seldom change.

use std::fmt::Write;

use tidetable_rules::deep_sea::Tile;
use yew::prelude::*;

use super::chips::{stack_count, treasure_shape};
use super::geometry::Geometry;
use super::scene::LaidTile;
use super::water::water;
use crate::ui::{memo, place, px, stamp};

/// The water, and the ribbon that the tiles lie on.
pub(super) fn backdrop(board: &Geometry, tiles: u8) -> Html {
    memo((*board, tiles), |(board, tiles)| {
        let ribbon = ribbon(board, *tiles);
        html! {
            <svg class="sea" aria-hidden="true">
                { water(board) }
                <path class="ribbon" d={ribbon.clone()} stroke-width={px(board.tile * 0.42)} />
                <path class="trail" d={ribbon} />
            </svg>
        }
    })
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

/// `arriving` is the depth that a chip is flying to.
pub(super) fn tiles(board: &Geometry, tiles: &[LaidTile], arriving: Option<u8>) -> Html {
    memo((*board, tiles.to_vec(), arriving), |(board, tiles, arriving)| {
        let tiles = tiles.iter().zip(1..).map(|(&laid, depth)| {
            let shown = (*board, laid, depth, *arriving == Some(depth));
            html! { <key={laid.id}>{ memo(shown, tile) }</> }
        });
        html! { <svg class="sea" aria-hidden="true">{ for tiles }</svg> }
    })
}

fn tile(&(board, laid, depth, is_arriving): &(Geometry, LaidTile, u8, bool)) -> Html {
    let face = match laid.tile {
        Tile::Blank => stamp("tile-blank", (0.0, 0.0), board.tile * 1.05, board.tile * 1.05),
        Tile::Treasure(treasure) => {
            let tilt =
                if treasure.chip_count() > 1 { 0 } else { (37 * (laid.id as i32 + 1)) % 17 - 8 };
            html! {
                <>
                    <g transform={format!("rotate({tilt})")}>
                        { treasure_shape(treasure, board.tile) }
                    </g>
                    { stack_count(treasure, board.tile) }
                </>
            }
        }
    };
    html! {
        <g
            class={classes!("tile", is_arriving.then_some("arriving"))}
            data-depth={depth.to_string()}
            style={place(board.at(depth))}
        >
            { face }
        </g>
    }
}
