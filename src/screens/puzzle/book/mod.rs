//! The book of puzzles: its contents, and each puzzle with the figures behind its answer.

mod contents;
mod judgement;
mod page;
#[cfg(test)]
mod tests;
mod why;

use std::rc::Rc;

use tidetable_book::{Choice, Entry, Grade, Idea};
use tidetable_rules::GameKind;
use yew::prelude::*;

use self::contents::Contents;
use self::page::Page;
use super::seated;
use crate::screens::Games;
use crate::store::address;
use crate::store::book::Book;
use crate::table::coach::CoachWords;
use crate::table::{Roster, Shell};
use crate::ui;

/// What a game must supply to have a book.
pub(crate) trait Booked: CoachWords {
    /// The grounds that a puzzle's choices hold. With `None`, the worker finds them.
    fn kept_grounds(choices: &[Choice]) -> Option<Self::Grounds>;

    /// What an option leads to. Every option at a choice gives the same names, in the same order.
    fn figures(
        &self,
        grounds: &Self::Grounds,
        option: &[Self::Action],
        roster: &Roster,
    ) -> Vec<Figure>;
}

/// Its name, and its value.
pub(crate) type Figure = (String, String);

pub(crate) fn open<G: Booked>(shell: Shell, games: Games, id: Option<&str>) -> Html {
    let (game, book) = (G::KIND, Rc::new(Book::stored(G::KIND)));
    let Some(id) = id else { return html! { <Contents {shell} {games} {game} {book} /> } };
    let Some((chapter, place)) = book.find(id) else {
        let href = link(&shell, game, None);
        let remedy = html! { <a class="go" {href}>{ t!("book-back") }</a> };
        return ui::problem_with(t!("puzzle-problem"), t!("book-no-such", id = id), Some(remedy));
    };
    let (entry, badge) =
        (chapter[place].clone(), t!("book-place", place = place + 1, count = chapter.len()));
    let next = book.next_after(id).map(|next| link(&shell, game, Some(next)));
    seated(entry.record(), |record| {
        html! { <Page<G> key={id} {shell} {entry} {record} {badge} {next} /> }
    })
}

/// To a puzzle, or with none to the contents. It keeps the settings of this address.
fn link(shell: &Shell, game: GameKind, entry: Option<&Entry>) -> String {
    let address = address::of_book(game, entry.map(|entry| entry.id.as_str()));
    address::with_parameters(address, [shell.from_address.to_text()])
}

fn chapter_name(idea: Idea) -> String {
    t!("book-chapter", idea = idea.key())
}

/// A player's own mistakes are not graded.
fn grade_name(entry: &Entry) -> Option<String> {
    let id = match entry.grade {
        Grade::Easy => "strength-easy",
        Grade::Medium => "strength-medium",
        Grade::Hard => "strength-hard",
    };
    (entry.idea != Idea::Mistakes).then(|| t!(id))
}
