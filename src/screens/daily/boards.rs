//! Two games side by side, from where their ways parted.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::game::DailyGame;
use super::outcome::Entry;
use super::parting::{Pair, Parting, Stop};
use crate::platform::element::Size;
use crate::platform::input;
use crate::store::figure::Note;
use crate::table::coach::option_text;
use crate::table::{Roster, use_still};
use crate::ui::icon_button;

/// The styles scale it to half of the sheet.
const BOARD: Size = Size { width: 340.0, height: 380.0 };

#[derive(PartialEq, Properties)]
pub(super) struct BoardsProps<G: DailyGame> {
    pub(super) entries: [Entry<G>; 2],
}

/// It keeps to one pair of games.
#[component]
pub(super) fn Boards<G: DailyGame>(BoardsProps { entries }: &BoardsProps<G>) -> Html {
    let pair = use_memo((), |()| Pair::of(entries.each_ref().map(|entry| &*entry.record)));
    let (parting, last) = (pair.parting(), pair.last_position());
    let position = use_state(|| match parting {
        Parting::Never => last,
        Parting::Choice(position) | Parting::Others(position) => position,
    });
    let (now, go) = (*position, Callback::from(move |to| position.set(to)));
    let goes = |to: Option<usize>| to.filter(|&to| to <= last).map(|to| go.reform(move |()| to));
    let oninput = go.reform(move |event: InputEvent| input::value(&event).parse().unwrap_or(now));
    let side = |(entry, stop): (&Entry<G>, Option<&Stop<G>>)| stop.map(|stop| side(entry, stop));
    html! {
        <section class="side-by-side">
            <h3>{ t!("parting") }</h3>
            <p class="parting">{ told(&pair, &entries[1].name) }</p>
            <div class="scrubber">
                { icon_button("previous", t!("replay-previous"), goes(now.checked_sub(1))) }
                <input
                    type="range"
                    max={last.to_string()}
                    value={now.to_string()}
                    aria-label={t!("replay-position")}
                    aria-valuetext={t!("replay-place", place = now, last = last)}
                    {oninput}
                />
                { icon_button("next", t!("replay-next"), goes(Some(now + 1))) }
            </div>
            <div class="sides">{ for entries.iter().zip(pair.at(now)).filter_map(side) }</div>
        </section>
    }
}

fn told<G: DailyGame>(pair: &Pair<G>, name: &str) -> String {
    match pair.parting() {
        Parting::Never => t!("parting-never"),
        Parting::Others(_) => t!("parting-others"),
        Parting::Choice(position) => {
            let [Some(own), Some(other)] = pair.at(position) else { return String::new() };
            let (round, [own, other]) = (round(own), [own, other].map(chosen));
            t!("parting-choice", round = &round, own = &own, name = name, other = &other)
        }
    }
}

fn round<G: DailyGame>(stop: &Stop<G>) -> String {
    let round = stop.game.progress().0;
    G::chapter_name(round, round)
}

fn chosen<G: DailyGame>(stop: &Stop<G>) -> String {
    option_text(&stop.game, &stop.chosen)
}

fn side<G: DailyGame>(Entry { name, record, score, .. }: &Entry<G>, stop: &Stop<G>) -> Html {
    let (when, situation, what) = if stop.chosen.is_empty() {
        (t!("game-finished"), None, G::score_words(*score))
    } else {
        let roster = Roster::new(&record.header().players);
        let situation = (!G::SEATING.is_team).then(|| stop.game.situation(&roster));
        (round(stop), situation, chosen(stop))
    };
    html! {
        <figure>
            <Board<G> record={record.clone()} at={stop.at} />
            <figcaption aria-live="polite">
                <h4>{ name }<small>{ when }</small></h4>
                <small>{ situation }</small>
                <b>{ what }</b>
            </figcaption>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps<G: DailyGame> {
    record: Rc<Record<G>>,
    at: usize,
}

#[component]
fn Board<G: DailyGame>(BoardProps { record, at }: &BoardProps<G>) -> Html {
    let still = use_still(record, Note { step: *at, ..Note::default() });
    html! {
        <>
            { still.draw(BOARD) }
            <ul class="unseen">
                { for still.describe().into_iter().map(|line| html! { <li>{ line }</li> }) }
            </ul>
        </>
    }
}
