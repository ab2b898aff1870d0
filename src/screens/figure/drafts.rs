//! The list of drafts, and the way in for a figure's file.

use yew::prelude::*;

use crate::screens::Games;
use crate::screens::shelf::{Item, ShelfPage};
use crate::store::export::{self, Text};
use crate::store::figure::drafts;
use crate::store::figure::file::{self, Problem};

pub(super) fn list(games: Games) -> Html {
    let item = move |number| {
        let figure = drafts::read(number)?;
        let game = t!(games.of(figure.game.kind).about.title);
        Some(Item {
            name: figure.headline().map_or_else(|| figure.kind.name(), String::from),
            line: t!("game-described", game = &game, progress = &figure.kind.name()),
            address: drafts::address(number, figure.first()),
        })
    };
    let import = move |text: Result<Text, export::Problem>| {
        let figure = text.map_err(Problem::from).and_then(|text| file::read(&text, &games));
        let figure = figure.map_err(|problem| problem.explain())?;
        Ok(drafts::address(drafts::keep(&figure), figure.first()))
    };
    html! {
        <ShelfPage
            shelf={drafts::SHELF}
            title={t!("drafts")}
            explanation={t!("drafts-explained")}
            item={Callback::from(item)}
            import={Callback::from(import)}
            most_megabytes={file::MOST_MEGABYTES}
        />
    }
}
