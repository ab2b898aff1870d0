//! The table as a puzzle uses it: it takes one answer, and stops short of playing it out.

use tidetable_bots::advice::after;
use tidetable_rules::record::StepCode;
use tidetable_rules::{Next, Record};
use yew::prelude::*;

use super::{Command, Purpose, Session, Table, TableGame};
use crate::app::Shell;

/// `record` ends at a person's choice.
pub(crate) fn pose<G: TableGame>(
    shell: &Shell,
    record: Record<G>,
    attempt: u32,
    on_answer: Callback<Vec<u8>>,
) -> Html {
    html! { <Table<G> key={attempt} shell={shell.clone()} {record} purpose={Purpose::Puzzle(on_answer)} /> }
}

/// Lets moves through until one would complete an option, or bring in chance.
pub(super) fn intercept<G: TableGame>(
    session: &UseReducerHandle<Session<G>>,
    from: usize,
    send: Callback<Command<G>>,
    answer: Callback<Vec<u8>>,
) -> Callback<Command<G>> {
    let session = session.clone();
    Callback::from(move |command| {
        let Command::Person { play, .. } = &command else { return send.emit(command) };
        let goes_on = |game: G| matches!(game.next(), Next::Choice(_));
        let last = (0..play.actions.len()).find(|&last| {
            G::ends_option(play.actions[last])
                || !after(session.game(), &play.actions[..=last]).is_some_and(goes_on)
        });
        let Some(last) = last else { return send.emit(command) };
        let so_far = session.record().steps().iter().skip(from).map(|step| step.code());
        answer
            .emit(so_far.chain(play.actions[..=last].iter().map(|action| action.code())).collect());
    })
}
