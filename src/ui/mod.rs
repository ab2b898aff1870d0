//! Controls and pictures that every screen uses.

pub(crate) mod arrow;
pub(crate) mod chart;
mod controls;
mod listening;
mod loading;
mod memo;
mod mute;
mod sheet;
mod shortcuts;
mod transfer;
mod update;

pub(crate) use controls::{
    home_link, icon_button, numbered_select, segmented, select, switch, written,
};
pub(crate) use listening::use_listening;
pub(crate) use loading::{or_splash, use_arrivals};
pub(crate) use memo::memo;
pub(crate) use mute::{SoundSwitch, use_sound_switch};
pub(crate) use sheet::{Sheet, use_back_for_sheets};
pub(crate) use shortcuts::{Shortcut, ShortcutSwitch, use_shortcuts};
pub(crate) use transfer::{CopyField, Download, File, SendButton, at_once};
pub(crate) use update::{UpdateOffer, use_offline_news};
use yew::prelude::*;

use crate::platform::element::{Size, SizeWatch};
use crate::platform::page;
use crate::platform::time::Timeout;

/// A decorative symbol from the sprite, sized by its class.
pub(crate) fn art(class: &'static str, symbol: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{symbol}")} /></svg> }
}

pub(crate) fn icon(name: &str) -> Html {
    art("icon", &format!("icon-{name}"))
}

/// A square cut from the cover of the game with this key.
pub(crate) fn thumbnail(game: &str) -> Html {
    html! {
        <svg class="thumb" viewBox="0 20 356 356" aria-hidden="true">
            <use href={format!("#cover-{game}")} width="356" height="420" />
        </svg>
    }
}

/// A symbol from the sprite inside a drawing, centred on a point.
pub(crate) fn stamp(symbol: &str, (x, y): (f32, f32), width: f32, height: f32) -> Html {
    html! {
        <use
            href={format!("#{symbol}")}
            x={px(x - width / 2.0)}
            y={px(y - height / 2.0)}
            width={px(width)}
            height={px(height)}
        />
    }
}

/// A win's moment: these symbols float up over the board, once.
pub(crate) fn cheer(symbols: &[&'static str]) -> Html {
    let float = |(&symbol, number): (&&'static str, u32)| {
        let style = format!("--x:{};--wait:{}", number * 37 % 95, number * 5 % 7);
        html! { <svg class={symbol} {style}><use href={format!("#{symbol}")} /></svg> }
    };
    html! {
        <div class="cheer" aria-hidden="true">
            { for symbols.iter().cycle().zip(0..18).map(float) }
        </div>
    }
}

/// A length for a drawing, to a tenth. Whole numbers are written several times faster than floats.
pub(crate) fn px(length: f32) -> String {
    let tenths = (length * 10.0).round() as i32;
    let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
    match size % 10 {
        0 => format!("{sign}{}", size / 10),
        tenth => format!("{sign}{}.{tenth}", size / 10),
    }
}

/// An inline style that puts a piece at a point, so that a transition can carry it to the next.
pub(crate) fn place((x, y): (f32, f32)) -> String {
    format!("transform:translate({}px,{}px)", px(x), px(y))
}

/// The same for a square box, which the styles centre on the point.
pub(crate) fn sized(size: f32, centre: (f32, f32)) -> String {
    format!("{};--size:{}px", place(centre), px(size))
}

/// The size of an element, while it has one.
#[hook]
pub(crate) fn use_size(node: &NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = SizeWatch::new(node, move |size| {
            // Nothing in a hidden frame has one.
            setter.set(Some(size).filter(|size| size.width > 0.0 && size.height > 0.0));
        });
        || drop(watch)
    });
    *size
}

/// False at first, so that a heavy screen can be drawn in two short tasks.
#[hook]
pub(crate) fn use_second_pass() -> bool {
    let is_due = use_state(|| false);
    let setter = is_due.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(0, move || setter.set(true));
        || drop(timer)
    });
    *is_due
}

/// A whole screen that says what went wrong, with the way home.
pub(crate) fn problem(title: String, cause: String) -> Html {
    problem_with(title, cause, None)
}

/// A whole screen for a game that another tab has taken.
pub(crate) fn displaced(take_back: Callback<()>) -> Html {
    problem_with_button(t!("elsewhere"), t!("elsewhere-explained"), t!("play-here"), take_back)
}

pub(crate) fn problem_with_button(
    title: String,
    cause: String,
    label: String,
    press: Callback<()>,
) -> Html {
    let button =
        html! { <button type="button" class="go" onclick={press.reform(drop)}>{ label }</button> };
    problem_with(title, cause, Some(button))
}

/// A problem, with something else to do about it.
pub(crate) fn problem_with(title: String, cause: String, remedy: Option<Html>) -> Html {
    // A frame must not add to the history of the page round it.
    let target = page::is_framed().then_some("_blank");
    let home = if page::is_framed() { page::own_address() } else { Some(String::new()) };
    let class = if remedy.is_some() { "quiet" } else { "go" };
    html! {
        <main class="message">
            <div class="slate" role="alert">
                <h1>{ title }</h1>
                <p>{ cause }</p>
                { remedy }
                if let Some(app) = home {
                    <a {class} href={app + page::HOME} {target}>{ t!("go-home") }</a>
                }
            </div>
        </main>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_length_is_written_to_a_tenth() {
        let written = [12.0, 0.04, -0.26, -7.0, 1049.96, 1.77].map(super::px);
        assert_eq!(written, ["12", "0", "-0.3", "-7", "1050", "1.8"]);
    }
}
