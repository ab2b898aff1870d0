//! Whole games for tests, played at random from a seed.

use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{GameId, Header, Packed};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Game, Next, Record, Step, seeded_draw};

pub(crate) fn played<G: Game>(setup: G::Setup, seed: u64) -> Packed {
    let mut header = Header::for_people(G::new(&setup).unwrap().seat_count());
    (header.id, header.started, header.updated) =
        (GameId(seed << 32), 1_800_000_000, 1_800_000_900);
    let mut record = Record::<G>::new(header, setup).unwrap();
    for count in 0.. {
        let (game, bits) = (record.state(), seeded_draw(seed, count));
        let step = match game.next() {
            Next::Choice(_) => {
                Step::Action(game.actions().nth(bits as usize % game.actions().count()).unwrap())
            }
            Next::Chance => Step::Outcome(game.draw(bits).unwrap()),
            Next::Over(_) => break,
        };
        record.play(step, &mut ()).unwrap();
    }
    record.pack()
}

pub(crate) fn deep_sea(seed: u64) -> Packed {
    played::<DeepSea>(deep_sea::Setup::new(4), seed)
}

pub(crate) fn spill(seed: u64) -> Packed {
    played::<Spill>(spill::Setup::new(Difficulty::Easy), seed)
}

pub(crate) fn first_steps(game: &Packed, count: usize) -> Packed {
    Packed { steps: game.steps[..count].to_vec(), ..game.clone() }
}

/// Changes, drops, doubles or cuts off some of `bytes`, the same way for the same seed.
pub(crate) fn mutated(bytes: &[u8], seed: u64) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let mut draws = (0..).map(|count| seeded_draw(seed, count) as usize);
    let mut below = |limit: usize| draws.next().unwrap() % limit;
    for _ in 0..=below(3) {
        if bytes.is_empty() {
            break;
        }
        let (at, other) = (below(bytes.len()), below(bytes.len()));
        match below(8) {
            0 => bytes.truncate(at),
            1 => bytes[at] = below(256) as u8,
            2 => _ = bytes.remove(at),
            3 => bytes.insert(at, bytes[at]),
            4 => bytes.swap(at, other),
            _ => bytes[at] ^= 1 << below(3),
        }
    }
    bytes
}
