//! The frozen bytes of a position. `docs/formats.md` lists them.

use super::setup_code::{after_opening, opening};
use super::{Animal, Card, Edition, Laid, Member, Pile, Position, Sector, Sky, Specialist};
use super::{Space, Species, Tally, Weather, WinCard};
use crate::record::SetupCode;

/// Added to the code of a contaminated animal, whose species count from 1.
const CONTAMINATED: u8 = 8;
/// A byte holds this many sectors' dice, or cards' piles, in two bits each with the first lowest.
const PAIRS: usize = 4;
const HOME_BYTES: usize = Space::HOMES / 2;
const PILE_BYTES: usize = Card::ALL.len().div_ceil(PAIRS);
const MORE_ANIMAL_BYTES: usize = (Space::HABITATS - Space::HOMES) / 2;

impl SetupCode for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let mut out = opening(self.own_pack.as_ref());
        out.extend([self.edition.number(), self.win_card as u8]);
        out.extend(self.turn.to_le_bytes());
        out.extend([self.falling, self.points, self.extras, self.pool, self.ability_used.into()]);
        out.extend([self.track, self.removed, self.weather_spent, self.stem]);
        out.extend(self.booms);
        for Member { specialist, ship, sky } in self.team {
            let weather = sky.iter().map(|weather| 1 << weather as u8).sum();
            out.extend([specialist as u8, ship.index() as u8, weather]);
        }
        out.extend(pack(&self.oil, PAIRS));
        let animals = pack(&self.animals.map(|home| home.map_or(0, animal_code)), 2);
        let (homes, more_animals) = animals.split_at(HOME_BYTES);
        out.extend(homes);
        for tally in [self.sick_bay, self.rescued_contaminated] {
            out.extend(pack(&Species::ALL.map(|species| tally[species]), 2));
        }
        for slot in self.cards {
            out.extend(slot.map_or([0; 3], |it| [it.card as u8 + 1, it.line, it.cubes]));
        }
        let piles = pack(&self.piles.map(|pile| pile as u8), PAIRS);
        let (piles, more_piles) = piles.split_at(PILE_BYTES);
        out.extend(piles);
        // What edition 1 has no use for comes last, without any zeros at its end.
        let more = [&[self.track_of], more_animals, more_piles].concat();
        out.extend(&more[..more.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]);
        out
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (own_pack, rest) = after_opening(bytes)?;
        let padded = [rest, &[0; 1 + MORE_ANIMAL_BYTES + Card::PLACES.len() / PAIRS]].concat();
        let mut rest = Reader(&padded);
        let [edition, win_card] = rest.bytes()?;
        let turn = u16::from_le_bytes(rest.bytes()?);
        let [falling, points, extras, pool, ability_used] = rest.bytes()?;
        let [track, removed, weather_spent, stem] = rest.bytes()?;
        let (booms, team, oil) = (rest.bytes()?, rest.each(member)?, rest.packed(PAIRS, Some)?);
        let homes: [u8; HOME_BYTES] = rest.bytes()?;
        let (sick_bay, rescued_contaminated, cards) =
            (rest.tally()?, rest.tally()?, rest.each(slot)?);
        let piles: [u8; PILE_BYTES] = rest.bytes()?;
        let [track_of, more_animals @ ..] = rest.bytes::<{ 1 + MORE_ANIMAL_BYTES }>()?;
        let position = Self {
            own_pack,
            track_of,
            edition: Edition::new(edition)?,
            win_card: nth(WinCard::PLACES, win_card)?,
            turn,
            falling,
            points,
            extras,
            pool,
            ability_used: ability_used == 1,
            track,
            removed,
            weather_spent,
            stem,
            booms,
            team,
            oil,
            animals: Reader(&[&homes[..], &more_animals].concat()).packed(2, animal)?,
            sick_bay,
            rescued_contaminated,
            cards,
            piles: Reader(&[&piles, rest.0].concat()).packed(PAIRS, |it| nth(&Pile::ALL, it))?,
        };
        // Refuses stray bits and bytes, so that a position has just one spelling.
        (position.to_bytes() == bytes).then_some(position)
    }
}

fn nth<T: Copy>(all: &[T], code: u8) -> Option<T> {
    all.get(usize::from(code)).copied()
}

fn animal_code(Animal { species, contaminated }: Animal) -> u8 {
    species as u8 + 1 + u8::from(contaminated) * CONTAMINATED
}

fn animal(code: u8) -> Option<Option<Animal>> {
    let Some(species) = (code % CONTAMINATED).checked_sub(1) else { return Some(None) };
    Some(Some(Animal { species: nth(&Species::ALL, species)?, contaminated: code > CONTAMINATED }))
}

fn member([specialist, ship, weather]: [u8; 3]) -> Option<Member> {
    let kinds = Weather::ALL.into_iter().filter(|&kind| weather >> kind as u8 & 1 == 1);
    Some(Member {
        specialist: nth(Specialist::PLACES, specialist)?,
        ship: Sector::new(ship.into())?,
        sky: kinds.fold(Sky::CLEAR, Sky::with),
    })
}

fn slot([card, line, cubes]: [u8; 3]) -> Option<Option<Laid>> {
    let Some(card) = card.checked_sub(1) else { return Some(None) };
    Some(Some(Laid { card: nth(Card::PLACES, card)?, line, cubes }))
}

/// Puts `per_byte` small numbers in each byte, the first lowest.
fn pack(numbers: &[u8], per_byte: usize) -> Vec<u8> {
    let byte = |chunk: &[u8]| chunk.iter().rev().fold(0, |byte, it| byte << (8 / per_byte) | it);
    numbers.chunks(per_byte).map(byte).collect()
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn each<T, const N: usize>(&mut self, read: fn([u8; 3]) -> Option<T>) -> Option<[T; N]> {
        (0..N).map(|_| read(self.bytes()?)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn packed<T, const N: usize>(
        &mut self,
        per_byte: usize,
        read: fn(u8) -> Option<T>,
    ) -> Option<[T; N]> {
        let (bytes, bits) = (self.0.split_off(..N.div_ceil(per_byte))?, 8 / per_byte);
        let number = |at: usize| bytes[at / per_byte] >> (at % per_byte * bits) & ((1 << bits) - 1);
        (0..N).map(number).map(read).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn tally(&mut self) -> Option<Tally> {
        let counts: [u8; Species::ALL.len()] = self.packed(2, Some)?;
        let mut tally = Tally::default();
        Species::ALL.into_iter().zip(counts).for_each(|(species, count)| tally[species] = count);
        Some(tally)
    }
}
