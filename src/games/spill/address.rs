//! The set-up that an address asks for, and the address of a win card.

use tidetable_rules::spill::{Grade, Pack, Setup, Specialist, TEAM, WinCard, WinCardChoice};

use super::draft::Draft;
use super::ladder;
use crate::keyed::Keyed;
use crate::store::address::{Mistake, Query};

/// A game of this card at its own difficulty, with the draft's seats and specialists.
pub(super) fn of_card(card: WinCard, Draft { players, setup, .. }: &Draft) -> String {
    let seats: Vec<_> = players.iter().map(|player| player.controller.key()).collect();
    let usual = ladder::setup_of(card);
    let team = if setup.pack().is_built_in() { setup.specialists } else { usual.specialists };
    let (seats, specialists) = (seats.join(","), team.map(Specialist::key).join(","));
    format!("#/play/spill?card={}&seats={seats}&specialists={specialists}", card.key())
}

pub(super) fn setup_from(query: &mut Query) -> Result<Setup, Mistake> {
    let difficulty = query.one_of("difficulty", &Grade::ALL.map(|it| (it, it.key())))?;
    let card = query.one_of("card", &WinCard::ALL.map(|it| (it, it.key())))?;
    let named = query.list_of("specialists", &Specialist::ALL.map(|it| (it, it.key())))?;

    let mut setup = match (difficulty, card) {
        (None, Some(card)) => ladder::setup_of(card),
        _ => Setup::for_pack(&Pack::default(), difficulty.unwrap_or(Grade::Easy) as usize),
    };
    setup.win_card = card.map_or(setup.win_card, WinCardChoice::Named);
    setup.specialists = team_with(&named.unwrap_or_default())?;
    setup.shuffled = query.switch("shuffle")?;
    Ok(setup)
}

/// Those named, and then the first of the others.
fn team_with(named: &[Specialist]) -> Result<[Specialist; TEAM], Mistake> {
    let parameter = "specialists";
    if named.len() > TEAM {
        return Err(Mistake::Count { parameter, given: named.len(), least: 1, most: TEAM });
    }
    let mut all = Specialist::ALL;
    for (seat, wanted) in named.iter().enumerate() {
        let Some(place) = all[seat..].iter().position(|other| other == wanted) else {
            return Err(Mistake::Twice { parameter, given: wanted.key() });
        };
        all[seat..=seat + place].rotate_right(1);
    }
    Ok(std::array::from_fn(|seat| all[seat]))
}

#[cfg(test)]
mod tests {
    use Specialist::{Captain, Dispatcher, Hazmat, Vet};
    use tidetable_rules::record::Controller;
    use tidetable_rules::spill::{Difficulty, Spill};

    use super::*;
    use crate::play::new_game;

    fn setup(query: &str) -> Result<Setup, Mistake> {
        setup_from(&mut Query::parse(query))
    }

    #[test]
    fn a_card_brings_its_difficulty_unless_one_is_named() {
        assert_eq!(setup(""), Ok(Setup::new(Difficulty::Easy)));
        assert_eq!(setup("card=The-Ark").unwrap().difficulty(), Some(Difficulty::Hard));
        let gentle = setup("card=the-ark&difficulty=easy").unwrap();
        assert_eq!(
            (gentle.win_card, gentle.track_start),
            (WinCardChoice::Named(WinCard::TheArk), 0)
        );
    }

    #[test]
    fn each_difficulty_has_its_address() {
        for grade in Grade::ALL {
            let (pack, asked) = (Pack::default(), format!("difficulty={}", grade.key()));
            let place = pack.difficulty_of(&setup(&asked).unwrap()).unwrap();
            assert_eq!(pack.difficulty(place).label.ours, Some(grade));
        }
    }

    #[test]
    fn a_short_list_of_specialists_is_filled_up() {
        let team = setup("specialists=dispatcher, hazmat").unwrap().specialists;
        assert_eq!(team, [Dispatcher, Hazmat, Vet, Captain]);
    }

    #[test]
    fn fewer_than_four_seats_go_round_again() {
        let people = |query| {
            let game = new_game::from_query::<Spill>(&mut Query::parse(query))?;
            let seats = game.header.players.into_iter();
            Ok(seats.map(|player| player.controller == Controller::Person).collect::<Vec<_>>())
        };
        assert_eq!(people("seats=human"), Ok(vec![true; TEAM]));
        assert_eq!(people("seats=human,easy"), Ok(vec![true, false, true, false]));
        let five = Mistake::Count { parameter: "seats", given: 5, least: 1, most: TEAM };
        assert_eq!(people("seats=bot,bot,bot,bot,bot"), Err(five));
    }

    #[test]
    fn specialists_must_differ_and_fit() {
        let twice = Mistake::Twice { parameter: "specialists", given: "vet" };
        assert_eq!(setup("specialists=vet,captain,vet"), Err(twice));
        let five = setup("specialists=vet,hazmat,captain,biologist,technician");
        assert!(matches!(five, Err(Mistake::Count { given: 5, .. })));
    }
}
