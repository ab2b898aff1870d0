//! Two turns: the Captain's easy rescues, and then the Hazmat against a spill-out.

use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::spill::Action::{self, EndTurn, Extra, Remove, Rescue, Return};
use tidetable_rules::spill::Specialist::{Biologist, Captain, Hazmat, Vet};
use tidetable_rules::spill::{
    Ability, Card, DICE_A_CUBE, Danger, Depth, Difficulty, EXTRAS_A_TURN, Outcome, Pack, Quadrant,
    Sector, Setup, Spill, TEAM, TURN_POINTS, Weather, WinCard, WinCardChoice,
};

use super::draft::BOT_CREW;
use super::{names, words};
use crate::play::new_game;
use crate::screens::tutorial::{Course, Tutorial};

const SEATS: [Controller; TEAM] = [Controller::Person; TEAM];
/// The card that the learner fills and uses.
const CARD: Card = Card::Volunteers;
/// It is no hindrance to the second turn, which stays in one sector.
const WEATHER: Weather = Weather::RoughSeas;

/// A quadrant and a face.
type Place = (usize, u8);
const PELICAN: Place = (0, 2);
const STRAY_DIE: Place = (0, 4);
const SPILL_OUT: Place = (1, 2);

fn sector((quadrant, face): Place) -> Option<Sector> {
    Quadrant::new(quadrant)?.sector(face)
}

impl Tutorial for Spill {
    fn course() -> Option<Course<Self>> {
        let mut setup = Setup::new(Difficulty::Easy);
        setup.specialists = [Captain, Hazmat, Vet, Biologist];
        setup.win_card = WinCardChoice::Named(WinCard::FirstResponse);
        let mut spill = Course::new(&SEATS, setup)?;
        set_up(&mut spill)?;
        first_turn(&mut spill)?;
        second_turn(&mut spill)?;
        Some(spill)
    }

    fn easy_game() -> Packed {
        new_game::packed::<Self>(new_game::players(&BOT_CREW), &Setup::new(Difficulty::Easy))
    }
}

fn set_up(spill: &mut Course<Spill>) -> Option<()> {
    for face in [PELICAN.1, SPILL_OUT.1, 3, 3] {
        spill.chance(Outcome::Start(face))?;
    }
    for (kept, other) in [
        (CARD, Card::Forecast),
        (Card::Dispersant, Card::Skimmer),
        (Card::Airlift, Card::ReliefWell),
        (Card::CappingStack, Card::Helicopter),
    ] {
        spill.chance(Outcome::Card(kept))?;
        spill.chance(Outcome::Card(other))?;
        spill.act(Action::Keep(kept))?;
    }
    leak(spill, &[SPILL_OUT, SPILL_OUT, STRAY_DIE, (1, 5), (2, 1), (2, 4), (3, 2), (3, 5)])
}

fn leak(spill: &mut Course<Spill>, places: &[Place]) -> Option<()> {
    places.iter().try_for_each(|&place| spill.chance(Outcome::Oil(sector(place)?)))
}

fn first_turn(spill: &mut Course<Spill>) -> Option<()> {
    let (start, oily) = (sector(PELICAN)?, sector(STRAY_DIE)?);
    let name = words::sector(oily);
    spill.explain(t!("lesson-spill-welcome"));
    spill.explain(t!("lesson-spill-goals")).about("goals");
    let rescue = t!("lesson-spill-rescue", points = TURN_POINTS);
    spill.ask(rescue, t!("spill-rescue")).act(Rescue(start.space(Depth::Outer)))?;
    let sail = t!("lesson-spill-sail", sector = &name);
    spill.ask(sail, t!("spill-sail-here")).about("sail").act(Action::Move(oily))?;
    spill.ask(t!("lesson-spill-return"), t!("spill-return")).act(Return(oily))?;
    spill
        .ask(t!("lesson-spill-set"), t!("spill-rescue"))
        .about("goals")
        .act(Rescue(oily.space(Depth::Outer)))?;
    spill.ask(t!("lesson-spill-end-turn"), t!("spill-end-turn")).act(EndTurn)?;
    spill.chance(Outcome::Weather(WEATHER))?;
    leak(spill, &[(3, 4), SPILL_OUT])
}

fn second_turn(spill: &mut Course<Spill>) -> Option<()> {
    let (here, card) = (sector(SPILL_OUT)?, names::card(&Pack::default(), CARD));
    let (plain, hazmat) = (Ability::PLAIN, Hazmat.ability());
    spill.explain(t!("lesson-spill-leak", count = Danger::SPILL_OUTS)).about("dangers");
    spill
        .explain(t!(
            "lesson-spill-weather",
            weather = &words::weather(&Pack::default().weather, WEATHER)
        ))
        .about("weather");
    spill.explain(t!("lesson-spill-sick")).about("dangers");
    let (alike, kinds) = (Danger::SICK_OF_A_KIND, Danger::SICK_KINDS);
    spill.explain(t!("lesson-spill-sick-limit", alike = alike, kinds = kinds)).about("dangers");
    let remove = t!("lesson-spill-remove", cost = plain.remove_cost, less = hazmat.remove_cost);
    spill.ask(remove, t!("spill-remove")).act(Remove(here))?;
    spill.ask(t!("lesson-spill-remove-again"), t!("spill-remove")).act(Remove(here))?;
    spill.ask(t!("lesson-spill-extra", count = EXTRAS_A_TURN), t!("spill-extra")).act(Extra)?;
    spill.ask(t!("lesson-spill-extra-again"), t!("spill-extra")).act(Extra)?;
    let third = t!("lesson-spill-third", count = DICE_A_CUBE);
    spill.ask(third, t!("spill-remove")).act(Remove(here))?;
    let cube = t!("lesson-spill-cube", card = &card);
    spill.ask(cube, card.clone()).act(Action::PlaceCube { slot: 0, line: 0 })?;
    let use_it = t!("lesson-spill-card", card = &card);
    spill.ask(use_it, t!("spill-use")).about("card").act(Action::Use { slot: 0 })?;
    spill.chance(Outcome::Card(Card::FieldClinic))?;
    let oiled = t!("lesson-spill-oiled", cost = hazmat.contaminated_cost);
    spill.ask(oiled, t!("spill-rescue")).act(Rescue(here.space(Depth::Outer)))?;
    spill.explain(t!("lesson-spill-end"));
    Some(())
}
