//! The few things that players can say, each in the reader's own language.

use tidetable_online::Signal;
use yew::prelude::*;

use super::parts::button;

/// A reaction is sent as its place in this list, so a released one never moves.
fn reactions() -> [String; 6] {
    [
        t!("online-say-hello"),
        t!("online-say-nice"),
        t!("online-say-ouch"),
        t!("online-say-wait"),
        t!("online-say-agreed"),
        t!("online-say-good-game"),
    ]
}

/// `None` for one that this release does not know.
pub(super) fn words(name: &str, signal: Signal, spots: &[String]) -> Option<String> {
    Some(match signal {
        Signal::Reaction(at) => {
            t!("online-says", name = name, words = reactions().get(usize::from(at))?)
        }
        Signal::Point(at) => t!("online-points", name = name, spot = spots.get(usize::from(at))?),
    })
}

pub(super) fn choices(spots: &[String], say: &Callback<Signal>) -> Html {
    let buttons = |labels: &[String], signal: fn(u8) -> Signal| -> Html {
        let labels = labels.iter().cloned().zip(0..);
        labels.map(|(label, at)| button("quiet", label, say.reform(move |()| signal(at)))).collect()
    };
    html! {
        <>
            <div class="online-reactions">{ buttons(&reactions(), Signal::Reaction) }</div>
            if !spots.is_empty() {
                <div class="field">
                    <h3>{ t!("online-point") }</h3>
                    <p class="small-print">{ t!("online-point-line") }</p>
                    <div class="online-spots">{ buttons(spots, Signal::Point) }</div>
                </div>
            }
        </>
    }
}
