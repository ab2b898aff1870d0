//! What the table says, above the prompt, of a game that is passed by link.

use tidetable_rules::Record;
use yew::prelude::*;

use super::{Log, Panel, Roster, TableGame, View, Way, log_list};
use crate::play::{Cue, steps_to_last_move};
use crate::store::saves::Claim;
use crate::ui::{icon, icon_button};

/// That it is time to send the game on, or else what happened while it was away.
#[hook]
pub(super) fn use_passing<G: TableGame>(view: &View<G>) -> Option<Html> {
    let (record, claim) = (view.session.record(), view.session.claim());
    let missed = use_memo(view.shell.language, |_| missed(record, claim, &view.roster));
    let is_closed = use_state(|| false);
    let cue = view.session.cue();
    if let Cue::Ask(seat) = cue
        && !claim.own(&record.header().players).contains(&seat)
    {
        return Some(html! {
            <section class="lesson pass-on">
                <p role="status">{ t!("pass-on", name = view.roster.name(seat)) }</p>
                <button type="button" onclick={view.opens(Panel::Share(Way::Link)).reform(drop)}>
                    { icon("share") }
                    { t!("pass-on-link") }
                </button>
            </section>
        });
    }
    let is_news = !missed.is_empty() && view.session.moves_made() == 0 && cue != Cue::Over;
    (is_news && !*is_closed).then(|| {
        let close = Callback::from(move |()| is_closed.set(true));
        html! {
            <section class="lesson missed" aria-label={t!("missed")}>
                <div>
                    <h2>{ t!("missed") }</h2>
                    <div class="lines" tabindex="0">{ log_list(missed.iter(), &view.roster) }</div>
                </div>
                { icon_button("close", t!("close"), Some(close)) }
            </section>
        }
    })
}

/// The lines, oldest first, for the steps that were received after this device's last move.
fn missed<G: TableGame>(record: &Record<G>, claim: Claim, roster: &Roster) -> Log {
    if claim.seats.is_none() {
        return Log::new();
    }
    let effects = |steps| {
        let mut effects = Vec::new();
        record.replay(steps, &mut effects);
        effects
    };
    let own = claim.own(&record.header().players);
    let seen = effects(steps_to_last_move(record, &own).unwrap_or(0)).len();
    let since = effects(claim.received).into_iter().enumerate().skip(seen);
    since.filter_map(|(number, it)| Some((number, record.state().narrate(it, roster)?))).collect()
}
