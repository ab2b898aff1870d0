//! The strokes of luck that mattered most.

use tidetable_bots::review::{Moment, MomentKind, Passage, moments};
use tidetable_rules::Record;
use yew::prelude::*;

use super::outline::Outline;
use crate::table::review_words::ReviewWords;

/// In the order in which they came, each with what happened and why it counts as luck.
pub(super) fn strokes<G: ReviewWords>(
    record: &Record<G>,
    outline: &Outline,
    passages: &[Passage],
) -> Vec<(Moment, [String; 2])> {
    let sound: Vec<_> = passages.iter().copied().filter(|it| it.cost() <= G::NOISE).collect();
    let mut strokes = moments(&sound, G::NOISE, &|_| false);
    strokes.sort_by_key(|moment| moment.passage.from);
    let in_words = |moment: Moment| {
        let Passage { from, to, .. } = moment.passage;
        let steps = record.steps().get(from..to).unwrap_or_default();
        (moment, record.replay(from, &mut ()).tell(steps, &moment, &outline.roster))
    };
    strokes.into_iter().map(in_words).collect()
}

pub(super) fn slate<G: ReviewWords>(
    record: &Record<G>,
    outline: &Outline,
    passages: &[Passage],
    show: &Callback<usize>,
) -> Html {
    let strokes = strokes(record, outline, passages);
    let row = |(moment, [title, cause]): &(Moment, [String; 2])| {
        let Passage { chapter, to, .. } = moment.passage;
        let (class, kind) = match moment.kind {
            MomentKind::GoodLuck => ("good-luck", t!("review-good-luck")),
            _ => ("bad-luck", t!("review-bad-luck")),
        };
        let id = format!("stroke-{to}");
        html! {
            <li {class}>
                <div>
                    <p class="kicker">{ G::chapter_name(chapter, chapter) }<b>{ kind }</b></p>
                    <h3 id={id.clone()}>{ title }</h3>
                    <p class="cause">{ cause }</p>
                    <p>{ outline.swing(moment) }</p>
                </div>
                <button
                    type="button"
                    class="quiet"
                    aria-describedby={id}
                    onclick={show.reform(move |_| to)}
                >
                    { t!("review-show") }
                </button>
            </li>
        }
    };
    html! {
        if !strokes.is_empty() {
            <section class="moments slate">
                <h2>{ t!("review-strokes") }</h2>
                <ol>{ for strokes.iter().map(row) }</ol>
            </section>
        }
    }
}
