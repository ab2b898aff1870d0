//! A picture of the position with a link to play it, for blogs that strip frames.

use tidetable_rules::Record;
use yew::prelude::*;

use super::kinds;
use crate::platform::{self, page, transfer};
use crate::play::{self, new_game};
use crate::store::address::{self, Purpose};
use crate::table::{Roster, Subject, TableGame};
use crate::ui::{CopyField, icon};

#[derive(Clone, PartialEq)]
pub(super) enum Png {
    Drawing,
    /// As a `data:` address.
    Drawn(AttrValue),
    Refused,
}

#[hook]
pub(super) fn use_picture(is_wanted: bool) -> Png {
    let png = use_state(|| Png::Drawing);
    let setter = png.setter();
    use_effect_with((), move |()| {
        if is_wanted {
            platform::spawn(async move {
                setter.set(
                    transfer::picture().await.map_or(Png::Refused, |png| Png::Drawn(png.into())),
                );
            });
        }
    });
    (*png).clone()
}

pub(super) fn view<G: TableGame>(subject: &Subject, png: Png) -> Html {
    let shown = new_game::play_on(&subject.game, subject.at.unwrap_or(0));
    let game = t!(G::ABOUT.title);
    let progress = Record::<G>::unpack(&shown).map(|record| {
        G::ABOUT.progress(&Roster::new(&shown.header.players), play::summary(record.state()))
    });
    let alt = t!(
        "picture-description",
        game = &game,
        progress = &progress.unwrap_or_default(),
        latest = &subject.latest
    );
    let fragment = kinds::position::<G>(subject)
        .unwrap_or_else(|| address::of_record(Purpose::Watch, &subject.game));
    let picture = match png {
        Png::Drawing => Html::default(),
        Png::Refused => html! { <p class="caution">{ t!("picture-refused") }</p> },
        Png::Drawn(png) => html! {
            <>
                <img class="snapshot" src={png.clone()} alt={alt.clone()} />
                <a class="quiet" href={png} download="tidetable.png">
                    { icon("download") }
                    { t!("picture-download") }
                </a>
            </>
        },
    };
    html! {
        <>
            <p>{ t!("picture-explained") }</p>
            { picture }
            <CopyField label={t!("picture-alt")} action={t!("copy-alt")} text={alt} />
            <CopyField
                label={t!("picture-link")}
                action={t!("copy-link")}
                text={page::public_address() + &fragment}
            />
        </>
    }
}
