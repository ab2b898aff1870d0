//! Deep Sea's section of "Your record".

use std::cmp::Ordering;
use std::collections::BTreeMap;

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::Controller;
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::screens::stats::{Finished, Opposition, Played, Section, Standing, finished};
use crate::store::player;
use crate::table::Roster;

pub(super) fn section(games: &[Played]) -> Html {
    let (against, best) = (t!("stats-opponents"), t!("stats-best-deep-sea"));
    let games = finished(games, standing);
    Section { against, best, more: head_to_head(&games) }.draw(&games)
}

/// How often the player finished ahead of each named friend, behind them, and level.
fn head_to_head(games: &[Finished<DeepSea>]) -> Html {
    let mut friends = BTreeMap::<_, (String, [u32; 3])>::new();
    for Finished { record, own, .. } in games {
        let (end, players) = (record.state(), &record.header().players);
        for (seat, friend) in end.seats().zip(players).filter(|(seat, _)| !own.contains(seat)) {
            let Some(identity) = player::identity(friend) else { continue };
            let (name, counts) = friends.entry(identity).or_default();
            *name = Roster::new(players).name(seat).to_owned();
            counts[match end.rank(own[0]).cmp(&end.rank(seat)) {
                Ordering::Less => 0,
                Ordering::Greater => 1,
                Ordering::Equal => 2,
            }] += 1;
        }
    }
    let row = |(name, counts): &(String, [u32; 3])| {
        html! {
            <tr><th scope="row">{ name }</th>{ for counts.map(|it| html! { <td>{ it }</td> }) }</tr>
        }
    };
    let headings = [t!("stats-friend"), t!("stats-ahead"), t!("stats-behind"), t!("stats-level")];
    html! {
        if !friends.is_empty() {
            <h3>{ t!("stats-head-to-head") }</h3>
            <table class="head-to-head">
                <thead><tr>{ for headings.map(|heading| html! { <th>{heading}</th> }) }</tr></thead>
                <tbody>{ for friends.values().map(row) }</tbody>
            </table>
        }
    }
}

/// Games are grouped by how many rivals there were, and by the toughest. One that began at a
/// made-up position does not count.
pub(crate) fn standing(record: &Record<DeepSea>, you: Seat) -> Option<Standing> {
    let end = Some(record.state()).filter(|_| record.setup().position.is_none())?;
    let rivals = end.seats().zip(&record.header().players).filter(|&(seat, _)| seat != you);
    let toughest = rivals.map(|(_, rival)| rival.controller).max_by_key(|&it| toughness(it))?;
    let (count, points) = (end.divers().len() - 1, end.score(you));
    let name = match toughest {
        Controller::Person => t!("stats-people", count = count),
        Controller::Bot(strength) => t!("stats-bots", count = count, strength = strength.key()),
    };
    Some(Standing {
        caption: [t!("points", points = points), name.clone()],
        opposition: Opposition { rank: (toughness(toughest), count), name },
        is_won: end.rank(you) == 1,
        merit: (points > 0).then_some(points.into()),
    })
}

/// A person is tougher than any bot.
fn toughness(controller: Controller) -> usize {
    match controller {
        Controller::Bot(strength) => strength as usize,
        Controller::Person => usize::MAX,
    }
}
