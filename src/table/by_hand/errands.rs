//! What people are to move on their real table for the bots.

use yew::prelude::*;

use crate::play::Cue;
use crate::table::{Log, LogLine, TableGame, View, log_list};

/// It stands until the next tap, and keeps its room while there is nothing to move.
pub(super) fn strip<G: TableGame>(view: &View<G>) -> Option<Html> {
    let (session, roster) = (&view.session, &view.roster);
    let is_bots = |line: &LogLine| line.seat.is_some_and(|seat| !session.is_person(seat));
    let lines = session.news().iter().filter_map(|&effect| session.game().errand(effect, roster));
    // What nobody did is told too, since it follows from the bots' moves.
    let lines = lines.filter(|line| is_bots(line) || (line.seat.is_none() && !line.is_heading));
    let lines: Log = lines.enumerate().collect();
    let is_idle = !lines.iter().any(|(_, line)| is_bots(line));
    let has_bots = roster.seats().any(|seat| !session.is_person(seat));
    (!is_idle || (has_bots && session.cue() != Cue::Over)).then(|| {
        html! {
            <section class={classes!("lesson", "errands", is_idle.then_some("idle"))}>
                <div role="group" aria-labelledby="errands" tabindex="0">
                    <h2 id="errands">{ t!(if is_idle { "errands-none" } else { "errands" }) }</h2>
                    if !is_idle { { log_list(lines.iter(), roster) } }
                </div>
            </section>
        }
    })
}
