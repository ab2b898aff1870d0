//! A writer's question, as the reader meets it.

use yew::prelude::*;

use crate::store::figure::Note;
use crate::ui::icon;

/// The number of the answer that was picked, or `None` where there were none to pick from.
pub(super) type Reply = Option<usize>;

fn offered(note: &Note) -> impl Iterator<Item = (&String, usize)> {
    note.answers.iter().zip(1..).filter(|(answer, _)| !answer.trim().is_empty())
}

pub(super) fn ask(note: &Note, reply: &Callback<Reply>) -> Html {
    let button = |label: &String, picked: Reply| {
        let onclick = reply.reform(move |_| picked);
        html! { <button type="button" class="go" dir="auto" {onclick}>{ label }</button> }
    };
    let mut buttons: Vec<_> = offered(note).map(|(it, number)| button(it, Some(number))).collect();
    if buttons.is_empty() {
        buttons.push(button(&t!("figure-reveal"), None));
    }
    html! { <div class="button-row figure-answers">{ for buttons }</div> }
}

/// How the reader's answer compares with the writer's.
pub(super) fn verdict(note: &Note, reply: Reply) -> Html {
    let answer = |wanted: Reply| offered(note).find(|&(_, number)| Some(number) == wanted);
    let (symbol, text) = match (answer(reply), answer(note.right)) {
        (None, _) => return Html::default(),
        (Some((yours, _)), None) => ("right", t!("figure-yours", answer = yours)),
        (Some(yours), Some(right)) if yours == right => {
            ("check", t!("figure-right", answer = right.0))
        }
        (Some(_), Some((right, _))) => ("close", t!("figure-wrong", answer = right)),
    };
    html! { <p class="figure-verdict">{ icon(symbol) }<b>{ text }</b></p> }
}
