//! Each tile's depth, which is how the log, the hints and the review name it.

use yew::prelude::*;

use super::geometry::{Geometry, Point};
use crate::ui::{place, px};

/// At the tile's upper left, away from a diver's letter, a stack's count and a tag.
pub(super) fn numeral_spot(board: &Geometry, depth: u8) -> Point {
    let (x, y) = board.at(depth);
    ((x - board.tile * 0.42).max(numeral_size(board) * 0.7), y - board.tile * 0.5)
}

pub(super) fn numeral_size(board: &Geometry) -> f32 {
    (board.tile * 0.34).clamp(9.0, 14.0)
}

#[derive(PartialEq, Properties)]
pub(super) struct DepthsProps {
    pub(super) board: Geometry,
    pub(super) depths: Vec<u8>,
}

#[component]
pub(super) fn Depths(DepthsProps { board, depths }: &DepthsProps) -> Html {
    let numeral = |&depth: &u8| {
        html! { <text key={depth} style={place(numeral_spot(board, depth))}>{ depth }</text> }
    };
    html! {
        <svg class="depths sea" aria-hidden="true" font-size={px(numeral_size(board))}>
            { for depths.iter().map(numeral) }
        </svg>
    }
}
