//! Advice from the worker, in words and ready to show.

use std::rc::Rc;

use tidetable_bots::advice::{Advice, Rated};
use tidetable_rules::Record;
use tidetable_rules::record::{Packed, StepCode};
use yew::prelude::*;

use super::words::sentences;
use super::{Coached, percent};
use crate::i18n;
use crate::platform::late;
use crate::play::jobs;
use crate::table::Roster;

/// A record that ends at a choice, and the codes of what was played there, if anything was.
#[derive(Clone, PartialEq)]
pub(crate) struct Request {
    pub(crate) game: Packed,
    pub(crate) played: Vec<u8>,
}

/// What the coach thinks of one option.
#[derive(Debug, PartialEq)]
pub(crate) struct Opinion {
    pub(crate) codes: Vec<u8>,
    pub(crate) orders: Vec<String>,
    pub(crate) win_percent: u8,
    pub(crate) reason: String,
    pub(crate) is_near_best: bool,
    pub(crate) was_played: bool,
    /// Whether it was played, and is none of the coach's own options.
    pub(crate) is_own: bool,
}

impl Opinion {
    /// A heading for one order, or a numbered list for more.
    pub(crate) fn orders(&self) -> Html {
        match &self.orders[..] {
            [only] => html! { <b class="orders">{only}</b> },
            all => {
                html! { <ol class="orders">{for all.iter().map(|it| html! { <li>{it}</li> })}</ol> }
            }
        }
    }
}

/// Best first, and none until the worker has answered.
#[hook]
pub(crate) fn use_opinions<G: Coached>(request: Option<Rc<Request>>) -> Rc<Vec<Opinion>> {
    // The worker can advise only once the extras have arrived.
    let request = request.and_then(|request| late::extras(|| request));
    let answered = use_state(|| None);
    let setter = answered.setter();
    use_effect_with(request.clone(), move |request| {
        let ticket = request.clone().map(|request| {
            let asked = request.clone();
            jobs::rate(&request.game, &request.played, move |rated| {
                setter.set(Some((asked, rated)))
            })
        });
        || drop(ticket)
    });
    let answer = (*answered).clone().filter(|(asked, _)| Some(asked) == request.as_ref());
    use_memo((answer, i18n::current()), |(answer, _)| {
        answer
            .as_ref()
            .and_then(|(request, rated)| late::extras(|| read::<G>(request, rated))?)
            .unwrap_or_default()
    })
}

fn read<G: Coached>(request: &Request, rated: &[(Vec<u8>, f32)]) -> Option<Vec<Opinion>> {
    let record = Record::<G>::unpack(&request.game).ok()?;
    let option =
        |(codes, chance): &(Vec<u8>, f32)| Rated { actions: actions::<G>(codes), chance: *chance };
    let mut advice = Advice::<G> { options: rated.iter().map(option).collect() };
    let (game, played) = (record.state(), actions::<G>(&request.played));
    let answer = advice.options.pop_if(|_| !played.is_empty());
    let own = answer.filter(|_| advice.place_of(game, &played).is_none());
    let is_own = own.is_some();
    own.into_iter().for_each(|own| advice.add(own));
    let played = advice.place_of(game, &played);
    let mut opinions = opinions(game, &advice, played, &Roster::new(&record.header().players));
    opinions.iter_mut().for_each(|opinion| opinion.is_own = is_own && opinion.was_played);
    Some(opinions)
}

pub(super) fn opinions<G: Coached>(
    game: &G,
    advice: &Advice<G>,
    played: Option<usize>,
    roster: &Roster,
) -> Vec<Opinion> {
    let opinion = |(place, option): (usize, &Rated<G>)| {
        let reasons = advice.reasons(game, place).into_iter();
        Opinion {
            codes: option.actions.iter().map(|action| action.code()).collect(),
            orders: game.orders(&option.actions),
            win_percent: percent(option.chance),
            reason: sentences(reasons.map(|reason| G::sentence(reason, roster)).collect()),
            is_near_best: advice.is_near_best(place),
            was_played: played == Some(place),
            is_own: false,
        }
    };
    advice.options.iter().enumerate().map(opinion).collect()
}

pub(super) fn actions<G: Coached>(codes: &[u8]) -> Vec<G::Action> {
    codes.iter().copied().filter_map(G::Action::from_code).collect()
}
