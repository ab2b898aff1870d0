//! A picture of the position with a link to play it, for blogs that strip frames.

use yew::prelude::*;

use super::fields::CopyField;
use super::{Subject, kinds};
use crate::keyed::Keyed;
use crate::platform::{page, transfer};
use crate::store::address::{self, Purpose};
use crate::store::saves::{self, Summary};
use crate::table::new_game;
use crate::ui::icon;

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
            yew::platform::spawn_local(async move {
                setter.set(
                    transfer::picture().await.map_or(Png::Refused, |png| Png::Drawn(png.into())),
                );
            });
        }
    });
    (*png).clone()
}

pub(super) fn view(subject: &Subject, png: Png) -> Html {
    let shown = new_game::play_on(&subject.game, subject.at.unwrap_or(0));
    let game = t!(format!("{}-title", shown.kind.key()));
    let progress = Summary::of(&shown).map(|summary| saves::progress(&shown, summary));
    let alt = t!(
        "picture-description",
        game = &game,
        progress = &progress.unwrap_or_default(),
        latest = &subject.latest
    );
    let fragment = kinds::position(subject)
        .unwrap_or_else(|| address::of_record(Purpose::Watch, &subject.game));
    html! {<>
        <p>{t!("picture-explained")}</p>
        {match png {
            Png::Drawing => Html::default(),
            Png::Refused => html! { <p class="caution">{t!("picture-refused")}</p> },
            Png::Drawn(png) => html! {<>
                <img class="snapshot" src={png.clone()} alt={alt.clone()} />
                <a class="quiet" href={png} download="tidetable.png">{icon("download")}{t!("picture-download")}</a>
            </>},
        }}
        <CopyField label={t!("picture-alt")} action={t!("copy-alt")} text={alt} />
        <CopyField label={t!("picture-link")} action={t!("copy-link")} text={page::public_address() + &fragment} />
    </>}
}
