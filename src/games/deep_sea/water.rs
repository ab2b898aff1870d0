//! The sea behind the path: eight flat bands, some fish and some weed.

use std::fmt::Write;

use yew::prelude::*;

use super::geometry::Geometry;
use crate::ui::{px, stamp};

/// How far the water runs past the board, to lie behind the slates too.
const OVERRUN: f32 = 420.0;
const SHOAL: [(f32, f32); 5] =
    [(0.0, 0.0), (30.0, -10.0), (26.0, 12.0), (58.0, 2.0), (-22.0, 14.0)];

pub(super) fn water(board: &Geometry) -> Html {
    let (width, height, scale) = (board.size.width, board.size.height, board.scale);
    let surface = board.on_submarine((0.0, 76.0)).1;
    let below = board.on_submarine((0.0, 124.0)).1;
    let bands = (1..8_u8).map(|band| {
        let level = below + (height - below) * f32::from(band - 1) / 6.1;
        let crest = (190.0 + 37.0 * f32::from(band * 3 % 5)) * scale;
        let start = -OVERRUN - 131.0 * f32::from(band) * scale;
        (band + 1, wave(board, start, level, crest, 17.0 * scale))
    });
    let bands =
        [(1, wave(board, -OVERRUN, surface, 37.0 * scale, 6.0 * scale))].into_iter().chain(bands);
    let weed = |x: f32, size: f32| stamp("seaweed", (x, height - size * 0.25), size * 0.67, size);
    html! {
        <g class="water">
            { for bands.map(|(band, d)| html! {
                <path {d} style={format!("fill:var(--water-{band})")} />
            }) }
            <g class="fish near">{ shoal(board, (width * 0.8, below + 14.0 * scale)) }</g>
            <g class="fish far">{ shoal(board, (width * 0.56, height - 18.0 * scale)) }</g>
            <g class="weed">
                { weed(6.0, board.tile * 3.0) }
                { weed(width - 10.0, board.tile * 2.5) }
            </g>
        </g>
    }
}

fn wave(board: &Geometry, start: f32, level: f32, crest: f32, swell: f32) -> String {
    let (crest_text, bottom) = (px(crest), px(board.size.height + OVERRUN));
    let mut path =
        format!("M{} {}q{} {} {crest_text} 0", px(start), px(level), px(crest / 2.0), px(swell));
    for _ in 0..((board.size.width + OVERRUN - start) / crest.max(8.0)) as usize {
        _ = write!(path, "t{crest_text} 0");
    }
    _ = write!(path, "V{bottom}H{}z", px(start));
    path
}

fn shoal(board: &Geometry, (x, y): (f32, f32)) -> Html {
    let scale = board.scale * 0.83;
    SHOAL
        .iter()
        .map(|(dx, dy)| stamp("fish", (x + dx * scale, y + dy * scale), 22.0 * scale, 11.0 * scale))
        .collect()
}
