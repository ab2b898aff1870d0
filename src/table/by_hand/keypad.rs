//! A pad's keys and its pages' tabs, under a finger and on the keyboard.

use std::rc::Rc;

use yew::prelude::*;

use super::{Key, Page};
use crate::platform::element;
use crate::table::once;
use crate::ui::{Shortcut, segmented, use_shortcuts};

#[derive(PartialEq, Properties)]
pub(super) struct KeypadProps {
    pub(super) pages: Rc<[Page]>,
    /// The record's length, which tells one question from the next.
    pub(super) steps: usize,
}

#[component]
pub(super) fn Keypad(KeypadProps { pages, steps }: &KeypadProps) -> Html {
    // Not state, so that a digit which comes faster than the screen is drawn finds its page open.
    let picked = use_mut_ref(|| None::<(usize, String)>);
    let redraw = use_force_update();
    let open = {
        let (pages, picked) = (pages.clone(), picked.clone());
        // The pick lapses with the page that it was for.
        move || match &*picked.borrow() {
            Some((place, name)) if pages.get(*place).is_some_and(|it| it.name == *name) => *place,
            _ => 0,
        }
    };
    let pick = Callback::from({
        let pages = pages.clone();
        move |place: usize| {
            picked.replace(pages.get(place).map(|page| (place, page.name.clone())));
            redraw.force_update();
        }
    });
    let current = open();
    let press = Callback::from({
        let pages = pages.clone();
        move |place: usize| {
            let key = pages.get(open()).and_then(|page| page.keys.get(place));
            key.and_then(|key| key.press.as_ref()).inspect(|press| press.emit(()));
        }
    });
    let digits = (1..=9).map(|it| Shortcut::new(it.to_string(), press.reform(move |()| it - 1)));
    let tabs = pages.iter().enumerate().filter_map(|(place, page)| {
        Some(Shortcut::new(page.shortcut?.to_ascii_lowercase(), pick.reform(move |()| place)))
    });
    use_shortcuts(digits.chain(tabs).collect());
    use_effect_with((*steps, current), |_| element::pass_focus(".prompt", &[".pad-key:enabled"]));

    let keys = pages.get(current).map_or(&[][..], |page| &page.keys);
    let is_named = keys.iter().all(|key| key.picture == Html::default());
    let names = pages.iter().map(|page| Html::from(page.name.clone())).enumerate();
    // Drawn anew for each question, to wait out a stray tap.
    let row = html! {
        <div
            key={*steps}
            class={classes!("pad-keys", is_named.then_some("named"))}
            data-keys={keys.len().to_string()}
        >
            { for keys.iter().zip(1..).map(|(key, number)| draw(key, number)) }
        </div>
    };
    html! {
        <div class="pad">
            <>{ (pages.len() > 1).then(|| segmented(t!("pad-pages"), names, current, &pick)) }</>
            <>{ row }</>
        </div>
    }
}

fn draw(Key { picture, label, press }: &Key, number: usize) -> Html {
    html! {
        <button
            type="button"
            class="pad-key go"
            disabled={press.is_none()}
            onclick={press.as_ref().map(once)}
            data-step={press.is_some().then_some("")}
            aria-keyshortcuts={(number <= 9).then(|| number.to_string())}
        >
            <span class="picture" aria-hidden="true">{ picture.clone() }</span>
            <span class="label">{ label }</span>
        </button>
    }
}
