//! The games of `golden/1`, replayed in a build where The Spill has a later edition too.

use crate::deep_sea::{DeepSea, Phase};
use crate::record::Packed;
use crate::spill::{Ending, Spill};
use crate::{Game, Record};

/// The links' games of one kind. The app's tests check that the saves and the export hold the same.
pub(crate) fn games<G: Game>() -> Vec<Record<G>> {
    let links = include_str!("../../../golden/1/links.txt").lines();
    let games = links.map(|link| link.split('/').nth(2).unwrap().parse::<Packed>().unwrap());
    let replay = |packed| {
        let record = Record::<G>::unpack(&packed).unwrap();
        assert_eq!((record.edition(), record.pack()), (1, packed));
        record
    };
    games.filter(|packed| packed.kind == G::KIND).map(replay).collect()
}

#[test]
fn deep_sea_scores_as_it_did() {
    let games = games::<DeepSea>();
    let results = games
        .iter()
        .map(Record::state)
        .map(|game| (game.phase(), game.seats().map(|seat| game.score(seat)).collect::<Vec<_>>()));
    let expected = [(Phase::Over, vec![23, 38, 29, 32]), (Phase::Search, vec![0, 0])];
    assert_eq!(results.collect::<Vec<_>>(), expected);
}

#[test]
fn the_spill_ends_as_it_did() {
    let games = games::<Spill>();
    let results = games.iter().map(Record::state).map(|game| {
        let counts = [game.removed(), game.rescued().total(), game.sick_bay().total(), game.bag()];
        (game.ending(), game.turn(), counts)
    });
    assert_eq!(results.collect::<Vec<_>>(), [(Some(Ending::Goals), 14, [9, 18, 5, 24])]);
}
