//! Deep Sea Adventure's chapters, worded for the variants in force.

use tidetable_rules::deep_sea::{HouseRule, Level, Variants};
use yew::prelude::*;

use super::{arrow, caption, chapter, piece};
use crate::ui::stamp;

pub(super) const QUESTIONS: [&str; 6] =
    ["dive-jump", "dive-last", "dive-stack", "dive-stuck", "dive-start", "dive-tie"];

pub(super) fn particulars(variants: Variants) -> Html {
    html! { if variants == Variants::default() { <p>{t!("rules-standard")}</p> } }
}

pub(super) fn chapters(variants: Variants) -> Html {
    let plain = |key, picture: &[Html], text| chapter(key, picture, text, Html::default());
    let chip = |level: u8, x| piece(&format!("chip-{level}"), "", x, 40.0);
    let diver = |class, x| piece("diver", class, x, 62.0);
    let sum = |x, text: &str| caption("large", x, 46, text.to_owned());
    let is_free = variants.house.has(HouseRule::FreeTurn);
    let air = variants.air();
    let chapters = [
        plain("dive-aim", &Level::ALL.map(worth), t!("rules-dive-aim", dives = variants.dives())),
        plain(
            "dive-breathe",
            &[
                diver("suited coral", 34.0),
                chip(1, 78.0),
                chip(2, 118.0),
                piece("submarine", "", 220.0, 140.0),
                caption("large inked", 224.0, 52, format!("{air} − 2")),
            ],
            t!("rules-dive-breathe", air = air),
        ),
        plain(
            "dive-turn",
            &[
                piece("icon-down", "", 55.0, 26.0),
                diver("suited coral", 95.0),
                diver("suited coral rising", 205.0),
                piece("icon-up", "", 245.0, 26.0),
            ],
            t!(if is_free { "rules-dive-turn-free" } else { "rules-dive-turn" }),
        ),
        plain(
            "dive-swim",
            &[
                die(2, 45.0),
                die(3, 90.0),
                sum(132.0, "−"),
                chip(2, 172.0),
                sum(215.0, "="),
                sum(250.0, "4"),
            ],
            t!(if variants.boost { "rules-dive-swim-boost" } else { "rules-dive-swim" }),
        ),
        plain(
            "dive-search",
            &[
                chip(3, 50.0),
                arrow(100.0),
                piece("tile-blank", "", 150.0, 42.0),
                diver("suited coral", 212.0),
                chip(3, 252.0),
            ],
            t!("rules-dive-search"),
        ),
        plain(
            "dive-end",
            &[
                diver("suited violet", 50.0),
                chip(2, 92.0),
                arrow(150.0),
                chip(1, 210.0),
                chip(3, 224.0),
                chip(2, 238.0),
            ],
            t!("rules-dive-end"),
        ),
    ];
    chapters.into_iter().collect()
}

/// A chip over the least and the most that it can be worth.
fn worth(level: Level) -> Html {
    let x = 70.0 * f32::from(level.number()) - 25.0;
    let points = || level.values().map(|value| value.points());
    let (least, most) = (points().next().unwrap_or(0), points().last().unwrap_or(0));
    let chip = stamp(&format!("chip-{}", level.number()), (x, 29.0), 44.0, 44.0);
    [chip, caption("", x, 67, t!("rules-range", least = least, most = most))].into_iter().collect()
}

fn die(face: u8, x: f32) -> Html {
    html! {<>
        <rect x={crate::ui::px(x - 18.0)} y="20" width="36" height="36" rx="9" />
        {piece(&format!("pips-{face}"), "inked", x, 40.0)}
    </>}
}
