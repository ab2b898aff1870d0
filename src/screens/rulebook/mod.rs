//! The illustrated rules: beside the table on a wide screen, and in a sheet on a small one.

mod deep_sea;
mod spill;

use tidetable_rules::GameKind;
use tidetable_rules::deep_sea::Variants;
use tidetable_rules::spill::{Specialist, TEAM};
use yew::prelude::*;

use crate::platform::{element, page};
use crate::ui::{Sheet, icon, icon_button, stamp};

/// As in `learn.css`, which makes the room.
const WIDE: &str = "(min-width: 1240px) and (min-height: 660px) and (orientation: landscape)";

/// A game, with what its set-up changes about the rules.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rules {
    DeepSea(Variants),
    Spill([Specialist; TEAM]),
}

impl Rules {
    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::DeepSea(_) => GameKind::DeepSea,
            Self::Spill(_) => GameKind::Spill,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RulebookProps {
    pub(crate) rules: Rules,
    /// The variants, in the words that the menu has for them.
    pub(crate) in_force: Html,
    /// Opens the tutorial, where that is possible.
    pub(crate) learn: Option<Callback<()>>,
    pub(crate) on_close: Callback<()>,
}

#[component]
pub(crate) fn Rulebook(RulebookProps { rules, in_force, learn, on_close }: &RulebookProps) -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        element::pass_focus(".bar *", &[".book .pages"]);
        let listener = page::on_resize(move || redraw.force_update());
        || drop(listener)
    });
    let (particulars, chapters, questions) = match *rules {
        Rules::DeepSea(variants) => {
            (deep_sea::particulars(variants), deep_sea::chapters(variants), deep_sea::QUESTIONS)
        }
        Rules::Spill(team) => (spill::particulars(team), spill::chapters(), spill::QUESTIONS),
    };
    let pages = html! {
        <div class="pages" tabindex="0" role="group" aria-label={t!("rules")}>
            {chapters}
            <section class="particulars"><h3>{t!("rules-in-force")}</h3>{particulars}{in_force.clone()}</section>
            <section><h3>{t!("rules-questions")}</h3>{for questions.map(question)}</section>
            if let Some(learn) = learn {
                <button type="button" class="quiet" onclick={learn.reform(drop)}>{icon("hint")}{t!("rules-learn")}</button>
            }
        </div>
    };
    if !page::matches(WIDE) {
        return html! { <Sheet title={t!("rules")} on_close={on_close.clone()}>{pages}</Sheet> };
    }
    html! {
        <section class="book" aria-label={t!("rules")}>
            <header><h2>{t!("rules")}</h2>{icon_button("close", t!("close"), Some(on_close.clone()))}</header>
            {pages}
        </section>
    }
}

fn question(key: &str) -> Html {
    html! {
        <details>
            <summary>{t!(format!("rules-{key}-question"))}</summary><p>{t!(format!("rules-{key}-answer"))}</p>
        </details>
    }
}

/// The picture is 300 by 76, and says nothing that the text does not.
fn chapter(key: &str, picture: &[Html], text: String, more: Html) -> Html {
    html! {
        <section>
            <svg class="plate" viewBox="0 0 300 76" aria-hidden="true">{for picture.iter().cloned()}</svg>
            <h3>{t!(format!("rules-{key}-title"))}</h3><p>{text}</p>{more}
        </section>
    }
}

/// A symbol from the sprite, halfway down the picture.
fn piece(symbol: &str, class: &'static str, x: f32, size: f32) -> Html {
    html! { <g {class}>{stamp(symbol, (x, 38.0), size, size)}</g> }
}

fn arrow(x: f32) -> Html {
    piece("icon-right", "", x, 18.0)
}

fn caption(class: &'static str, x: f32, y: u8, text: String) -> Html {
    html! { <text {class} x={crate::ui::px(x)} y={y.to_string()}>{text}</text> }
}
