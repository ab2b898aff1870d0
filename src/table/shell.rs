//! What the app lends to every screen.

use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::Sharing;
use crate::i18n::Language;
use crate::platform::page;
use crate::store::address::{self, Bench};
use crate::store::saves::Series;
use crate::store::settings::Settings;
use crate::ui::SoundSwitch;

/// It is made anew whenever the language changes or late code arrives, so that whatever takes it is
/// drawn again.
#[derive(Clone, PartialEq)]
pub(crate) struct Shell {
    /// The address that led to this screen, to key it by. The page's own may have moved on already.
    pub(crate) address: AttrValue,
    /// The settings in force.
    pub(crate) settings: Settings,
    /// The part of them that came with this game's address.
    pub(crate) from_address: Settings,
    pub(crate) embedded: bool,
    /// The language that messages are now in.
    pub(crate) language: Language,
    /// The one that is wanted, if it could not be loaded.
    pub(crate) failed_language: Option<Language>,
    pub(crate) sound: SoundSwitch,
    /// Stores whichever settings are given.
    pub(crate) change: Callback<Settings>,
    /// Starts a game as `start` does, as the next of a series.
    pub(crate) rematch: Callback<(Packed, Series)>,
    /// Gives a game an id, saves it and opens it.
    pub(crate) start: Callback<Packed>,
    /// Goes back to the game that an embed's was played on from, if there is one.
    pub(crate) earlier: Option<Callback<()>>,
    /// Opens a finished game's review over this screen, if its game has reviews.
    pub(crate) review: Option<Callback<Packed>>,
    /// Opens the tutorial without leaving this address, if this screen's game has one.
    pub(crate) learn: Option<Callback<()>>,
    /// Stands in for a table's link home, where a screen has somewhere nearer to go back to.
    pub(crate) exit: Option<Html>,
    /// Those that this screen's game has.
    pub(crate) benches: Vec<Bench>,
    /// Draws the share dialog.
    pub(crate) share: Callback<(Shell, Sharing), Html>,
}

impl Shell {
    /// Changes the address in place, and keeps the settings that came with it.
    pub(crate) fn readdress(&self, fragment: String) {
        let embed = self.embedded.then(|| "embed=1".to_owned());
        let kept = [self.from_address.to_text()].into_iter().chain(embed);
        page::replace_with(&address::with_parameters(fragment, kept));
    }

    pub(crate) fn share_dialog(&self, sharing: Sharing) -> Html {
        self.share.emit((self.clone(), sharing))
    }
}
