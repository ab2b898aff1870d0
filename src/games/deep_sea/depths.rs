//! Each tile's depth, which is how the log, the hints and the review name it.

use yew::prelude::*;

use super::geometry::{Geometry, Point};
use crate::ui::{memo, px};

/// At the tile's upper left, away from a diver's letter, a stack's count and a tag.
pub(super) fn numeral_spot(board: &Geometry, depth: u8) -> Point {
    let (x, y) = board.at(depth);
    ((x - board.tile * 0.42).max(numeral_size(board) * 0.7), y - board.tile * 0.5)
}

pub(super) fn numeral_size(board: &Geometry) -> f32 {
    (board.tile * 0.34).clamp(9.0, 14.0)
}

pub(super) fn numerals(board: &Geometry, depths: Vec<u8>) -> Html {
    memo((*board, depths), |(board, depths)| {
        let numerals = (1..=board.tiles()).map(|depth| {
            memo(depths.contains(&depth).then(|| (depth, numeral_spot(board, depth))), numeral)
        });
        html! {
            <svg class="depths sea" aria-hidden="true" font-size={px(numeral_size(board))}>
                { for numerals }
            </svg>
        }
    })
}

fn numeral(shown: &Option<(u8, Point)>) -> Html {
    let Some((depth, (x, y))) = *shown else { return Html::default() };
    html! { <text x={px(x)} y={px(y)}>{ depth }</text> }
}
