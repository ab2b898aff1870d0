//! Puts a player's costliest mistakes into their book of puzzles.

use std::rc::Rc;

use tidetable_book::{Choice, Entry, Grade, Idea};
use tidetable_bots::advice::rate;
use tidetable_bots::review::Mistake;
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use crate::store::address::{self, Puzzle};
use crate::store::book::keep_mistakes;
use crate::table::Findings;
use crate::table::review_words::ReviewWords;

/// From one seat's review, so that one bad game does not fill the chapter.
const MOST: usize = 3;

/// Keeps those of the `own` seats, and gives a line that says so.
#[hook]
pub(super) fn use_book<G: ReviewWords>(
    record: &Rc<Record<G>>,
    findings: Option<&Findings<G>>,
    own: &[Seat],
) -> Html {
    let listed = findings.iter().flat_map(|findings| &findings.mistakes.listed);
    let mistakes: Vec<_> = listed.filter(|it| own.contains(&it.passage.seat)).cloned().collect();
    let entries = use_memo(mistakes, |mistakes| {
        mistakes.iter().filter_map(|it| entry(record, it)).take(MOST).collect::<Vec<_>>()
    });
    use_effect_with(entries.clone(), |entries| {
        if !entries.is_empty() {
            keep_mistakes(G::KIND, entries);
        }
    });
    html! {
        if !entries.is_empty() {
            <p class="in-the-book">
                <a href={address::of_book(G::KIND, None)}>
                    { t!("book-from-review", count = entries.len()) }
                </a>
            </p>
        }
    }
}

/// `None` if the better choice leads by no more than the estimate's noise.
fn entry<G: ReviewWords>(record: &Record<G>, mistake: &Mistake<G>) -> Option<Entry> {
    let game = record.replay(mistake.at, &mut ());
    let choice = |actions: &[G::Action]| {
        Some(Choice { win: rate(&game, actions.to_vec())?.chance, ..Choice::of(actions) })
    };
    let (better, played) = (choice(&mistake.better)?, choice(&mistake.played)?);
    (better.win - played.win > G::NOISE).then(|| Entry {
        id: format!("{}-{}", record.header().id, mistake.at),
        idea: Idea::Mistakes,
        grade: Grade::default(),
        record: Puzzle::new(&record.pack(), mistake.at).game.to_string(),
        playouts: 0,
        choices: vec![better, played],
    })
}
