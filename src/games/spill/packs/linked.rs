//! A pack that came in a link: to look through, to play and to keep.

use std::rc::Rc;

use tidetable_rules::record::{Packed, SetupCode};
use tidetable_rules::spill::{Content, Setup};
use yew::prelude::*;

use super::overview::Overview;
use super::uses::Uses;
use super::{fields, kept};
use crate::keyed::Keyed;
use crate::platform::page;
use crate::table::Shell;
use crate::ui::home_link;

pub(super) fn page(shell: &Shell, game: &Packed) -> Html {
    let pack = Setup::from_bytes(&game.setup).map(|setup| setup.pack()).unwrap_or_default();
    let content = Rc::new(Content::clone(&pack));
    let keep = Callback::from(move |()| page::go_to(&kept::address(kept::keep(&pack))));
    // An embed leaves the reader's own things alone.
    let is_own_page = !shell.embedded;
    // Keyed, since nothing that the overview takes would change with the language.
    html! {
        <main class="page pack" key={shell.language.key()}>
            <header>
                if is_own_page { { home_link() } }
                <div class="headline"><h1>{ t!("pack-linked") }</h1></div>
            </header>
            <Overview content={content.clone()} act={None} />
            <Uses shell={shell.clone()} {content}>
                if is_own_page { { fields::button("download", t!("pack-keep"), Some(keep)) } }
            </Uses>
        </main>
    }
}
