//! A bowed arrow, as one closed SVG path.

use super::px;

pub(crate) type Point = (f32, f32);

/// How far the middle bows out, as a share of the length.
const BOW: f32 = 0.2;
const SHAFT: f32 = 3.5;
const HEAD: Point = (19.0, 11.0);

/// It stops `short` of `to` where there is room, and bows away from `middle`.
pub(crate) fn arrow(from: Point, to: Point, short: f32, middle: Point) -> String {
    let (ahead, length) = way(from, to);
    let half = shift(from, ahead, length / 2.0, 0.0);
    let [left, right] = [1.0, -1.0].map(|side| shift(half, ahead, 0.0, side * BOW * length));
    let bend = if way(middle, left).1 > way(middle, right).1 { left } else { right };
    let (leaving, arriving) = (way(from, bend).0, way(bend, to).0);
    let short = short.min(length * 0.2);
    let (tail, tip) = (shift(from, leaving, short, 0.0), shift(to, arriving, -short, 0.0));
    let flank = |side: f32| {
        [
            shift(tail, leaving, 0.0, side * SHAFT),
            shift(bend, ahead, 0.0, side * SHAFT),
            shift(tip, arriving, -HEAD.0, side * SHAFT),
            shift(tip, arriving, -HEAD.0, side * HEAD.1),
        ]
        .map(text)
    };
    let ([a, b, c, d], [h, g, f, e]) = (flank(1.0), flank(-1.0));
    format!("M{a}Q{b} {c}L{d} {} {e} {f}Q{g} {h}Z", text(tip))
}

/// The direction, of length 1, and the distance.
fn way(from: Point, to: Point) -> (Point, f32) {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = x.hypot(y).max(f32::EPSILON);
    ((x / length, y / length), length)
}

fn shift((x, y): Point, (dx, dy): Point, along: f32, across: f32) -> Point {
    (x + dx * along - dy * across, y + dy * along + dx * across)
}

fn text((x, y): Point) -> String {
    format!("{} {}", px(x), px(y))
}
