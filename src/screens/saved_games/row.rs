//! One saved game in the list.

use tidetable_rules::record::GameId;
use yew::prelude::*;

use super::download_as_stored;
use crate::i18n::Language;
use crate::keyed::Keyed;
use crate::platform::intl;
use crate::screens::{Descriptor, Games};
use crate::store::saves::{self, Save, Status, Stored};
use crate::store::{address, export};
use crate::table::{Roster, by_hand};
use crate::ui::{Download, at_once, icon_button, thumbnail};

/// With no `delete`, it is the gap that a deleted game has left.
pub(super) fn row(
    game: &Stored,
    games: Games,
    language: Language,
    delete: Option<&Callback<GameId>>,
) -> Html {
    let id = game.id;
    let checked = game.save.clone().and_then(|save| save.checked(&games));
    let (title, body) = match &checked {
        Ok(save) => {
            let descriptor = games.of(save.game.kind);
            let title = descriptor.about.describe(&Roster::of_save(save), save.summary);
            (title.clone(), readable(id, save, descriptor, title, language))
        }
        Err(problem) => (
            t!("save-problem"),
            html! {
                <>
                    <div class="about">
                        <h3>{ t!("save-problem") }</h3>
                        <p>{ saves::explain(*problem) }</p>
                    </div>
                    { download_as_stored(game) }
                </>
            },
        ),
    };
    html! {
        <li
            key={id.to_string()}
            class={if delete.is_some() { "saved-game" } else { "deleted-game" }}
        >
            if delete.is_none() { <p class="gone">{ t!("deleted-game") }</p> }
            { body }
            { icon_button(
                    "bin",
                    t!("delete-game", game = &title),
                    delete.map(|delete| delete.reform(move |()| id)),
                ) }
        </li>
    }
}

fn readable(
    id: GameId,
    save: &Save,
    descriptor: &'static Descriptor,
    title: String,
    language: Language,
) -> Html {
    let (game, kind) = (save.game.clone(), save.game.kind.key());
    let roster = Roster::of_save(save);
    let player = |seat| {
        let label = roster.label(seat);
        html! { <span>{ roster.badge(seat) }<span class="name">{ label }</span></span> }
    };
    let result = descriptor.result.filter(|_| save.summary.status == Status::Over);
    let result = result.and_then(|result| result(&game, &roster));
    let when = intl::moment(language.key(), game.header.updated);
    let open = if save.summary.status == Status::Over { t!("open-game") } else { t!("continue") };
    let make = at_once(move || export::file_of(&game, &descriptor.format));
    html! {
        <>
            { thumbnail(kind) }
            <div class="about">
                <h3>{ &title }</h3>
                if let Some([headline, score]) = result {
                    <p class="outcome"><b>{ headline }</b>{ " " }<span>{ score }</span></p>
                }
                <p
                    class="players"
                >
                    { for roster.seats().map(player) }
                </p>
                <p class="small-print">{ when }</p>
                { by_hand::mark(&save.game.header) }
            </div>
            <a class="quiet open" href={address::of_game(id)}>{ open }</a>
            <a class="quiet" href={address::of_replay(id)}>{ t!("replay") }</a>
            <Download label={t!("export")} full_label={t!("export-named", game = &title)} {make} />
        </>
    }
}
