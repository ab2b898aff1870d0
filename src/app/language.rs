//! Keeps the messages in the language that is wanted.

use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::{self, Language};
use crate::keyed::Keyed;
use crate::platform::{self, boot, page, time};

/// The language whose messages are loaded; `None` until the first is.
#[hook]
pub(super) fn use_language(wanted: Option<Language>) -> Option<Language> {
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    let wanted = wanted.unwrap_or_else(Language::of_browser);
    use_effect_with(wanted, move |&language| {
        // A slow fetch must not undo a later choice.
        let wish = Rc::new(());
        let is_wished = Rc::downgrade(&wish);
        platform::spawn(async move {
            match i18n::fetch(language).await {
                _ if is_wished.strong_count() == 0 => {}
                Some(source) => {
                    i18n::install(language, &source);
                    page::set_root_attribute("lang", language.key());
                    // Reading the messages and drawing with them would make one long task.
                    time::next_task().await;
                    page::remove_splash();
                    setter.set(Some(language));
                }
                None => boot::show_failure(),
            }
        });
        || drop(wish)
    });
    *loaded
}
