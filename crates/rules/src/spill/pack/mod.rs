//! A pack: all that is printed in a box, as data that has been checked.

mod check;
mod code;
mod content;
mod flaw;
pub mod limits;
mod listed;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

pub use content::{Bag, Climate, Content, Grade, Label, Level, Mission, Resource, Role};
pub use flaw::{Field, Flaw, Reason, Shape};
pub use listed::Listed;

use super::{Card, Edition, Member, Sailor, Setup, Specialist, WinCard};

/// [`Content`] that the rules can play. A clone shares it, and so costs next to nothing.
///
/// ```
/// use tidetable_rules::Game;
/// use tidetable_rules::spill::{Content, Pack, Setup, Spill};
///
/// let mut content = Content::clone(&Pack::default());
/// content.bag.oil = 70;
/// let pack = Pack::new(content.clone())?;
/// assert_eq!(Spill::new(&Setup::for_pack(&pack, 0))?.bag(), 74);
///
/// content.specialists[2].ability.reach = 0;
/// assert_eq!(Pack::new(content).map_err(|it| it.place()), Err("specialists[3].reach".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Pack(Held);

#[derive(Clone)]
enum Held {
    BuiltIn(Edition, &'static Content),
    Own(Arc<Content>),
}

impl Pack {
    /// Refused with the first of [`Content::flaws`].
    pub fn new(content: Content) -> Result<Self, Flaw> {
        match content.flaws().into_iter().next() {
            Some(flaw) => Err(flaw),
            None => Ok(Self(Held::Own(content.into()))),
        }
    }

    pub(super) fn built_in(edition: Edition, content: &'static Content) -> Self {
        Self(Held::BuiltIn(edition, content))
    }

    /// The edition that this is the built-in pack of.
    #[inline]
    pub fn edition(&self) -> Option<Edition> {
        match self.0 {
            Held::BuiltIn(edition, _) => Some(edition),
            Held::Own(_) => None,
        }
    }

    #[inline]
    pub fn is_built_in(&self) -> bool {
        self.edition().is_some()
    }

    /// What a record must hold of it: nothing, if its edition already says it.
    pub(super) fn if_own(&self) -> Option<Self> {
        (!self.is_built_in()).then(|| self.clone())
    }

    /// A place that the pack does not have gives its last, here and in the next three.
    #[inline]
    pub fn card(&self, card: Card) -> &Resource {
        at_or_last(&self.cards, card as usize)
    }

    #[inline]
    pub fn win_card(&self, card: WinCard) -> &Mission {
        at_or_last(&self.win_cards, card as usize)
    }

    #[inline]
    pub fn specialist(&self, specialist: Specialist) -> &Role {
        at_or_last(&self.specialists, specialist as usize)
    }

    #[inline]
    pub fn difficulty(&self, place: usize) -> &Level {
        at_or_last(&self.difficulties, place)
    }

    pub fn all_cards(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        Card::PLACES.iter().copied().take(self.cards.len())
    }

    pub fn all_win_cards(&self) -> impl Iterator<Item = WinCard> + Clone + use<> {
        WinCard::PLACES.iter().copied().take(self.win_cards.len())
    }

    pub fn all_specialists(&self) -> impl Iterator<Item = Specialist> + Clone + use<> {
        Specialist::PLACES.iter().copied().take(self.specialists.len())
    }

    #[inline]
    pub fn sailor(&self, member: Member) -> Sailor {
        Sailor::new(member, self.specialist(member.specialist).ability, &self.weather)
    }

    /// The difficulty whose level, track and start a set-up has; `None` for a custom mix.
    pub fn difficulty_of(&self, setup: &Setup) -> Option<usize> {
        let track = &self.difficulty(setup.track.into()).track;
        let chosen = (setup.win_card.level_in(self), track, setup.track_start);
        self.difficulties.iter().position(|it| (it.win_level, &it.track, it.start) == chosen)
    }
}

/// A pack has no empty list.
#[inline]
pub(super) fn at_or_last<T>(list: &[T], place: usize) -> &T {
    &list[place.min(list.len() - 1)]
}

/// The built-in pack that new games are played with.
impl Default for Pack {
    fn default() -> Self {
        Edition::CURRENT.pack()
    }
}

impl Deref for Pack {
    type Target = Content;

    #[inline]
    fn deref(&self) -> &Content {
        match &self.0 {
            Held::BuiltIn(_, content) => content,
            Held::Own(content) => content,
        }
    }
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Held::Own(mine), Held::Own(theirs)) => mine == theirs,
            _ => self.edition() == other.edition(),
        }
    }
}

impl Eq for Pack {}

/// States that are hashed side by side share a pack, so its content would only cost time.
impl Hash for Pack {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.edition().hash(state);
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Held::BuiltIn(edition, _) => edition.fmt(f),
            Held::Own(content) => content.fmt(f),
        }
    }
}
