//! Diagrams and annotated games: reading one, writing one, and the list of drafts.

mod board;
mod drafts;
mod fields;
mod page;
mod question;
mod reader;
mod studio;

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use crate::screens::Games;
use crate::store::figure::{self, Figure, Source};
use crate::table::{Illustrated, Shell, ends, places_of};
use crate::ui;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Reader,
    Writer { draft: u32, from: usize },
}

pub(crate) fn open(shell: Shell, games: Games, source: &Source) -> Html {
    let linked = match *source {
        Source::Drafts => return drafts::list(games),
        Source::Draft(draft, from) => {
            let Some(figure) = figure::drafts::read(draft) else {
                return ui::problem(t!("figure-problem"), t!("drafts-missing"));
            };
            let show = games.of(figure.game.kind).figure;
            return ui::or_splash(show(shell, &figure, Role::Writer { draft, from }));
        }
        Source::Diagram(ref game, ref note) => Figure::of_diagram(game, note),
        Source::Annotated(ref game, ref packed) => Figure::of_annotated(game, packed),
    };
    match linked {
        Ok(it) => ui::or_splash((games.of(it.game.kind).figure)(shell, &it, Role::Reader)),
        Err(flaw) => ui::problem(t!("figure-problem"), flaw.explain()),
    }
}

pub(crate) fn show<G: Illustrated>(
    shell: Shell,
    record: Record<G>,
    figure: &Figure,
    role: Role,
) -> Html {
    if let Some(stray) = stray_mark(&record, figure) {
        return ui::problem(t!("figure-problem"), stray);
    }
    let (record, figure) = (Rc::new(record), figure.clone());
    match role {
        Role::Reader => {
            let key = shell.address.to_string();
            html! { <reader::Reader<G> {key} {shell} {record} {figure} /> }
        }
        Role::Writer { draft, from } => {
            html! { <studio::Studio<G> key={draft} {shell} {record} {figure} {draft} {from} /> }
        }
    }
}

/// Explains the first mark on a place that its position does not have.
fn stray_mark<G: Illustrated>(record: &Record<G>, figure: &Figure) -> Option<String> {
    figure.notes().filter(|note| !note.marks.is_empty()).find_map(|note| {
        let places = places_of(&record.replay(note.step, &mut ()));
        let mark = note.marks.iter().find(|mark| ends(mark, &places).is_none())?;
        let keys: Vec<_> = places.iter().map(|place| &*place.key).collect();
        Some(t!("figure-no-place", given = mark, allowed = &keys.join(", ")))
    })
}
