//! Whole games for tests, played from a seed.

use tidetable_bots::{Bot, Effort, Luck, Random, Thinking, play_out};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Controller, GameId, Header, Packed, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Game, Next, Record, Step, seeded_draw};

use crate::app::GAMES;
use crate::play::{Playable, new_game};
use crate::store::export::{Problem, Text, read};

fn play<G: Game>(
    setup: G::Setup,
    seed: u64,
    choose: impl Fn(&Record<G>, u32) -> Vec<G::Action>,
) -> Packed {
    let mut header = Header::for_people(G::new(&setup).unwrap().seat_count());
    (header.id, header.started, header.updated) =
        (GameId(seed << 32), 1_800_000_000, 1_800_000_900);
    let mut record = Record::<G>::new(header, setup).unwrap();
    for count in 0.. {
        let bits = seeded_draw(!seed, count);
        let steps = match record.state().next() {
            Next::Choice(_) => choose(&record, bits).into_iter().map(Step::Action).collect(),
            Next::Chance => {
                let bits = seeded_draw(seed, record.chance_count());
                vec![Step::Outcome(record.state().draw(bits).unwrap())]
            }
            Next::Over(_) => break,
        };
        steps.into_iter().for_each(|step| record.play(step, &mut ()).unwrap());
    }
    record.pack()
}

fn at_random<G: Game>(setup: G::Setup, seed: u64) -> Packed {
    play::<G>(setup, seed, |record, bits| {
        let actions: Vec<_> = record.state().actions().collect();
        vec![actions[bits as usize % actions.len()]]
    })
}

/// As long as a real game, which random play is not.
pub(crate) fn by_bots<G: Playable>(setup: G::Setup, seed: u64) -> Packed {
    play::<G>(setup, seed, |record, bits| {
        let mut thinking =
            Thinking { luck: Luck::new(bits.into()), effort: Effort::Low, out_of_time: &|| false };
        tidetable_bots::plan(record, G::SEATING.bot, &mut thinking)
    })
}

pub(crate) fn deep_sea(seed: u64) -> Packed {
    at_random::<DeepSea>(deep_sea::Setup::new(4), seed)
}

pub(crate) fn spill(seed: u64) -> Packed {
    at_random::<Spill>(spill::Setup::new(Difficulty::Easy), seed)
}

/// With an owner's pack of 40 cards, and animals where ours has none.
pub(crate) fn spill_with_pack(seed: u64) -> Packed {
    let mut content = spill::Content::clone(&spill::Pack::default());
    content.cards.resize(40, content.cards[0].clone());
    content.animals.rotate_left(1);
    at_random::<Spill>(spill::Setup::for_pack(&spill::Pack::new(content).unwrap(), 0), seed)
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

/// Reads a file in UTF-8, which is decoded as a browser would.
pub(crate) fn import(file: impl AsRef<[u8]>) -> Result<Vec<Packed>, Problem> {
    let bytes = file.as_ref();
    let text = Text::new(bytes.to_vec(), String::from_utf8_lossy(bytes).into_owned())?;
    read(&text, &GAMES)?.collect()
}

/// A game between bots, with a person named in the first seat. `None` plays at random.
pub(crate) fn played<G: Playable>(
    setup: G::Setup,
    seats: &[Option<Strength>],
    seed: u64,
) -> Record<G> {
    let mut controllers: Vec<_> =
        seats.iter().map(|it| Controller::Bot(it.unwrap_or(Strength::Easy))).collect();
    controllers[0] = Controller::Person;
    let header = Header { players: new_game::players(&controllers), ..Header::for_people(0) };
    let mut record = Record::<G>::new(header, setup).unwrap();
    let mut bots: Vec<Box<dyn Bot<G>>> =
        seats.iter().map(|it| it.map_or_else(|| Box::new(Random) as _, G::bot)).collect();
    play_out(&mut record.start().clone(), &mut bots, seed, |_, step| {
        record.play(step, &mut ()).unwrap()
    });
    record
}
