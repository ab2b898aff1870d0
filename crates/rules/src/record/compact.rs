//! The compact form: a record as URL-safe text, for storage, links and the worker.
//!
//! `docs/formats.md` gives the layout. The envelope (version, length, checksum) is the same in
//! every version, so that any release can tell cut short from garbled from newer.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{Colour, Controller, GameId, Header, Name, Player, Strength};
use super::{MAX_STEPS, Unreadable, code_of, nibbles, value_of};
use crate::GameKind;

const VERSION: u8 = 1;
/// The version, the length and the checksum.
const ENVELOPE_BYTES: usize = 1 + 2 + 4;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// Under a true checksum, a flag or code that means nothing here was put there by a later release.
const NEWER: Unreadable = Unreadable::NewerFormat(VERSION);

const SEEDED: u8 = 1;
const HINTS_USED: u8 = 2;
const ODDS_SEATS: u8 = 8;
const TAKEN_OVER: u8 = 4;
const BY_HAND: u8 = 16;
/// The setup's length takes two bytes, as it must with a pack in it.
const LONG_SETUP: u8 = 128;

const CONTROLLERS: [(Controller, u8); 4] = [
    (Controller::Person, 0),
    (Controller::Bot(Strength::Easy), 1),
    (Controller::Bot(Strength::Medium), 2),
    (Controller::Bot(Strength::Hard), 3),
];

/// A record of any game, whole but not replayed. `Display` and `FromStr` are its compact form, and
/// [`Record::unpack`](super::Record::unpack) checks it against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub kind: GameKind,
    pub edition: u8,
    pub header: Header,
    pub setup: Vec<u8>,
    /// One [`StepCode`](super::StepCode) each.
    pub steps: Vec<u8>,
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(&self.body()))
    }
}

impl FromStr for Packed {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        Reader(&unseal(text)?).record()
    }
}

impl Packed {
    fn has_long_setup(&self) -> bool {
        self.setup.len() > u8::MAX.into()
    }

    fn body(&self) -> Vec<u8> {
        let Header { id, started, updated, seed: _, hints_used, taken_over, odds_seats, players } =
            &self.header;
        let seed = self.header.dice_seed();
        let flags = (u8::from(seed.is_some()) * SEEDED)
            | (u8::from(self.header.is_by_hand()) * BY_HAND)
            | (u8::from(*hints_used) * HINTS_USED)
            | (u8::from(self.has_long_setup()) * LONG_SETUP)
            | (u8::from(*taken_over) * TAKEN_OVER)
            | (u8::from(odds_seats.is_some()) * ODDS_SEATS);
        let mut out = vec![self.kind.code(), self.edition, flags];
        out.extend(id.0.to_be_bytes());
        out.extend(started.to_be_bytes());
        out.extend(updated.to_be_bytes());
        if let Some(seed) = seed {
            out.extend(seed.to_be_bytes());
        }
        out.extend(odds_seats);
        out.push(players.len() as u8);
        for player in players {
            let controller = code_of(&CONTROLLERS, player.controller).unwrap_or_default();
            out.push((player.colour as u8) << 4 | controller);
            push_counted(&mut out, player.name.as_str().as_bytes());
        }
        out.extend(self.has_long_setup().then_some((self.setup.len() >> 8) as u8));
        push_counted(&mut out, &self.setup);
        out.extend((self.steps.len() as u16).to_be_bytes());
        out.extend(nibbles::pack(&self.steps));
        out
    }
}

fn push_counted(out: &mut Vec<u8>, bytes: &[u8]) {
    out.push(bytes.len() as u8);
    out.extend(bytes);
}

fn seal(body: &[u8]) -> String {
    let mut bytes = vec![VERSION];
    bytes.extend(((body.len() + ENVELOPE_BYTES) as u16).to_be_bytes());
    bytes.extend(body);
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

fn unseal(text: &str) -> Result<Vec<u8>, Unreadable> {
    let decode = |text: &[u8]| URL_SAFE_NO_PAD.decode(text).map_err(|_| Unreadable::Garbled);
    // The first four characters are the version and the length.
    let opening = decode(text.as_bytes().get(..4).ok_or(Unreadable::CutShort)?)?;
    let mut opening = Reader(&opening);
    let version = opening.byte()?;
    let length = usize::from(u16::from_be_bytes(opening.array()?));
    if text.len() < (length * 4).div_ceil(3) {
        // Text that was never a record also claims some length.
        return Err(if version == VERSION { Unreadable::CutShort } else { Unreadable::Garbled });
    }
    let bytes = decode(text.as_bytes())?;
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Garbled)?;
    if bytes.len() != length || CHECKSUM.checksum(sealed) != u32::from_be_bytes(*checksum) {
        return Err(Unreadable::Garbled);
    }
    match (version, sealed.get(3..)) {
        (VERSION, Some(body)) => Ok(body.to_vec()),
        (0 | VERSION, _) => Err(Unreadable::Garbled),
        (newer, _) => Err(Unreadable::NewerFormat(newer)),
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn array<const N: usize>(&mut self) -> Result<[u8; N], Unreadable> {
        let (head, rest) = self.0.split_first_chunk().ok_or(Unreadable::Garbled)?;
        self.0 = rest;
        Ok(*head)
    }

    fn byte(&mut self) -> Result<u8, Unreadable> {
        self.array().map(|[byte]| byte)
    }

    fn counted(&mut self, is_long: bool) -> Result<&'a [u8], Unreadable> {
        let count =
            u16::from_be_bytes([if is_long { self.byte()? } else { 0 }, self.byte()?]).into();
        let (head, rest) = self.0.split_at_checked(count).ok_or(Unreadable::Garbled)?;
        self.0 = rest;
        Ok(head)
    }

    fn record(mut self) -> Result<Packed, Unreadable> {
        let kind = GameKind::from_code(self.byte()?).ok_or(Unreadable::OtherGame)?;
        let edition = self.byte()?;
        let flags = self.byte()?;
        let header = self.header(flags & !LONG_SETUP)?;
        let setup = self.counted(flags & LONG_SETUP != 0)?.to_vec();
        let count = u16::from_be_bytes(self.array()?).into();
        if count > MAX_STEPS {
            return Err(Unreadable::TooLong);
        }
        let steps = nibbles::unpack(self.0, count).ok_or(Unreadable::Garbled)?;
        Ok(Packed { kind, edition, header, setup, steps })
    }

    fn header(&mut self, flags: u8) -> Result<Header, Unreadable> {
        if flags & !(SEEDED | HINTS_USED | TAKEN_OVER | ODDS_SEATS | BY_HAND) != 0 {
            return Err(NEWER);
        }
        let mut header = Header {
            id: GameId(u64::from_be_bytes(self.array()?)),
            started: u32::from_be_bytes(self.array()?),
            updated: u32::from_be_bytes(self.array()?),
            seed: if flags & SEEDED == 0 { None } else { Some(u64::from_be_bytes(self.array()?)) },
            hints_used: flags & HINTS_USED != 0,
            odds_seats: if flags & ODDS_SEATS == 0 { None } else { Some(self.byte()?) },
            taken_over: flags & TAKEN_OVER != 0,
            players: (0..self.byte()?).map(|_| self.player()).collect::<Result<_, _>>()?,
        };
        if flags & BY_HAND != 0 {
            header.set_by_hand(true);
        }
        Ok(header)
    }

    fn player(&mut self) -> Result<Player, Unreadable> {
        let byte = self.byte()?;
        let colour = Colour::ALL.into_iter().find(|&colour| colour as u8 == byte >> 4);
        let name = str::from_utf8(self.counted(false)?).map_err(|_| Unreadable::Garbled)?;
        Ok(Player {
            name: Name::new(name)?,
            colour: colour.ok_or(NEWER)?,
            controller: value_of(&CONTROLLERS, byte & 0xf).ok_or(NEWER)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: usize = 0;
    const FLAGS: usize = 2;
    const PLAYER: usize = 20;

    /// Reads a record that was sealed with one byte of its body replaced.
    fn read_with(at: usize, byte: u8) -> Result<Packed, Unreadable> {
        let (kind, header) = (GameKind::ALL[0], Header::for_people(1));
        let mut body = Packed { kind, edition: 1, header, setup: vec![], steps: vec![] }.body();
        body[at] = byte;
        seal(&body).parse()
    }

    #[test]
    fn an_unknown_game_is_another_game() {
        assert_eq!(read_with(GAME, 200), Err(Unreadable::OtherGame));
    }

    #[test]
    fn an_unknown_flag_is_from_a_newer_release() {
        assert!(read_with(FLAGS, HINTS_USED).unwrap().header.hints_used);
        for flag in [32, 64] {
            assert_eq!(read_with(FLAGS, flag), Err(Unreadable::NewerFormat(1)), "{flag}");
        }
    }

    #[test]
    fn a_long_setup_is_a_flag_and_a_second_byte_of_length() {
        for (length, flags) in [(255, 0), (256, 128), (5000, 128)] {
            let game = Packed { setup: vec![7; length], ..read_with(FLAGS, 0).unwrap() };
            assert_eq!(game.body()[FLAGS], flags);
            assert_eq!(game.to_string().parse(), Ok(game));
        }
    }

    #[test]
    fn real_dice_are_a_flag_with_no_seed() {
        let game = read_with(FLAGS, BY_HAND).unwrap();
        assert!(game.header.is_by_hand());
        assert_eq!(game.body()[FLAGS], 16);
        assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn an_unknown_colour_or_bot_is_from_a_newer_release() {
        for byte in 0..=u8::MAX {
            let is_known = byte >> 4 <= 5 && byte & 0xf <= 3;
            let expected = (!is_known).then_some(Unreadable::NewerFormat(1));
            assert_eq!(read_with(PLAYER, byte).err(), expected, "{byte:#x}");
        }
    }
}
