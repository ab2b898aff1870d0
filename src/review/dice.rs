//! The rolls that came, beside what fair dice would give.

use tidetable_bots::review::{Dice, Rolls};
use tidetable_rules::spill::Quadrant;
use yew::prelude::*;

use super::figures::share;
use super::story::Outline;
use crate::coach::{decimal, percent};
use crate::spill::words;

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
    t!(
        if let Dice::Of(_) = rolls.dice { "review-dice-mean" } else { "review-dice-spread" },
        count = rolls.count(),
        mean = &decimal(rolls.mean()),
        fair = &decimal(rolls.fair_mean()),
        odds = if commonness < 0.005 { 0 } else { percent(commonness) },
    )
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
