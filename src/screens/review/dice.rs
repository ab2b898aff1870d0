//! The rolls that came, beside what fair dice would give.

use tidetable_bots::review::{Dice, Rolls};
use tidetable_rules::spill::Quadrant;
use yew::prelude::*;

use super::figures::share;
use super::story::Outline;
use crate::games::spill::words;
use crate::table::coach::{decimal, percent, sentences};

pub(super) fn slate(outline: &Outline) -> Html {
    html! {
        <section class="fairness slate">
            <h2>{t!("review-dice")}</h2>
            <p class="small-print">{t!("review-dice-key")}</p>
            <ul>{for outline.rolls.iter().map(|(rolls, commonness)| row(outline, rolls, *commonness))}</ul>
        </section>
    }
}

pub(super) fn remark(rolls: &Rolls, commonness: f32) -> String {
    let (count, mean, fair) = (rolls.count(), decimal(rolls.mean()), decimal(rolls.fair_mean()));
    let thrown = match rolls.dice {
        Dice::Of(_) => t!("review-dice-mean", count = count, mean = &mean, fair = &fair),
        Dice::Quadrants | Dice::Faces => t!("review-dice-oil", count = count),
    };
    let judged = match commonness {
        ..0.01 => t!("review-dice-rare"),
        ..=0.5 => t!("review-dice-odds", odds = percent(commonness)),
        _ => t!("review-dice-usual"),
    };
    sentences(vec![thrown, judged])
}

fn row(outline: &Outline, rolls: &Rolls, commonness: f32) -> Html {
    let tallest = rolls.bars().map(|(_, count, fair)| fair.max(count as f32)).fold(1.0, f32::max);
    let bar = |(value, count, fair): (u8, u32, f32)| {
        let face = match rolls.dice {
            Dice::Quadrants => {
                Quadrant::new(usize::from(value) - 1).map(words::initial).unwrap_or_default()
            }
            _ => value.to_string(),
        };
        let style =
            format!("--came:{};--fair:{}", share(count as f32 / tallest), share(fair / tallest));
        let label = t!("review-dice-bar", face = &face, count = count, fair = &decimal(fair));
        html! { <span role="img" aria-label={label.clone()} title={label} {style}><i />{face}</span> }
    };
    html! {
        <li>
            <p><b>{outline.thrower(rolls.dice)}</b>{remark(rolls, commonness)}</p>
            <div class="histogram">{for rolls.bars().map(bar)}</div>
        </li>
    }
}
