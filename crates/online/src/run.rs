//! Who may play a turn, its dice, and where it ends. Playing and checking share this code.

use std::rc::Rc;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use tidetable_rules::record::StepCode;
use tidetable_rules::{Next, Record, Seat, Step};

use crate::game::{is_over, seat_due};
use crate::keys::{Hash, hash};
use crate::lobby::Lobby;
use crate::log::{Log, Turn};
use crate::{Invite, Shared};

const HOST: usize = 0;

/// Whether a person's seat is still theirs to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing,
    /// A bot has stood in since the turn with this number.
    Away(usize),
    Left,
}

/// What the turns so far have led to.
#[derive(Clone)]
pub(crate) struct Position<G: Shared> {
    pub(crate) record: Record<G>,
    /// Of the start and of every turn: what the latest turn's device signed.
    pub(crate) digest: Hash,
    /// For each device.
    pub(crate) presence: Vec<Presence>,
    /// For each seat, its device.
    pub(crate) owners: Rc<[Option<usize>]>,
    /// For each device, the latest that it revealed.
    links: Vec<Hash>,
    game_id: Hash,
    time_limit: Option<u32>,
    turns: usize,
}

impl<G: Shared> Position<G> {
    pub(crate) fn start(room: &Invite, lobby: &Lobby) -> Option<Self> {
        let record = lobby.record(room).filter(|_| lobby.open_seats(room).next().is_none())?;
        Some(Self {
            record,
            digest: Log::start_digest(room, lobby),
            presence: lobby.keys(room).map(|_| Presence::Playing).collect(),
            owners: lobby.owners.iter().map(|&key| lobby.device(room, key?)).collect(),
            links: lobby.commitments().collect(),
            game_id: room.game_id(lobby.number),
            time_limit: lobby.options.time_limit,
            turns: 0,
        })
    }

    /// When the latest turn was played, or the game started.
    pub(crate) fn at(&self) -> u32 {
        self.record.header().updated
    }

    /// The device whose person plays this seat now. Bots play the others.
    pub(crate) fn player(&self, seat: Seat) -> Option<usize> {
        let owner = *self.owners.get(seat.index())?;
        owner.filter(|&device| self.presence[device] == Presence::Playing)
    }

    /// The device that is to play the next turn.
    pub(crate) fn due(&self) -> Option<usize> {
        let game = self.record.state();
        let player = seat_due(game).and_then(|seat| self.player(seat));
        (!is_over(game)).then(|| player.unwrap_or(HOST))
    }

    /// How many devices come before this one in the right to act for the one that is due.
    /// It goes round the table, and those who are away come last.
    pub(crate) fn place_in_line(&self, device: usize, left: &[usize]) -> Option<u32> {
        let due = self.due()?;
        let first_seat = |device| self.owners.iter().position(|&owner| owner == Some(device));
        let mut line: Vec<_> = (0..self.presence.len())
            .filter(|it| *it != due && self.presence[*it] != Presence::Left && !left.contains(it))
            .collect();
        line.sort_by_key(|&it| {
            let is_away = self.presence[it] != Presence::Playing;
            (is_away, first_seat(it) < first_seat(due), first_seat(it))
        });
        line.iter().zip(0..).find_map(|(&it, place)| (it == device).then_some(place))
    }

    /// The seconds after which a device may stand in: the limit, and again for each before it.
    pub(crate) fn patience(&self, device: usize, left: &[usize]) -> Option<u32> {
        self.time_limit?.checked_mul(self.place_in_line(device, left)? + 1)
    }

    /// Applies a turn's changes of seating, if its device may play it.
    fn seat(&mut self, turn: &Turn) -> Option<()> {
        let due = self.due()?;
        let left: Vec<_> = turn.left.iter().map(|farewell| farewell.device).collect();
        let waited = turn.at.checked_sub(self.at())?;
        let is_overdue = self.patience(turn.by, &left).is_some_and(|patience| waited >= patience);
        let is_free = turn.by == due || left.contains(&due);
        require(if turn.stands_in { is_overdue && !is_free } else { is_free })?;
        for &device in &turn.back {
            let presence = self.presence.get_mut(device)?;
            require(matches!(presence, Presence::Away(_)))?;
            *presence = Presence::Playing;
        }
        for device in left {
            let presence = self.presence.get_mut(device)?;
            require(*presence != Presence::Left)?;
            *presence = Presence::Left;
        }
        if turn.stands_in {
            self.presence[due] = Presence::Away(self.turns);
        }
        *self.presence.get_mut(turn.by).filter(|it| **it != Presence::Left)? = Presence::Playing;
        Some(())
    }
}

pub(crate) fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// A turn in the making.
#[derive(Clone)]
pub(crate) struct Run<G: Shared> {
    pub(crate) position: Position<G>,
    pub(crate) turn: Turn,
    pub(crate) link: Hash,
    dice: ChaCha20Rng,
    /// The device's own seat, until the game has gone on to another.
    seat: Option<Seat>,
    has_drawn: bool,
}

impl<G: Shared> Run<G> {
    /// Plays a turn's actions and its chance, until it ends or the record has `steps`.
    /// `None` if anything in it is not allowed. Farewells' signatures are the caller's to check.
    pub(crate) fn of(
        mut position: Position<G>,
        turn: &Turn,
        link: Hash,
        steps: usize,
    ) -> Option<Self> {
        position.seat(turn)?;
        position.links[turn.by] = link;
        // Sorted, or the host could try each order of the guests.
        let mut links = position.links.clone();
        links.sort_unstable();
        let dice = ChaCha20Rng::from_seed(hash("dice", &(position.game_id, links)));
        let seat = seat_due(position.record.state());
        let seat = seat.filter(|&seat| position.player(seat) == Some(turn.by));
        let begun = Turn { actions: Vec::new(), ..turn.clone() };
        let mut run = Self { position, turn: begun, link, dice, seat, has_drawn: false };
        let mut actions = turn.actions.iter();
        while !run.is_ended() && run.position.record.steps().len() < steps {
            match run.position.record.state().next() {
                Next::Chance => run.draw()?,
                _ => run.play(G::Action::from_known_code(*actions.next()?)?)?,
            }
        }
        Some(run)
    }

    /// It ends with the game, or where a person's turn begins.
    pub(crate) fn is_ended(&self) -> bool {
        let game = self.position.record.state();
        let person = seat_due(game).filter(|&seat| self.position.player(seat).is_some());
        let is_new_turn = person != self.seat || (self.has_drawn && game.is_before_throw());
        is_over(game) || (person.is_some() && is_new_turn)
    }

    pub(crate) fn play(&mut self, action: G::Action) -> Option<()> {
        self.step(Step::Action(action))?;
        self.turn.actions.push(action.code());
        Some(())
    }

    pub(crate) fn draw(&mut self) -> Option<()> {
        require(self.position.record.state().next() == Next::Chance)?;
        let outcome = self.position.record.state().draw(self.dice.next_u32())?;
        self.has_drawn = true;
        self.step(Step::Outcome(outcome))
    }

    fn step(&mut self, step: Step<G>) -> Option<()> {
        self.position.record.play(step, &mut ()).ok()?;
        let due = seat_due(self.position.record.state());
        self.seat = self.seat.filter(|&seat| due.is_none_or(|due| due == seat));
        Some(())
    }

    pub(crate) fn end(self) -> (Position<G>, Turn) {
        let Self { mut position, turn, link, .. } = self;
        position.digest = hash("turn", &(position.digest, &turn, link));
        position.turns += 1;
        position.record.edit_header(|header| header.updated = turn.at);
        (position, turn)
    }
}
