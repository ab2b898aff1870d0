//! Deep Sea Adventure's chapters, worded for the variants in force.

use tidetable_rules::deep_sea::{DeepSea, HouseRule, Level, Variants};
use yew::prelude::*;

use crate::screens::rulebook::{Rulebook, arrow, caption, chapter, piece};
use crate::table::Book;
use crate::ui::stamp;

const QUESTIONS: &[[&str; 2]] = &[
    ["rules-dive-jump-question", "rules-dive-jump-answer"],
    ["rules-dive-last-question", "rules-dive-last-answer"],
    ["rules-dive-stack-question", "rules-dive-stack-answer"],
    ["rules-dive-stuck-question", "rules-dive-stuck-answer"],
    ["rules-dive-start-question", "rules-dive-start-answer"],
    ["rules-dive-tie-question", "rules-dive-tie-answer"],
];

pub(super) fn open(game: &DeepSea, book: Book) -> Html {
    let (chapters, particulars) = (chapters(game.variants()), particulars(game.variants()));
    html! { <Rulebook {book} {chapters} {particulars} questions={QUESTIONS} /> }
}

fn particulars(variants: Variants) -> Html {
    html! { if variants == Variants::default() { <p>{ t!("rules-standard") }</p> } }
}

fn chapters(variants: Variants) -> Html {
    let plain = |title, picture: &[Html], text| chapter(title, picture, text, Html::default());
    let chip = |level: u8, x| piece(&format!("chip-{level}"), "", x, 40.0);
    let diver = |class, x| piece("diver", class, x, 62.0);
    let sum = |x, text: &str| caption("large", x, 46, text.to_owned());
    let is_free = variants.house.has(HouseRule::FreeTurn);
    let air = variants.air();
    let chapters = [
        plain(
            t!("rules-dive-aim-title"),
            &Level::ALL.map(worth),
            t!("rules-dive-aim", dives = variants.dives()),
        ),
        plain(
            t!("rules-dive-breathe-title"),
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
            t!("rules-dive-turn-title"),
            &[
                piece("icon-down", "", 55.0, 26.0),
                diver("suited coral", 95.0),
                diver("suited coral rising", 205.0),
                piece("icon-up", "", 245.0, 26.0),
            ],
            t!(if is_free { "rules-dive-turn-free" } else { "rules-dive-turn" }),
        ),
        plain(
            t!("rules-dive-swim-title"),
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
            t!("rules-dive-search-title"),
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
            t!("rules-dive-end-title"),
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
    html! {
        <>
            <rect x={crate::ui::px(x - 18.0)} y="20" width="36" height="36" rx="9" />
            { piece(&format!("pips-{face}"), "inked", x, 40.0) }
        </>
    }
}
