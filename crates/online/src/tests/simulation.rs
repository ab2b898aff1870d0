//! Whole games over a bad network, with devices that restart, sleep, move and leave, and a cheat.

use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Record, Seat};

use super::forgeries::{KINDS, forgery, message, post_of, sealed, sways};
use super::network::{Network, TICK};
use super::{DAWN, Luck, copy, is_due, name, play_turn, step};
use crate::invite::Cargo;
use crate::relays::MAX_BYTES;
use crate::{Millis, News, Options, Place, Room, Shared, Stage};

const HOUR: Millis = 3_600_000;

/// What the games met with, so that a simulation that tries nothing cannot pass.
#[derive(Debug, Default)]
struct Tally {
    games: usize,
    turns: usize,
    restarts: usize,
    moves: usize,
    farewells: usize,
    stand_ins: usize,
    crossings: usize,
    forgeries: usize,
    doubled_turns: usize,
    longest_message: usize,
}

struct Simulation<'a, G: Shared> {
    network: Network<G>,
    luck: Luck,
    cheat: usize,
    /// Messages for the cheat to replay.
    overheard: Vec<String>,
    tally: &'a mut Tally,
}

impl<G: Shared> Simulation<'_, G> {
    fn run(seed: u64, setup: fn(&mut Luck) -> G::Setup, tally: &mut Tally) {
        let mut luck = Luck::new(seed);
        let setup = setup(&mut luck);
        let seats = G::new(&setup).unwrap().seat_count();
        let game = Record::<G>::new(Header::for_people(seats), setup).unwrap();
        let mut network = Network::new(!seed, 1 + luck.below(4));
        network.is_rough = true;
        let time_limit = (!luck.one_in(3)).then_some(30);
        network.host(&game, &[Seat::FIRST], Options { time_limit, ..Options::default() });
        // Those for whom there is no seat watch.
        for _ in 0..1 + luck.below(5) {
            network.join(&vec![name("Guest"); 1 + usize::from(luck.one_in(4))]);
        }
        let cheat = luck.below(network.devices.len());
        let mut it = Simulation { network, luck, cheat, overheard: Vec::new(), tally };
        while !it.is_settled() {
            assert!(it.network.now < DAWN + 6 * HOUR, "game {seed} is stuck: {}", it.describe());
            it.tick();
        }
        it.tally.games += 1;
        it.tally.longest_message = it.tally.longest_message.max(it.network.longest_message);
    }

    /// Whether every honest device has the same finished record.
    fn is_settled(&self) -> bool {
        let mut honest = self.network.rooms().enumerate().filter(|&(it, _)| it != self.cheat);
        let first = self.network.room(usize::from(self.cheat == 0)).record();
        honest.all(|(_, room)| room.stage() == Stage::Over && room.record() == first)
    }

    fn describe(&self) -> String {
        let line = |room: &Room<G>| {
            let turns = room.laid_open().1.map(|table| table.log.turns.iter().rev().take(3));
            let last: Vec<_> = turns.into_iter().flatten().collect();
            format!(
                "\n{:?} after {}: {last:?}",
                (room.stage(), room.awaited()),
                room.sealed_steps()
            )
        };
        format!("{} cheats{}", self.cheat, self.network.rooms().map(line).collect::<String>())
    }

    fn tick(&mut self) {
        self.network.pass(TICK);
        self.upset_a_relay();
        for device in 0..self.network.devices.len() {
            self.upset(device);
            if device == self.cheat {
                self.cheat();
            }
            self.act(device);
        }
    }

    fn upset_a_relay(&mut self) {
        let count = self.network.relays.len();
        let relay = &mut self.network.relays[self.luck.below(count)];
        match self.luck.below(500) {
            0 => relay.events.clear(),
            1 => relay.is_down = true,
            2 => relay.is_hollow = true,
            3 => relay.refusal = Some("rate-limited: slow down"),
            4..40 => (relay.is_down, relay.is_hollow, relay.refusal) = (false, false, None),
            _ => {}
        }
    }

    fn upset(&mut self, device: usize) {
        let (room, now) = (self.network.room(device), self.network.now);
        match self.luck.below(3_000) {
            0..8 => {
                self.tally.restarts += 1;
                self.network.replace(device, copy(room, now));
            }
            8 if room.is_delivered() && !room.has_left() => {
                let Some(link) = room.seat_link() else { return };
                self.tally.moves += 1;
                self.network.replace(device, Room::enter(self.luck.seed(), &link, now));
            }
            9 if device != 0 && room.stage() == Stage::Playing && self.luck.one_in(2) => {
                self.tally.farewells += usize::from(room.seat_link().is_some());
                self.network.with(device, Room::leave);
            }
            10..14 => self.network.devices[device].cut_off = u8::MAX,
            14..20 => self.network.devices[device].cut_off = self.luck.below(256) as u8,
            20..70 => self.network.devices[device].cut_off = 0,
            _ => {}
        }
    }

    fn act(&mut self, device: usize) {
        let (luck, tally, guests) = (&mut self.luck, &mut *self.tally, self.network.devices.len());
        self.network.with(device, |room, now| {
            let seated = room.places().iter().filter(|&&place| place == Place::Elsewhere).count();
            let is_full = seated + 1 >= guests.min(room.places().len());
            if room.stage() == Stage::Lobby && seated > 0 && (is_full || luck.one_in(40)) {
                room.start(Strength::Easy, now);
            }
            room.attend(now);
            if room.may_stand_in(now) && luck.one_in(4) {
                tally.stand_ins += 1;
                room.stand_in(now);
            }
            let sealed = room.sealed_steps();
            while is_due(room) && room.sealed_steps() == sealed && !luck.one_in(12) {
                step(room, luck, now);
                if luck.one_in(20) {
                    room.undo(room.record().unwrap().steps().len() - 1);
                }
            }
            tally.turns += usize::from(room.sealed_steps() != sealed);
            let is_crossing = |news: &&News| matches!(news, News::Crossed(..));
            tally.crossings += room.take_news().iter().filter(is_crossing).count();
        });
    }

    fn cheat(&mut self) {
        let (room, now) = (self.network.room(self.cheat), self.network.now);
        let invite = room.invite().clone();
        let victim = self.luck.below(self.network.devices.len());
        let latest = |room: &Room<G>| match room.turn_link()?.cargo {
            Cargo::Turn(event) => Some(message(&event, &invite)),
            _ => None,
        };
        let (text, may_sway) = match self.luck.below(30) {
            0..3 => {
                let Some(log) = forgery(self.luck.below(KINDS), room, &mut self.luck) else {
                    return;
                };
                self.tally.forgeries += 1;
                (message(&sealed(&post_of(log), &invite, now), &invite), false)
            }
            3 => return self.overheard.extend(latest(self.network.room(victim))),
            4 if !self.overheard.is_empty() => {
                (self.overheard[self.luck.below(self.overheard.len())].clone(), true)
            }
            // It plays its turn for one device, and will play it another way for the rest.
            5..9 if is_due(room) && victim != self.cheat => {
                let mut twin = copy(room, now);
                play_turn(&mut twin, &mut self.luck, now);
                twin.poll(now);
                self.tally.doubled_turns += 1;
                (latest(&twin).unwrap(), true)
            }
            _ => return,
        };
        let has_swayed = self.network.with(victim, |room, now| sways(room, &text, now));
        assert!(may_sway || !has_swayed, "a forgery was believed");
    }
}

fn simulate<G: Shared>(games: u64, setup: fn(&mut Luck) -> G::Setup) {
    let mut tally = Tally::default();
    (0..games).for_each(|seed| Simulation::<G>::run(seed, setup, &mut tally));
    println!("{}: {tally:?}", G::KIND.key());
    let Tally { restarts, stand_ins, crossings, forgeries, doubled_turns, .. } = tally;
    assert!([restarts, stand_ins, crossings, forgeries, doubled_turns].iter().all(|&it| it > 0));
    assert!(tally.longest_message < MAX_BYTES / 2);
}

fn any_dive(luck: &mut Luck) -> deep_sea::Setup {
    let mut setup = deep_sea::Setup::new(2 + luck.below(5));
    let variants = &mut setup.variants;
    [variants.short_game, variants.thin_air, variants.boost] = [(); 3].map(|()| luck.one_in(2));
    setup
}

fn any_spill(luck: &mut Luck) -> spill::Setup {
    let mut setup = spill::Setup::new(Difficulty::ALL[luck.below(3)]);
    setup.shuffled = luck.one_in(2);
    setup
}

#[test]
fn dives_end_alike_on_every_honest_device() {
    simulate::<DeepSea>(12, any_dive);
}

#[test]
fn spills_end_alike_on_every_honest_device() {
    simulate::<Spill>(24, any_spill);
}

/// Every list and the text at their limits, with animals where ours has none.
fn largest_pack(_: &mut Luck) -> spill::Setup {
    use spill::{Goal, limits};
    let mut content = spill::Content::clone(&spill::Pack::default());
    let mut level = content.difficulties[0].clone();
    level.track = vec![1; (*limits::TRACK_STEPS.end()).into()];
    content.difficulties = vec![level; (*limits::DIFFICULTIES.end()).into()];
    content.win_cards[0].goals.push(Goal::Animals(36));
    content.win_cards = vec![content.win_cards[0].clone(); spill::WinCard::PLACES.len()];
    content.cards = vec![content.cards[4].clone(); spill::Card::PLACES.len()];
    content.specialists.resize(spill::Specialist::PLACES.len(), content.specialists[0].clone());
    content.animals.rotate_left(1);
    content.cards[..10].iter_mut().for_each(|it| it.label.note = "é".repeat(limits::TEXT / 20));
    spill::Setup::for_pack(&spill::Pack::new(content).unwrap(), 0)
}

#[test]
fn a_spill_with_the_largest_pack_fits_a_relays_message() {
    let mut tally = Tally::default();
    (0..2).for_each(|seed| Simulation::<Spill>::run(seed, largest_pack, &mut tally));
    assert!((MAX_BYTES / 2..MAX_BYTES).contains(&tally.longest_message), "{tally:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_dives() {
    simulate::<DeepSea>(1_000, any_dive);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_spills() {
    simulate::<Spill>(1_000, any_spill);
}

#[test]
fn a_last_turn_that_only_a_watcher_got_reaches_the_players() {
    Simulation::<Spill>::run(114, any_spill, &mut Tally::default());
}
