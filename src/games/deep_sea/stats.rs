//! Deep Sea's section of "Your record".

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::screens::stats::{Opposition, Section, Standing, finished};

pub(super) fn section(games: &[Packed]) -> Html {
    let (against, best) = (t!("stats-opponents"), t!("stats-best-deep-sea"));
    Section { against, best, more: Html::default() }.draw(&finished(games, standing))
}

/// Games are grouped by how many rivals there were, and by the toughest.
pub(crate) fn standing(record: &Record<DeepSea>, you: Seat) -> Option<Standing> {
    let end = record.state();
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
