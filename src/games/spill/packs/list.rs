//! The list of this device's packs.

use tidetable_packs::Json;
use tidetable_rules::spill::{Content, Pack};
use yew::prelude::*;

use super::{flaws, kept};
use crate::games::spill::names;
use crate::platform::page;
use crate::screens::shelf::{Item, ShelfPage};
use crate::store::export::{Problem, Text};
use crate::ui::icon;

const MOST_MEGABYTES: usize = 1;

pub(super) fn list() -> Html {
    html! {
        <ShelfPage
            shelf={kept::SHELF}
            title={t!("packs")}
            explanation={t!("packs-explained")}
            item={Callback::from(item)}
            import={Callback::from(import)}
            most_megabytes={MOST_MEGABYTES}
        >
            <button type="button" class="go" onclick={|_| begin()}>
                { icon("plus") }
                { t!("pack-new") }
            </button>
        </ShelfPage>
    }
}

fn begin() {
    let name = t!("pack-new-name", number = kept::SHELF.numbers().len() + 1);
    let content = Content { name, ..Content::clone(&Pack::default()) };
    page::go_to(&kept::address(kept::SHELF.add(&content.to_json())));
}

fn item(number: u32) -> Option<Item> {
    let content = kept::read(number)?;
    let line = if content.flaws().is_empty() { summary(&content) } else { t!("pack-unfinished") };
    Some(Item { name: names::pack(&content), line, address: kept::address(number) })
}

fn summary(content: &Content) -> String {
    t!(
        "pack-summary",
        cards = content.cards.len(),
        wins = content.win_cards.len(),
        crew = content.specialists.len()
    )
}

fn import(text: Result<Text, Problem>) -> Result<String, String> {
    Ok(kept::address(kept::keep(&*read(text)?)))
}

/// The pack in a file, or why there is none.
pub(super) fn read(text: Result<Text, Problem>) -> Result<Pack, String> {
    let json = text.and_then(|text| text.json()).map_err(|problem| match problem {
        Problem::NotOurs => t!("flaw-not-a-pack"),
        problem => problem.explain(),
    })?;
    Pack::from_json(&json).map_err(|flaw| flaws::in_file(&flaw))
}
