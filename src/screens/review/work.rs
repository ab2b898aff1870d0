//! Rating a game in the worker, a piece at a time.

use tidetable_bots::Effort;
use tidetable_bots::review::{Detail, Passage, Reviewed, passages};
use tidetable_rules::record::Packed;
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use crate::games::with_game;
use crate::platform;
use crate::play::jobs;

/// A piece ends with the first passage that is finished after this long.
const WORKER_MILLIS: f64 = 120.0;
const PAGE_MILLIS: f64 = 8.0;

/// A passage crosses to the page as this many numbers.
const WIDTH: usize = 6 + 4 * Seat::MAX;

/// The passages of `game` that have been rated so far. A component keeps to one game.
#[hook]
pub(crate) fn use_passages(game: &Packed, with_luck: bool) -> UseStateHandle<Vec<Passage>> {
    let rated = use_state(Vec::new);
    let (game, so_far) = (game.clone(), rated.clone());
    use_effect_with(reach(&rated), move |&from| {
        let add = move |numbers: Vec<f32>| {
            so_far
                .set(so_far.iter().copied().chain(numbers.chunks(WIDTH).map(unflatten)).collect());
        };
        let ticket = (from < game.steps.len()).then(|| jobs::review(&game, from, with_luck, add));
        || drop(ticket)
    });
    rated
}

/// How many steps the passages cover.
pub(crate) fn reach(passages: &[Passage]) -> usize {
    passages.last().map_or(0, |last| last.to)
}

/// In the worker: rates the next piece.
pub(crate) fn rate(
    game: &Packed,
    from: usize,
    with_luck: bool,
    effort: Effort,
) -> Option<Vec<f32>> {
    let (detail, millis) = match effort {
        Effort::Full => (Detail::Full, WORKER_MILLIS),
        Effort::Low => (Detail::Quick, PAGE_MILLIS),
    };
    let detail = if with_luck { detail } else { Detail::ChoicesOnly };
    let deadline = platform::time::millis() + millis;
    with_game!(game.kind, G => Some(piece::<G>(&Record::unpack(game).ok()?, from, detail, deadline)))
}

fn piece<G: Reviewed>(record: &Record<G>, from: usize, detail: Detail, deadline: f64) -> Vec<f32> {
    let mut numbers = Vec::new();
    for passage in passages(record, from, detail) {
        numbers.extend(flatten(&passage));
        if platform::time::millis() > deadline {
            break;
        }
    }
    numbers
}

fn flatten(passage: &Passage) -> Vec<f32> {
    let &Passage { from, to, chapter, seat, before, after, luck, choice, stake, odds } = passage;
    let singles = [from as f32, to as f32, chapter.into(), seat.index() as f32, stake, odds];
    [&singles[..], &before, &after, &luck, &choice].concat()
}

fn unflatten(numbers: &[f32]) -> Passage {
    let mut numbers = numbers.iter().copied();
    let mut next = |_| numbers.next().unwrap_or_default();
    let [from, to, chapter, seat, stake, odds] = std::array::from_fn(&mut next);
    let [before, after, luck, choice] = [(); 4].map(|()| std::array::from_fn(&mut next));
    let (from, to, chapter) = (from as usize, to as usize, chapter as u16);
    let seat = Seat::new(seat as usize).unwrap_or_default();
    Passage { from, to, chapter, seat, before, after, luck, choice, stake, odds }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_crosses_whole() {
        let numbers: Vec<f32> = (0..WIDTH as u8).map(f32::from).collect();
        assert_eq!(flatten(&unflatten(&numbers)), numbers);
    }
}
