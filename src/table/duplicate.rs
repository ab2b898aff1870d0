//! The table of a game whose luck is fixed, and whose first attempt counts.

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::{Prompt, TableGame, View};
use crate::play::Dealer;

/// What a daily game or a challenge adds to its table.
#[derive(Clone, PartialEq)]
pub(crate) struct Duplicate<G: TableGame> {
    pub(crate) dealer: Dealer<G>,
    /// In the place of the game's.
    pub(crate) title: String,
    /// Above the prompt, until the first move.
    pub(crate) terms: Html,
    /// The fragment that takes a game so far to a tab of its own.
    pub(crate) own_tab: Callback<Packed, String>,
    /// Is told of the finished game, and again when its player is named.
    pub(crate) on_over: Callback<Rc<Record<G>>>,
    /// In the place of a rematch.
    pub(crate) ending: Prompt,
}

#[hook]
pub(super) fn use_reporting<G: TableGame>(view: &View<G>) {
    let (record, on_over) = (view.session.record(), view.duplicate().map(|it| it.on_over.clone()));
    let is_due = on_over.is_some() && view.session.is_over();
    use_effect_with(is_due.then(|| Rc::new(record.clone())), move |record| {
        on_over.zip(record.clone()).inspect(|(on_over, record)| on_over.emit(record.clone()));
    });
}
