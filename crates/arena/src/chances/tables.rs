//! The tables that the shown win chance is tested at, and the bots that stand in for people.

use tidetable_bots::spill::draw_team;
use tidetable_bots::{Bot, HasBots, Luck, Random, Thinking, deep_sea, spill};
use tidetable_rules::deep_sea::{self as dive, DeepSea};
use tidetable_rules::record::Controller;
use tidetable_rules::record::Strength::{self, Easy, Hard, Medium};
use tidetable_rules::spill::{Pack, Setup, Spill, TEAM};
use tidetable_rules::{Game, Seat, Step};

/// Who has a seat. The win chance is told a bot's level, and nothing about a person.
#[derive(Clone)]
pub(super) enum Sitter<G> {
    Bot(Strength),
    Person(fn() -> Box<dyn Bot<G>>),
}

impl<G: HasBots> Sitter<G> {
    const HARD: Self = Self::Bot(Hard);
    const MEDIUM: Self = Self::Bot(Medium);
    const EASY: Self = Self::Bot(Easy);
    const EXPERT: Self = Self::Person(|| G::bot(Hard));
    const REGULAR: Self = Self::Person(|| G::bot(Medium));
    const CARELESS_EXPERT: Self = Self::Person(|| Box::new(Careless(G::bot(Hard))));
    const CARELESS: Self = Self::Person(|| Box::new(Careless(G::bot(Medium))));
    const RANDOM: Self = Self::Person(|| Box::new(Random));

    pub(super) fn controller(&self) -> Controller {
        match *self {
            Self::Bot(strength) => Controller::Bot(strength),
            Self::Person(_) => Controller::Person,
        }
    }

    pub(super) fn bot(&self, seat: Seat, seats: &[Controller]) -> Box<dyn Bot<G>> {
        match *self {
            Self::Bot(strength) => G::bot_among(strength, seat, seats),
            Self::Person(bot) => bot(),
        }
    }
}

/// Takes one action in ten at random.
struct Careless<G>(Box<dyn Bot<G>>);

impl<G: Game> Bot<G> for Careless<G> {
    fn observe(&mut self, before: &G, step: Step<G>) {
        self.0.observe(before, step);
    }

    fn choose(&mut self, game: &G, thinking: &mut Thinking) -> Option<G::Action> {
        if thinking.luck.below(10) == 0 {
            Random.choose(game, thinking)
        } else {
            self.0.choose(game, thinking)
        }
    }
}

pub(super) type Seating<G> = (<G as Game>::Setup, Vec<Sitter<G>>);

/// A name, and how to seat one game.
pub(super) type Table<G> = (&'static str, fn(&mut Luck) -> Seating<G>);

pub(super) trait Tables: HasBots + 'static {
    const IS_TEAM: bool;
    /// One position in this many is rated: about four a game, since they share its result.
    const RATED_EVERY: usize;
    const TABLES: &[Table<Self>];

    /// Any table that the app might have. The weights are fitted to these.
    fn drawn(luck: &mut Luck) -> Seating<Self>;
}

type Diver = Sitter<DeepSea>;

impl Diver {
    const NOVICE: Self = Self::Person(|| DeepSea::bot(Easy));
    const THUMB: Self = Self::Person(|| Box::new(deep_sea::Script::Thumb));
    const GRABBER: Self = Self::Person(|| Box::new(deep_sea::Script::Grabber));
    const PLUNGER: Self = Self::Person(|| Box::new(deep_sea::Script::Plunger));
}

impl Tables for DeepSea {
    const IS_TEAM: bool = false;
    const RATED_EVERY: usize = 40;
    const TABLES: &[Table<Self>] = &[
        ("drawn at random", Self::drawn),
        ("3 hard", |_| divers(&[Diver::HARD; 3])),
        ("4 medium", |_| divers(&[Diver::MEDIUM; 4])),
        ("hard, medium", |_| divers(&[Diver::HARD, Diver::MEDIUM])),
        ("hard, medium, easy", |_| divers(&[Diver::HARD, Diver::MEDIUM, Diver::EASY])),
        ("(hard), 2 easy", |_| divers(&[Diver::EXPERT, Diver::EASY, Diver::EASY])),
        ("(easy), 2 medium", |_| divers(&[Diver::NOVICE, Diver::MEDIUM, Diver::MEDIUM])),
        ("(careless), hard", |_| divers(&[Diver::CARELESS, Diver::HARD])),
        ("hard, 3 (thumb)", |_| divers(&[Diver::HARD, Diver::THUMB, Diver::THUMB, Diver::THUMB])),
    ];

    fn drawn(luck: &mut Luck) -> Seating<Self> {
        let sound = [Diver::EXPERT, Diver::CARELESS_EXPERT, Diver::REGULAR, Diver::CARELESS];
        let plain = [Diver::NOVICE, Diver::THUMB];
        let crude = [Diver::GRABBER, Diver::PLUNGER, Diver::RANDOM];
        let people = [&sound[..], &sound, &plain, &plain, &plain, &crude].concat();
        let count = one_of(&[2, 2, 2, 3, 3, 3, 4, 4, 5, 6], luck);
        let bots = [Diver::EASY, Diver::MEDIUM, Diver::HARD];
        let (mut setup, seats) = divers(&mixed(count, &people, &bots, luck));
        let variants = &mut setup.variants;
        for is_on in [&mut variants.boost, &mut variants.short_game, &mut variants.thin_air] {
            *is_on = luck.below(8) == 0;
        }
        (setup, seats)
    }
}

fn divers(seats: &[Diver]) -> Seating<DeepSea> {
    (dive::Setup::new(seats.len()), seats.to_vec())
}

type Mate = Sitter<Spill>;

impl Mate {
    const DRAINER: Self = Self::Person(|| spill::Script::Drainer.bot());
}

impl Tables for Spill {
    const IS_TEAM: bool = true;
    const RATED_EVERY: usize = 7;
    const TABLES: &[Table<Self>] = &[
        ("drawn at random", Self::drawn),
        ("4 hard", |luck| crew(Mate::HARD, Mate::HARD, luck)),
        ("4 medium", |luck| crew(Mate::MEDIUM, Mate::MEDIUM, luck)),
        ("hard, 3 medium", |luck| crew(Mate::HARD, Mate::MEDIUM, luck)),
        ("(hard), 3 medium", |luck| crew(Mate::EXPERT, Mate::MEDIUM, luck)),
        ("(careless), 3 hard", |luck| crew(Mate::CARELESS, Mate::HARD, luck)),
        ("4 (medium)", |luck| crew(Mate::REGULAR, Mate::REGULAR, luck)),
        ("4 (careless)", |luck| crew(Mate::CARELESS, Mate::CARELESS, luck)),
    ];

    fn drawn(luck: &mut Luck) -> Seating<Self> {
        let sound = [Mate::EXPERT, Mate::CARELESS_EXPERT, Mate::CARELESS];
        let others = [Mate::REGULAR, Mate::REGULAR, Mate::REGULAR, Mate::DRAINER, Mate::RANDOM];
        let people = [&sound[..], &sound, &others].concat();
        (any_level(luck), mixed(TEAM, &people, &[Mate::MEDIUM, Mate::HARD], luck))
    }
}

fn crew(first: Mate, others: Mate, luck: &mut Luck) -> Seating<Spill> {
    (any_level(luck), vec![first, others.clone(), others.clone(), others])
}

fn any_level(luck: &mut Luck) -> Setup {
    let pack = Pack::default();
    let mut setup = Setup::for_pack(&pack, luck.below(pack.difficulties.len() as u32) as usize);
    setup.specialists = draw_team(&pack, luck);
    setup
}

/// At half the tables the people play alike, and so do the bots.
fn mixed<T: Clone>(count: usize, people: &[T], bots: &[T], luck: &mut Luck) -> Vec<T> {
    let people_count = one_of(&[0, 1, 1, 1, 2, count], luck);
    let (is_alike, usual) = (luck.below(2) == 0, [people, bots].map(|kind| one_of(kind, luck)));
    let sitter = |seat| {
        let kind = usize::from(seat >= people_count);
        if is_alike { usual[kind].clone() } else { one_of([people, bots][kind], luck) }
    };
    (0..count).map(sitter).collect()
}

fn one_of<T: Clone>(all: &[T], luck: &mut Luck) -> T {
    all[luck.below(all.len() as u32) as usize].clone()
}
