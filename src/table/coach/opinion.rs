//! Advice from the worker, in words and ready to show.

use std::rc::Rc;

use tidetable_bots::advice::{Advice, Rated};
use tidetable_rules::Game;
use yew::prelude::*;

use super::{CoachWords, because};
use crate::i18n::{self, percent};
use crate::platform::late;
use crate::play::jobs::{Advise, Ratings};
use crate::table::{Roster, use_reply};

/// What the coach thinks of one option.
#[derive(Debug, PartialEq)]
pub(crate) struct Opinion<G: Game> {
    pub(crate) actions: Vec<G::Action>,
    pub(crate) orders: Vec<String>,
    pub(crate) win_percent: u8,
    pub(crate) reason: String,
    pub(crate) is_near_best: bool,
    pub(crate) was_played: bool,
    /// Whether it was played, and is none of the coach's own options.
    pub(crate) is_own: bool,
}

impl<G: Game> Opinion<G> {
    /// A heading for one order, or a numbered list for more.
    pub(crate) fn orders(&self) -> Html {
        match &self.orders[..] {
            [only] => html! { <b class="orders">{ only }</b> },
            all => {
                html! {
                    <ol class="orders">{ for all.iter().map(|it| html! { <li>{it}</li> }) }</ol>
                }
            }
        }
    }
}

/// Best first, and none until the worker has answered.
#[hook]
pub(crate) fn use_opinions<G: CoachWords>(job: Option<Advise<G>>) -> Rc<Vec<Opinion<G>>> {
    let ratings = use_reply(job.clone());
    use_memo((job.zip(ratings), i18n::current()), |(answered, _)| {
        let read =
            |(job, ratings): &(_, Rc<_>)| late::extras(|| read(job, Ratings::clone(ratings)));
        answered.as_ref().and_then(read).unwrap_or_default()
    })
}

fn read<G: CoachWords>(
    Advise { record, played, .. }: &Advise<G>,
    ratings: Ratings<G>,
) -> Vec<Opinion<G>> {
    let game = record.state();
    let mut advice =
        Advice::<G> { options: ratings.options.into_iter().map(Rated::from).collect() };
    let own = ratings.played.filter(|_| advice.place_of(game, &played.0).is_none());
    let is_own = own.is_some();
    own.into_iter().for_each(|own| advice.add(own.into()));
    let played = advice.place_of(game, &played.0);
    let roster = Roster::new(&record.header().players);
    let mut opinions = opinions(game, &advice, &ratings.grounds, played, &roster);
    opinions.iter_mut().for_each(|opinion| opinion.is_own = is_own && opinion.was_played);
    for (opinion, chance) in opinions.iter_mut().zip(ratings.at_this_table) {
        opinion.win_percent = percent(chance);
    }
    opinions
}

pub(crate) fn opinions<G: CoachWords>(
    game: &G,
    advice: &Advice<G>,
    grounds: &G::Grounds,
    played: Option<usize>,
    roster: &Roster,
) -> Vec<Opinion<G>> {
    let opinion = |(place, option): (usize, &Rated<G>)| {
        // The best option has its case made against the next, and the others their plain facts.
        let over = advice.options.get(1).filter(|_| place == 0).map(|next| &next.actions[..]);
        Opinion {
            actions: option.actions.clone(),
            orders: game.orders(&option.actions),
            win_percent: percent(option.chance),
            reason: because(game, grounds, &option.actions, over, roster),
            is_near_best: advice.is_near_best(place),
            was_played: played == Some(place),
            is_own: false,
        }
    };
    advice.options.iter().enumerate().map(opinion).collect()
}
