//! Sets a reader's answer against the book's.

use tidetable_book::Entry;
use tidetable_bots::advice::{Advice, Advise, Rated, after, rate};
use tidetable_rules::Next;

/// An option that the book does not list is good enough if it gives up no more than this share of
/// the answer's lead over the natural choice.
const SLACK: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Answer,
    /// Another way to do as well.
    AsGood,
    Weaker,
}

#[derive(Debug, PartialEq)]
pub(super) struct Judgement<G: Advise> {
    pub(super) finding: Finding,
    pub(super) answer: Rated<G>,
    /// What the reader played if it was weaker, and else the choice that tempts.
    pub(super) foil: Rated<G>,
    /// What the reader played, if it is neither of those.
    pub(super) own: Option<Rated<G>>,
    /// Whether the book has no win chance for what they played.
    pub(super) is_estimated: bool,
}

impl<G: Advise> Judgement<G> {
    /// `None` if the entry or the answer does not fit the game.
    pub(super) fn of(game: &G, entry: &Entry, played: &[G::Action]) -> Option<Self> {
        let rated =
            |it: &tidetable_book::Choice| Rated { actions: it.actions::<G>(), chance: it.win };
        let listed = Advice { options: entry.choices.iter().map(rated).collect() };
        let [answer, natural] = listed.options.first_chunk()?.clone();
        let place = listed.place_of(game, played);
        let (finding, foil, own) = match place {
            Some(0) => (Finding::Answer, natural, None),
            Some(place) => (Finding::Weaker, listed.options[place].clone(), None),
            None => match weigh(game, &answer, &natural, played)? {
                (own, true) => (Finding::AsGood, natural, Some(own)),
                (own, false) => (Finding::Weaker, own, None),
            },
        };
        Some(Self { finding, answer, foil, own, is_estimated: place.is_none() })
    }
}

/// Rates what was `played` by how far the coach puts it from the answer, so that its figure can
/// stand beside the book's. Also says whether it is good enough.
fn weigh<G: Advise>(
    game: &G,
    answer: &Rated<G>,
    natural: &Rated<G>,
    played: &[G::Action],
) -> Option<(Rated<G>, bool)> {
    let estimate = |actions: &[G::Action]| Some(rate(game, actions.to_vec())?.chance);
    let (best, own) = (estimate(&answer.actions)?, estimate(played)?);
    // A later coach may see less between the two than the book did.
    let lead = (answer.chance - natural.chance).min(best - estimate(&natural.actions)?);
    let is_over = matches!(after(game, played)?.next(), Next::Over(_));
    let chance = if is_over { own } else { (answer.chance + own - best).clamp(0.01, 0.99) };
    Some((Rated { actions: played.to_vec(), chance }, best - own <= SLACK * lead.max(0.0)))
}
