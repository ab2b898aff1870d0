//! The way back into an unfinished game.

use yew::prelude::*;

use crate::store::address;
use crate::store::saves::Save;
use crate::table::{About, Roster, by_hand};
use crate::ui::thumbnail;

pub(super) fn card(save @ Save { summary, game, .. }: &Save, about: About) -> Html {
    let kind = game.kind.key();
    let progress = about.progress(&Roster::of_save(save), *summary);
    html! {
        <section class="resume slate">
            { thumbnail(kind) }
            <div>
                <h2>{ t!(about.title) }</h2><p>{ progress }</p>{ by_hand::mark(&game.header) }
            </div>
            <a class="go" href={address::of_game(game.header.id)}>{ t!("continue") }</a>
        </section>
    }
}
