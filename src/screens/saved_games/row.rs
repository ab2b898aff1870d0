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
use crate::table::Roster;
use crate::ui::{Download, icon_button, thumbnail};

pub(super) fn row(
    game: &Stored,
    games: Games,
    language: Language,
    delete: &Callback<GameId>,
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
        <li key={id.to_string()} class="saved-game">
            { body }
            { icon_button(
                "bin",
                t!("delete-game", game = &title),
                Some(delete.reform(move |()| id)),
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
    let when = intl::moment(language.key(), game.header.updated);
    let open = if save.summary.status == Status::Over { t!("open-game") } else { t!("continue") };
    let file = Callback::from(move |()| export::file_of(&game, &descriptor.format));
    html! {
        <>
            { thumbnail(kind) }
            <div class="about">
                <h3>{ &title }</h3>
                <p class="players">{ for roster.seats().map(player) }</p>
                <p class="small-print">{ when }</p>
            </div>
            <a class="quiet open" href={address::of_game(id)}>{ open }</a>
            <a class="quiet" href={address::of_replay(id)}>{ t!("replay") }</a>
            <Download label={t!("export")} full_label={t!("export-named", game = &title)} {file} />
        </>
    }
}
