//! The rolls that came, beside what fair dice would give.

use tidetable_bots::review::Rolls;

use yew::prelude::*;

use super::outline::Outline;
use crate::i18n::{decimal, percent, sentences};
use crate::table::review_words::DiceWords;
use crate::ui::chart::share;

pub(super) fn slate(outline: &Outline) -> Html {
    html! {
        <section class="fairness slate">
            <h2>{ t!("review-dice") }</h2>
            <p class="small-print">{ t!("review-dice-key") }</p>
            <ul>{ for outline.rolls.iter().map(row) }</ul>
        </section>
    }
}

pub(super) fn remark(words: &DiceWords, commonness: f32) -> String {
    let judged = match commonness {
        ..0.01 => t!("review-dice-rare"),
        ..=0.5 => t!("review-dice-odds", odds = percent(commonness)),
        _ => t!("review-dice-usual"),
    };
    sentences(vec![words.thrown.clone(), judged])
}

fn row((rolls, commonness, words): &(Rolls, f32, DiceWords)) -> Html {
    let tallest = rolls.bars().map(|(_, count, fair)| fair.max(count as f32)).fold(1.0, f32::max);
    let bar = |(value, count, fair): (u8, u32, f32)| {
        let face = (words.face)(value);
        let style =
            format!("--came:{};--fair:{}", share(count as f32 / tallest), share(fair / tallest));
        let label = t!("review-dice-bar", face = &face, count = count, fair = &decimal(fair));
        html! {
            <span role="img" aria-label={label.clone()} title={label} {style}><i />{ face }</span>
        }
    };
    html! {
        <li>
            <p><b>{ &words.title }</b>{ remark(words, *commonness) }</p>
            <div class="histogram">{ for rolls.bars().map(bar) }</div>
        </li>
    }
}
