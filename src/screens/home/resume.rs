//! The way back into an unfinished game.

use yew::prelude::*;

use crate::keyed::Keyed;
use crate::store::address;
use crate::store::saves::{self, Save};
use crate::ui::thumbnail;

pub(super) fn card(Save { summary, game, .. }: &Save) -> Html {
    let kind = game.kind.key();
    let progress = saves::progress(game, *summary);
    html! {
        <section class="resume slate">
            {thumbnail(kind)}
            <div><h2>{t!(format!("{kind}-title"))}</h2><p>{progress}</p></div>
            <a class="go" href={address::of_game(game.header.id)}>{t!("continue")}</a>
        </section>
    }
}
