//! Passing a pack on: as a link, a file, or an embedded game.

use std::rc::Rc;

use tidetable_packs::Json;
use tidetable_rules::record::Packed;
use tidetable_rules::spill::{Content, Pack, Setup, Spill};
use yew::prelude::*;

use crate::games::spill::draft::{ALL_FOUR, BOT_CREW};
use crate::games::spill::names;
use crate::games::spill::setup::SetupForm;
use crate::i18n::Language;
use crate::play::new_game;
use crate::store::address::{self, Purpose};
use crate::table::Way;
use crate::table::publish::{self, EmbedMaker};
use crate::ui::{Download, Sheet, at_once};

/// It is that of a game not yet begun, so that it is read and checked as every link is.
pub(in crate::games::spill) fn address_of(pack: &Pack) -> String {
    let game = new_game::packed::<Spill>(new_game::players(&ALL_FOUR), &Setup::for_pack(pack, 0));
    address::of_record(Purpose::Pack, &game)
}

#[derive(PartialEq, Properties)]
pub(super) struct ShareProps {
    pub(super) language: Language,
    pub(super) content: Rc<Content>,
    /// `None` while it is impossible, when there is only its file.
    pub(super) pack: Option<Pack>,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn Share(ShareProps { language, content, pack, on_close }: &ShareProps) -> Html {
    let way = use_state(|| Way::Link);
    let exported = content.clone();
    let make = at_once(move || ("tidetable-spill-pack.json".to_owned(), exported.to_json()));
    let file = html! { <Download label={t!("export-game")} {make} /> };
    let body = match (pack.clone(), *way) {
        (None, _) => html! { <><p>{ t!("pack-share-unfinished") }</p>{ file }</> },
        (Some(pack), Way::Embed) => html! { <Embed language={*language} {pack} /> },
        (Some(pack), _) => html! {
            <><p>{ t!("pack-share-explained") }</p>{ publish::link(&address_of(&pack)) }{ file }</>
        },
    };
    html! {
        <Sheet title={t!("share")} on_close={on_close.clone()}>
            if pack.is_some() {
                { publish::ways(&[Way::Link, Way::Embed], &way) }
                { publish::if_private() }
            }
            { body }
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
struct EmbedProps {
    language: Language,
    pack: Pack,
}

#[component]
fn Embed(EmbedProps { language, pack }: &EmbedProps) -> Html {
    let game = use_state(|| {
        new_game::packed::<Spill>(new_game::players(&BOT_CREW), &Setup::for_pack(pack, 0))
    });
    let address = address::of_record(Purpose::Position, &game);
    // Each reader is dealt their own cards.
    let start = Callback::from(move |new: Packed| game.set(Packed { steps: Vec::new(), ..new }));
    html! {
        <EmbedMaker
            language={*language}
            opened={Callback::from(move |()| address.clone())}
            title={t!("embed-new-title", game = &names::pack(pack))}
        >
            <p>{ t!("embed-new-explained") }</p>
            <details class="setup">
                <summary>{ t!("embed-change-setup") }</summary>
                <SetupForm {start} pack={pack.clone()} />
            </details>
        </EmbedMaker>
    }
}
