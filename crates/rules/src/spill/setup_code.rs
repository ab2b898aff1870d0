//! The frozen bytes of a set-up. `docs/formats.md` lists them.

use super::{Pack, Position, Quadrant, Setup, Specialist, TEAM, WinCardChoice};
use crate::record::SetupCode;

const NAMED_CARD: u8 = 16;
/// Comes first if a pack follows. No seat and no edition has this byte.
pub(super) const OWN_PACK: u8 = u8::MAX;

/// Any owner's pack comes first. Then a byte a seat (its quadrant in the high half, its specialist
/// in the low), whether the animals are shuffled, the win card's level or the card itself, the
/// track's start, and the track unless it is the first. A game that starts from a position has
/// that position's bytes instead, which are more.
impl SetupCode for Setup {
    fn to_bytes(&self) -> Vec<u8> {
        if let Some(position) = &self.position {
            return position.to_bytes();
        }
        let seats = self.quadrants.iter().zip(self.specialists);
        let card = match self.win_card {
            WinCardChoice::Level(level) => level,
            WinCardChoice::Named(card) => NAMED_CARD + card as u8,
        };
        let mut out = opening(self.own_pack.as_ref());
        out.extend(seats.map(|(quadrant, who)| (quadrant.index() as u8) << 4 | who as u8));
        out.extend([self.shuffled.into(), card, self.track_start]);
        out.extend((self.track > 0).then_some(self.track));
        out
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (own_pack, rest) = after_opening(bytes)?;
        let (seats, rest) = rest.split_first_chunk::<TEAM>()?;
        let (shuffled, card, track_start, track) = match *rest {
            [shuffled @ 0..=1, card, start] => (shuffled == 1, card, start, 0),
            [shuffled @ 0..=1, card, start, track @ 1..=u8::MAX] => {
                (shuffled == 1, card, start, track)
            }
            _ => return Self::at(Position::from_bytes(bytes)?).ok(),
        };
        let pack = own_pack.clone().unwrap_or_default();
        let win_card = match card.checked_sub(NAMED_CARD) {
            Some(place) => WinCardChoice::Named(pack.all_win_cards().nth(place.into())?),
            None => WinCardChoice::Level(card),
        };
        let (mut specialists, mut quadrants) = ([Specialist::Vet; TEAM], Quadrant::ALL);
        for (seat, byte) in seats.iter().enumerate() {
            specialists[seat] = pack.all_specialists().nth((byte & 0xf).into())?;
            quadrants[seat] = Quadrant::new((byte >> 4).into())?;
        }
        let position = None;
        Some(Self {
            specialists,
            quadrants,
            shuffled,
            win_card,
            track,
            track_start,
            own_pack,
            position,
        })
    }
}

/// What comes before a set-up's or a position's own bytes.
pub(super) fn opening(own_pack: Option<&Pack>) -> Vec<u8> {
    let Some(pack) = own_pack.map(Pack::to_bytes) else { return Vec::new() };
    [&[OWN_PACK][..], &(pack.len() as u16).to_be_bytes(), &pack].concat()
}

/// The pack that an [`opening`] holds, and the bytes that follow it.
pub(super) fn after_opening(bytes: &[u8]) -> Option<(Option<Pack>, &[u8])> {
    let &[OWN_PACK, high, low, ref rest @ ..] = bytes else { return Some((None, bytes)) };
    let (pack, rest) = rest.split_at_checked(u16::from_be_bytes([high, low]).into())?;
    Some((Some(Pack::from_bytes(pack)?), rest))
}
