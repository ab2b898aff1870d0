//! The chance of landing on each tile in reach, as tags that keep clear of each other.

use tidetable_rules::deep_sea::Heading;
use yew::prelude::*;

use super::board::arrow;
use super::depths::{numeral_size, numeral_spot};
use super::geometry::{Geometry, Point};
use crate::ui::{place, px, stamp};

const HEIGHT: f32 = 18.0;

/// Among small tiles there is no room for the arrow, and the ring's dashes tell the way.
fn has_arrows(board: &Geometry) -> bool {
    board.tile > 50.0
}

fn width(has_arrow: bool) -> f32 {
    if has_arrow { 52.0 } else { 38.0 }
}

pub(super) fn chance_tags(
    board: &Geometry,
    chances: &[(u8, Option<Heading>, u8)],
    spots: &[Point],
) -> Html {
    let tag = |(&(_, heading, chance), &spot): (&(u8, Option<Heading>, u8), &Point)| {
        let heading = heading.filter(|_| has_arrows(board));
        let (width, shift) = (width(heading.is_some()), if heading.is_some() { 6.0 } else { 0.0 });
        html! {
            <g class="tag chance" style={place(spot)}>
                <rect
                    x={px(-width / 2.0)}
                    y={px(-HEIGHT / 2.0)}
                    width={px(width)}
                    height={px(HEIGHT)}
                    rx="9"
                />
                { heading.map(|heading| stamp(arrow(heading), (-16.0, 0.0), 12.0, 12.0)) }
                <text x={px(shift)} y="4.3">{ t!("percent", percent = chance) }</text>
            </g>
        }
    };
    chances.iter().zip(spots).map(tag).collect()
}

/// Whether a tag at this spot lies on the numeral of a depth.
pub(super) fn hides_numeral(board: &Geometry, spot: Point, depth: u8) -> bool {
    let size = numeral_size(board);
    let reach = ((width(has_arrows(board)) + size) / 2.0, (HEIGHT + size * 0.7) / 2.0);
    overlap(spot, numeral_spot(board, depth), reach) > 0.0
}

/// A tag hangs under its tile, or else takes the side where it covers least.
pub(super) fn spots(board: &Geometry, depths: &[u8]) -> Vec<Point> {
    let width = width(has_arrows(board));
    let (down, across) = (board.tile * 0.64, board.tile * 0.3 + width / 2.0);
    let mut taken: Vec<Point> = Vec::new();
    for &depth in depths {
        let (x, y) = board.at(depth);
        let crowding = |spot: Point| {
            let tags = taken.iter().map(|&tag| overlap(spot, tag, (width, HEIGHT)));
            // Over the middle of another tile, it would be read as that tile's.
            let others = depths.iter().filter(|&&other| other != depth);
            let tiles = others.map(|&other| overlap(spot, board.at(other), (width * 0.6, HEIGHT)));
            tags.sum::<f32>() * 10.0 + tiles.sum::<f32>()
        };
        let on_board = |(x, y): Point| (x.min(board.size.width - width / 2.0).max(width / 2.0), y);
        let first = on_board((x, if depth == 0 { y } else { y + down }));
        let sides = [(x, y - down), (x - across, y), (x + across, y), (x, y)].map(on_board);
        let better = |best, side| if crowding(side) < crowding(best) { side } else { best };
        taken.push(sides.into_iter().fold(first, better));
    }
    taken
}

/// The area that two boxes of one size share.
fn overlap(one: Point, other: Point, (width, height): Point) -> f32 {
    (width - (one.0 - other.0).abs()).max(0.0) * (height - (one.1 - other.1).abs()).max(0.0)
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::CHIPS;

    use super::super::geometry::Bar;
    use super::*;
    use crate::platform::element::Size;

    #[test]
    fn no_tag_hides_the_figure_of_another_or_leaves_the_board() {
        for (across, down) in [(972.0, 694.0), (500.0, 440.0), (390.0, 620.0), (320.0, 343.0)] {
            let size = Size { width: across, height: down };
            let board = Geometry::fit(size, Bar::TitleAndButtons, CHIPS);
            let width = width(has_arrows(&board));
            for (diver, load) in (1..=CHIPS as u8).flat_map(|at| (0..4).map(move |n| (at, n))) {
                let moves = (2..=6_u8).map(|sum| sum.saturating_sub(load)).filter(|&by| by > 0);
                let mut depths: Vec<_> = moves.clone().map(|by| diver + by).collect();
                depths.retain(|&depth| usize::from(depth) <= CHIPS);
                depths.extend((load >= 2).then_some(diver));
                depths.extend(moves.filter_map(|by| diver.checked_sub(by)));
                let spots = spots(&board, &depths);
                for (count, &spot) in spots.iter().enumerate() {
                    // The outer 3 pixels of a tag are blank.
                    let inked = (width - 3.0, HEIGHT - 3.0);
                    let is_clear = spots[..count].iter().all(|&it| overlap(spot, it, inked) == 0.0);
                    assert!(is_clear, "{across} wide, at depth {diver} with {load}");
                    assert!((width / 2.0..=across - width / 2.0).contains(&spot.0));
                }
            }
        }
    }
}
