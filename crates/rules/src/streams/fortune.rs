//! All the luck of one game, decided before anybody chooses.

use super::odds::Odds;
use super::{Piece, Stream, Streams};
use crate::game::ticket;
use crate::record::Controller;
use crate::{Next, Record, Step, seeded_draw};

/// How many draws each stream has given.
type Counts = [usize; Stream::COUNT];

/// What chance will bring at one table, whatever is chosen there.
///
/// ```
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::record::Header;
/// use tidetable_rules::streams::Fortune;
/// use tidetable_rules::{Game, Record, Step};
///
/// let mut record = Record::<DeepSea>::new(Header::for_people(2), Setup::new(2))?;
/// let fortune = Fortune::new(record.start(), 7);
/// let choose = |game: &DeepSea| game.actions().next().map(Step::Action);
/// while let Some(step) = fortune.step(&record).or_else(|| choose(record.state())) {
///     record.play(step, &mut ())?;
/// }
/// assert!(fortune.brought(&record) && !Fortune::new(record.start(), 8).brought(&record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Fortune<G: Streams> {
    seed: u64,
    /// The first draws of each stream, where they are not the seed's.
    known: [Vec<u32>; Stream::COUNT],
    /// The face of each piece, by its kind and place.
    faces: Vec<Vec<G::Outcome>>,
    /// The steps of the game that it was taken from.
    precedent: Vec<Step<G>>,
}

impl<G: Streams> Fortune<G> {
    pub fn new(start: &G, seed: u64) -> Self {
        Self::blank(seed).with_faces(start, &[])
    }

    /// The luck that a game had. What that game never saw follows from its steps.
    pub fn of(record: &Record<G>) -> Self {
        let mix = |seed, code: u8| u64::from(seeded_draw(seed, code.into()));
        let mut fortune = Self::blank(record.pack().steps.into_iter().fold(0, mix));
        let (mut turned, mut shown) = (G::turned(record).into_iter(), Vec::new());
        for (game, outcome) in chance_steps(record) {
            let (streams, stream) = (streams_on_offer(&game), game.stream(outcome));
            if streams.only().is_none() {
                fortune.learn(Stream::Bag, &streams, stream);
            }
            match stream {
                Stream::Pieces => shown.extend(turned.next().map(|piece| (piece, outcome))),
                _ => fortune.learn(stream, &outcomes_from(&game, stream), outcome),
            }
        }
        fortune.precedent = record.steps().to_vec();
        fortune.with_faces(record.start(), &shown)
    }

    /// The record's next step, if it is chance. A bot's is known too while the record has gone the
    /// way of the game that this was taken from, so that the same choices make the same game.
    pub fn step(&self, record: &Record<G>) -> Option<Step<G>> {
        let Next::Choice(seat) = record.state().next() else {
            let (mut counts, turned) = (Counts::default(), G::turned(record));
            chance_steps(record).for_each(|(game, _)| _ = self.draw(&game, &mut counts, &turned));
            return self.draw(record.state(), &mut counts, &turned).map(Step::Outcome);
        };
        let is_bot = record.header().players.get(seat.index())?.controller != Controller::Person;
        self.precedent.strip_prefix(record.steps())?.first().copied().filter(|_| is_bot)
    }

    /// Whether all of a record's chance was this.
    pub fn brought(&self, record: &Record<G>) -> bool {
        let (mut counts, turned) = (Counts::default(), G::turned(record));
        chance_steps(record).all(|(game, it)| self.draw(&game, &mut counts, &turned) == Some(it))
    }

    fn blank(seed: u64) -> Self {
        Self { seed, known: Default::default(), faces: Vec::new(), precedent: Vec::new() }
    }

    fn bits(&self, stream: Stream, n: usize) -> u32 {
        let seeded = || seeded_draw(self.seed, (stream.number() << 16 | n) as u32);
        self.known[stream.number()].get(n).copied().unwrap_or_else(seeded)
    }

    fn learn<T: Copy + Eq>(&mut self, stream: Stream, odds: &Odds<T>, seen: T) {
        let random = self.bits(stream, self.known[stream.number()].len());
        self.known[stream.number()].push(odds.bits_for(seen, random));
    }

    /// Shuffles the faces over the pieces, apart from those that are known.
    fn with_faces(self, start: &G, shown: &[(Piece, G::Outcome)]) -> Self {
        let deal = |(kind, mut unseen): (usize, Vec<G::Outcome>)| {
            let face = |place| shown.iter().find(|it| it.0 == Piece { kind, place }).map(|it| it.1);
            let known: Vec<_> = (0..unseen.len()).map(face).collect();
            for face in known.iter().flatten() {
                unseen.iter().position(|it| it == face).map(|at| unseen.remove(at));
            }
            let mut draw = |place: usize| {
                let bits = self.bits(Stream::Pieces, kind << 8 | place);
                unseen.remove(ticket(bits, unseen.len() as u32) as usize)
            };
            known.iter().zip(0..).map(|(face, place)| face.unwrap_or_else(|| draw(place))).collect()
        };
        Self { faces: start.faces().into_iter().enumerate().map(deal).collect(), ..self }
    }

    fn draw(&self, game: &G, counts: &mut Counts, turned: &[Piece]) -> Option<G::Outcome> {
        let mut next = |stream: Stream| {
            counts[stream.number()] += 1;
            counts[stream.number()] - 1
        };
        let streams = streams_on_offer(game);
        match streams.only().or_else(|| streams.pick(self.bits(Stream::Bag, next(Stream::Bag))))? {
            Stream::Pieces => {
                let piece = turned.get(next(Stream::Pieces))?;
                self.faces.get(piece.kind)?.get(piece.place).copied()
            }
            stream => outcomes_from(game, stream).pick(self.bits(stream, next(stream))),
        }
    }
}

fn chance_steps<G: Streams>(record: &Record<G>) -> impl Iterator<Item = (G, G::Outcome)> {
    record.history().filter_map(|(game, step)| match step {
        Step::Outcome(outcome) => Some((game, outcome)),
        Step::Action(_) => None,
    })
}

fn streams_on_offer<G: Streams>(game: &G) -> Odds<Stream> {
    Odds::of(game.outcomes().map(|(outcome, weight)| (game.stream(outcome), weight)))
}

fn outcomes_from<G: Streams>(game: &G, stream: Stream) -> Odds<G::Outcome> {
    Odds::of(game.outcomes().filter(|&(outcome, _)| game.stream(outcome) == stream))
}
