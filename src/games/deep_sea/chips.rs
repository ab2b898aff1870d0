//! Chips and stacks, on the board and on paper.

use tidetable_rules::deep_sea::{Level, Treasure, Value};
use yew::prelude::*;

use crate::ui::{px, stamp};

/// A treasure in a drawing, centred on the origin. A stack fans out, so that every level shows.
pub(super) fn treasure_shape(treasure: Treasure, size: f32) -> Html {
    let middle = (treasure.chip_count() - 1) as f32 / 2.0;
    let size = if middle > 0.0 { size * 0.9 } else { size };
    let chips = treasure.chips().zip(0_u8..).map(|(level, layer)| {
        let shift = (f32::from(layer) - middle) * size * 0.21;
        stamp(&format!("chip-{}", level.number()), (shift, -shift * 0.85), size, size)
    });
    chips.collect()
}

/// The "×3" on a stack.
pub(super) fn stack_count(treasure: Treasure, size: f32) -> Html {
    let (count, radius) = (treasure.chip_count(), (size * 0.19).max(10.0));
    html! {
        if count > 1 {
            <g
                class="stack-count"
                transform={format!("translate({} {})", px(size * 0.52), px(size * 0.32))}
            >
                <circle r={px(radius)} />
                <text y={px(radius * 0.36)} font-size={px(radius * 1.05)}>
                    { t!("stack-count", count = count) }
                </text>
            </g>
        }
    }
}

/// The argument that messages pick a treasure's name by.
pub(super) fn kind_of(treasure: Treasure) -> &'static str {
    match treasure.chips().collect::<Vec<_>>()[..] {
        [level] => shape_of(level),
        _ => "stack",
    }
}

pub(super) fn shape_of(level: Level) -> &'static str {
    match level {
        Level::Triangle => "triangle",
        Level::Square => "square",
        Level::Pentagon => "pentagon",
        Level::Hexagon => "hexagon",
    }
}

/// A face-down treasure among text.
pub(super) fn face_down(treasure: Treasure) -> Html {
    let label = t!("treasure-name", kind = kind_of(treasure), count = treasure.chip_count());
    html! {
        <svg class="chip" viewBox="-32 -32 64 64" role="img" aria-label={label}>
            { treasure_shape(treasure, if treasure.chip_count() > 1 { 56.0 } else { 64.0 }) }
        </svg>
    }
}

/// A chip with its value showing.
pub(super) fn face_up(value: Value) -> Html {
    let level = value.level();
    html! {
        <svg
            class={classes!("chip", "face-up", shape_of(level))}
            viewBox="-32 -32 64 64"
            role="img"
            aria-label={value.points().to_string()}
        >
            { treasure_shape(Treasure::chip(level), 64.0) }
            <text y={if level == Level::Triangle { "14" } else { "10" }}>{ value.points() }</text>
        </svg>
    }
}
