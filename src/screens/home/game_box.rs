//! A game's box: its cover, what it is, and the ways into it.

use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::screens::Descriptor;
use crate::store::address;
use crate::ui::icon;

/// There is nothing to `choose` for the game whose form is already showing.
pub(super) fn draw(game: &Descriptor, choose: Option<&Callback<GameKind>>) -> Html {
    let &Descriptor { kind, about, .. } = game;
    let title = format!("box-{}", kind.key());
    let pick = match choose {
        Some(choose) => html! {
            <button
                type="button"
                class="go pick"
                aria-describedby={title.clone()}
                onclick={choose.reform(move |_| kind)}
            >
                { t!("new-game") }
            </button>
        },
        None => html! { <b class="picked">{ icon("check") }{ t!("home-chosen") }</b> },
    };
    html! {
        <section class="box slate">
            <svg
                class="cover"
                viewBox="0 0 356 420"
                preserveAspectRatio="xMidYMin slice"
                aria-hidden="true"
            >
                <use href={format!("#cover-{}", kind.key())} />
            </svg>
            <h2 id={title}>{ t!(about.title) }</h2>
            <p class="blurb">{ t!(about.blurb) }</p>
            <p class="facts">{ t!(about.facts) }</p>
            <div class="box-buttons">
                { pick }
                if game.tutorial.is_some() {
                    <a
                        class="quiet"
                        href={address::of_tutorial(kind)}
                        aria-label={t!("learn-game", game = &t!(about.title))}
                    >
                        { icon("hint") }
                        { t!("learn") }
                    </a>
                }
                <a
                    class="quiet"
                    href={address::of_rulebook(kind)}
                    aria-label={t!("rules-of", game = &t!(about.title))}
                >
                    { t!("rules") }
                </a>
            </div>
        </section>
    }
}
