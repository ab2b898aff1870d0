//! The frozen bytes of a position, which follow those of its setup. `docs/formats.md` lists them.

use super::{Heading, Level, Place, Position, Stance, Tile, Treasure, Value};
use crate::Seat;

/// A treasure's chips are the digits of a number in this base, the bottom one lowest.
const BASE: u8 = 5;
const ABOARD: u8 = 255;
/// Added to the depth of a diver who has turned back.
const RETURNING: u8 = 128;

impl Position {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let last_aboard = self.last_aboard.map_or(0, |seat| seat.index() as u8 + 1);
        out.extend([
            self.dive,
            self.air,
            self.seat.index() as u8,
            self.has_swum.into(),
            last_aboard,
        ]);
        write_list(out, self.path.iter().map(|tile| tile.treasure().map_or(0, treasure_code)));
        for diver in &self.divers {
            out.push(match (diver.place, diver.heading) {
                (Place::Waiting, _) => 0,
                (Place::Water(depth), Heading::Down) => depth,
                (Place::Water(depth), Heading::Up) => depth | RETURNING,
                (Place::Aboard, _) => ABOARD,
            });
            write_list(out, diver.hand.iter().copied().map(treasure_code));
            write_list(out, diver.banked.iter().map(|value| value.points()));
        }
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (&[dive, air, seat, has_swum @ 0..=1, last_aboard], mut rest) =
            bytes.split_first_chunk()?
        else {
            return None;
        };
        let tile = |code| {
            if code == 0 { Some(Tile::Blank) } else { treasure_of(code).map(Tile::Treasure) }
        };
        let path = read_list(&mut rest, tile)?;
        let mut divers = Vec::new();
        while let Some(&code) = rest.split_off_first() {
            let (place, heading) = match code {
                0 => (Place::Waiting, Heading::Down),
                ABOARD => (Place::Aboard, Heading::Up),
                RETURNING.. => (Place::Water(code - RETURNING), Heading::Up),
                depth => (Place::Water(depth), Heading::Down),
            };
            let hand = read_list(&mut rest, treasure_of)?;
            divers.push(Stance { place, heading, hand, banked: read_list(&mut rest, Value::new)? });
        }
        let last_aboard = match last_aboard.checked_sub(1) {
            Some(index) => Some(Seat::new(index.into())?),
            None => None,
        };
        let seat = Seat::new(seat.into())?;
        Some(Self { dive, air, seat, has_swum: has_swum == 1, last_aboard, path, divers })
    }
}

fn write_list(out: &mut Vec<u8>, codes: impl ExactSizeIterator<Item = u8>) {
    out.push(codes.len() as u8);
    out.extend(codes);
}

fn read_list<T>(bytes: &mut &[u8], item: fn(u8) -> Option<T>) -> Option<Vec<T>> {
    let count = usize::from(*bytes.split_off_first()?);
    bytes.split_off(..count)?.iter().copied().map(item).collect()
}

fn treasure_code(treasure: Treasure) -> u8 {
    treasure.chips().zip([1, BASE, BASE * BASE]).map(|(chip, unit)| chip.number() * unit).sum()
}

fn treasure_of(code: u8) -> Option<Treasure> {
    let digits = [code % BASE, code / BASE % BASE, code / BASE / BASE];
    let treasure = Treasure::stack(digits.into_iter().map_while(Level::from_number))?;
    (treasure_code(treasure) == code).then_some(treasure)
}
