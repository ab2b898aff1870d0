//! Keeps the messages in the language that is wanted.

use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::{self, Language};
use crate::keyed::Keyed;
use crate::platform::{self, boot, page, time};
use crate::ui::icon_button;
use crate::ui::use_listening;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Loaded {
    /// The language that messages are in.
    pub(super) language: Language,
    /// The one that was wanted, if it could not be had.
    pub(super) failed: Option<Language>,
}

/// `None` until the first language is loaded. Each new `attempt` fetches one that failed again.
#[hook]
pub(super) fn use_language(wanted: Option<Language>, attempt: u32) -> Option<Loaded> {
    let loaded = use_state(|| None);
    let (setter, in_use) = (loaded.setter(), loaded.map(|it: Loaded| it.language));
    use_listening(|| boot::on_part(i18n::add_late_messages));
    let wanted = wanted.unwrap_or_else(Language::of_browser);
    use_effect_with((wanted, attempt), move |_| {
        // A slow fetch must not undo a later choice.
        let wish = Rc::new(());
        let is_wished = Rc::downgrade(&wish);
        platform::spawn(async move {
            let mut fetched = i18n::fetch(wanted).await.map(|source| (wanted, source));
            let failed = fetched.is_none().then_some(wanted);
            if fetched.is_none() && in_use.is_none() && wanted != Language::default() {
                let language = Language::default();
                fetched = i18n::fetch(language).await.map(|source| (language, source));
            }
            match (fetched, in_use) {
                _ if is_wished.strong_count() == 0 => {}
                (Some((language, source)), _) => {
                    i18n::install(language, &source);
                    page::set_root_attribute("lang", language.key());
                    // Reading the messages and drawing with them would make one long task.
                    time::next_task().await;
                    page::remove_splash();
                    setter.set(Some(Loaded { language, failed }));
                }
                (None, Some(language)) => {
                    setter.set(Some(Loaded {
                        language,
                        failed: failed.filter(|&it| it != language),
                    }));
                }
                (None, None) => boot::show_failure(),
            }
        });
        || drop(wish)
    });
    *loaded
}

#[derive(PartialEq, Properties)]
pub(super) struct FailureNoticeProps {
    pub(super) failed: Language,
}

/// Says, until it is closed, that the app opened in another language than was wanted.
#[component]
pub(super) fn FailureNotice(FailureNoticeProps { failed }: &FailureNoticeProps) -> Html {
    let is_closed = use_state(|| false);
    if *is_closed {
        return Html::default();
    }
    html! {
        <aside class="toast slate" role="alert">
            <p>{ t!("language-failed", language = &failed.name()) }</p>
            { icon_button(
                "close",
                t!("close"),
                Some(Callback::from(move |()| is_closed.set(true))),
            ) }
        </aside>
    }
}
