//! The illustrated rules: beside the table on a wide screen, in a sheet on a small one, or as a
//! page of their own.

use tidetable_rules::Record;
use yew::prelude::*;

use crate::platform::{element, page};
use crate::play::new_game;
use crate::store::address::{self, Query};
use crate::table::{Book, TableGame};
use crate::ui::{Sheet, home_link, icon, icon_button, px, stamp, use_listening};

/// As in the styles, which make the room.
const WIDE: &str = "(min-width: 77.5em) and (min-height: 41.25em) and (orientation: landscape)";

pub(crate) fn page<G: TableGame>() -> Html {
    let learn = Callback::from(|()| page::go_to(&address::of_tutorial(G::KIND)));
    let book = Book { in_force: Html::default(), learn: Some(learn), on_close: None };
    let standard = new_game::from_query::<G>(&mut Query::default()).ok();
    let standard = standard.and_then(|game| Record::<G>::unpack(&game).ok());
    html! {
        <main class="page rules-page">
            <header>
                { home_link() }
                <div class="headline"><h1>{ t!(G::ABOUT.title) }</h1></div>
            </header>
            <div class="slate">
                <h2>{ t!("rules") }</h2>
                { standard.map(|record| record.state().rulebook(book)) }
            </div>
        </main>
    }
}

/// A game's own part of its rulebook.
#[derive(PartialEq, Properties)]
pub(crate) struct RulebookProps {
    pub(crate) book: Book,
    pub(crate) chapters: Html,
    /// What this game's set-up changes about the rules.
    #[prop_or_default]
    pub(crate) particulars: Html,
    /// The ids of each question and its answer.
    #[prop_or_default]
    pub(crate) questions: &'static [[&'static str; 2]],
}

#[component]
pub(crate) fn Rulebook(
    RulebookProps { book, chapters, particulars, questions }: &RulebookProps,
) -> Html {
    let Book { in_force, learn, on_close } = book;
    let redraw = use_force_update();
    use_listening(|| page::on_resize(move || redraw.force_update()));
    use_effect_with((), |()| {
        element::pass_focus(".bar *", &[".book .pages"]);
    });
    let pages = html! {
        <div class="pages" tabindex="0" role="group" aria-label={t!("rules")}>
            { chapters.clone() }
            if on_close.is_some() {
                <section class="particulars">
                    <h3>{ t!("rules-in-force") }</h3>
                    { particulars.clone() }
                    { in_force.clone() }
                </section>
            }
            <section>
                <h3>{ t!("rules-questions") }</h3>
                { for questions.iter().map(question) }
            </section>
            if let Some(learn) = learn {
                <button type="button" class="quiet" onclick={learn.reform(drop)}>
                    { icon("hint") }
                    { t!("rules-learn") }
                </button>
            }
        </div>
    };
    let Some(on_close) = on_close else { return pages };
    if !page::matches(WIDE) {
        return html! { <Sheet title={t!("rules")} on_close={on_close.clone()}>{ pages }</Sheet> };
    }
    html! {
        <section class="book" aria-label={t!("rules")}>
            <header>
                <h2>{ t!("rules") }</h2>
                { icon_button("close", t!("close"), Some(on_close.clone())) }
            </header>
            { pages }
        </section>
    }
}

fn question(&[question, answer]: &[&'static str; 2]) -> Html {
    html! { <details><summary>{ t!(question) }</summary><p>{ t!(answer) }</p></details> }
}

/// The picture is 300 by 76, and says nothing that the text does not.
pub(crate) fn chapter(title: String, picture: &[Html], text: String, more: Html) -> Html {
    html! {
        <section>
            <svg class="plate" viewBox="0 0 300 76" aria-hidden="true">
                { for picture.iter().cloned() }
            </svg>
            <h3>{ title }</h3>
            <p>{ text }</p>
            { more }
        </section>
    }
}

/// A symbol from the sprite, halfway down the picture.
pub(crate) fn piece(symbol: &str, class: &'static str, x: f32, size: f32) -> Html {
    html! { <g {class}>{ stamp(symbol, (x, 38.0), size, size) }</g> }
}

pub(crate) fn arrow(x: f32) -> Html {
    piece("icon-right", "", x, 18.0)
}

pub(crate) fn caption(class: &'static str, x: f32, y: u8, text: String) -> Html {
    html! { <text {class} x={px(x)} y={y.to_string()}>{ text }</text> }
}
