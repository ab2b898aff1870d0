//! The way back into an unfinished game.

use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::store::address;
use crate::store::saves::Save;
use crate::table::{About, Roster, by_hand};
use crate::ui::thumbnail;

pub(super) fn card(save @ Save { summary, game, .. }: &Save, about: About) -> Html {
    let progress = about.progress(&Roster::of_save(save), *summary);
    slate(game, t!(about.title), progress, address::of_game(game.header.id))
}

pub(super) fn slate(game: &Packed, title: String, progress: String, href: String) -> Html {
    html! {
        <section class="resume slate">
            { thumbnail(game.kind.key()) }
            <div><h2>{ title }</h2><p>{ progress }</p>{ by_hand::mark(&game.header) }</div>
            <a class="go" {href}>{ t!("continue") }</a>
        </section>
    }
}
