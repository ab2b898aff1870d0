//! The `mine` command. The estimate sifts every position, and playouts test the few that pass.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use tidetable_book::{Entry, Idea};
use tidetable_bots::advice::{after, rate};
use tidetable_bots::{Luck, play_out};
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::Spill;
use tidetable_rules::{Record, Step};

use super::{Mined, Prospected, chooser, rounded};
use crate::mean::Mean;
use crate::run::{Deal, Failure, Run, Tally, Which, progress};

/// After the answer the game is neither all but lost, nor won whatever follows.
const OPEN: RangeInclusive<f32> = 0.25..=0.98;
/// A larger lead is that of a blunder, which tempts nobody.
const WIDEST_LEAD: f32 = 0.6;
/// The playouts are looked at after each of this many parts, to drop a hopeless puzzle early.
const LOOKS: u32 = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which game
    #[arg(ignore_case = true)]
    game: Which,
    /// The most puzzles to take for one idea
    #[arg(long, default_value_t = 20)]
    each: usize,
    #[command(flatten)]
    run: Run,
}

/// A likely puzzle, before its playouts.
struct Find {
    entry: Entry,
    variety: u8,
}

#[derive(Default)]
struct Finds(Vec<Find>);

impl Tally for Finds {
    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let book = match args.game {
        Which::DeepSea => mine::<DeepSea>(args),
        Which::Spill => mine::<Spill>(args),
    }?;
    if book.is_empty() {
        return Err(format!("no puzzle was found in {} games", args.run.games).into());
    }
    Ok(book.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// Whether the win chances of an answer and the next best choice make a puzzle.
pub(super) fn is_worth_setting<G: Mined>(answer: f32, other: f32) -> bool {
    OPEN.contains(&answer) && (G::CLEAR_LEAD..WIDEST_LEAD).contains(&(answer - other))
}

/// The reader chooses, and everyone else is `hard`, as the win chances take them to be.
pub(super) fn seats<G: Mined>(game: &G) -> Vec<Controller> {
    let reader = chooser(game).map(|seat| seat.index());
    let seat =
        |at| if Some(at) == reader { Controller::Person } else { Controller::Bot(Strength::Hard) };
    (0..game.seat_count()).map(seat).collect()
}

fn mine<G: Mined>(args: &Args) -> Result<Vec<Entry>, Failure> {
    let mut chapters = BTreeMap::<Idea, Vec<Find>>::new();
    for find in args.run.play(sift::<G>)?.tally.0 {
        chapters.entry(find.entry.idea).or_default().push(find);
    }
    let progress = progress((chapters.len() * args.each) as u64, "puzzles")?;
    let fill = |(_, found)| {
        let proven = in_turns(found).filter_map(proven::<G>).inspect(|_| progress.inc(1));
        let mut chapter: Vec<_> = proven.take(args.each).collect();
        // By id, so that a puzzle's place says nothing of its answer.
        chapter.sort_by(|one, other| (one.grade, &one.id).cmp(&(other.grade, &other.id)));
        chapter
    };
    let book =
        args.run.threads.pool()?.install(|| chapters.into_par_iter().flat_map_iter(fill).collect());
    progress.finish_and_clear();
    Ok(book)
}

/// Plays a game, and adds its first likely puzzle for each idea: a second is often the same again.
fn sift<G: Mined>(deal: Deal, Finds(found): &mut Finds) -> Result<(), Failure> {
    let mut luck = Luck::new(!deal.seed);
    let (mut record, strengths) = G::table(&mut luck)?;
    let mut bots: Vec<_> = strengths.into_iter().map(G::bot).collect();
    let (known, mut game) = (found.len(), record.start().clone());
    let watch = |game: &G, step| {
        if let Step::Action(_) = step
            && record.steps().last().is_some_and(|&last| game.can_be_set_after(last))
            && let Some(it) = game.prospect(&mut luck)
            && found[known..].iter().all(|find| find.entry.idea != it.idea)
        {
            found.push(Find { variety: it.variety, entry: entry(record.clone(), it, luck.bits()) });
        }
        _ = record.play(step, &mut ());
    };
    play_out(&mut game, &mut bots, deal.seed, watch).ok_or_else(|| deal.stuck())?;
    Ok(())
}

fn entry<G: Mined>(mut record: Record<G>, found: Prospected, id: u32) -> Entry {
    let (Prospected { idea, grade, choices, .. }, seats) = (found, seats(record.state()));
    record.edit_header(|header| {
        header.players.iter_mut().zip(seats).for_each(|(player, seat)| player.controller = seat);
    });
    let (id, record) = (format!("{id:08x}"), record.pack().to_string());
    Entry { id, idea, grade, record, playouts: G::PLAYOUTS, choices }
}

/// Takes each grade in turn, and within it each variety, so that a chapter has all grades and no
/// one answer fits it all.
fn in_turns(found: Vec<Find>) -> impl Iterator<Item = Entry> {
    let varied = dealt(found, |it| (it.entry.grade, it.variety));
    dealt(varied, |it| it.entry.grade).into_iter().map(|it| it.entry)
}

/// The first of each kind, then the second of each, and so on.
fn dealt<K: Ord>(found: Vec<Find>, kind: impl Fn(&Find) -> K) -> Vec<Find> {
    let mut seen = BTreeMap::new();
    let rank = |it| (*seen.entry(kind(&it)).and_modify(|count| *count += 1).or_insert(0), it);
    let mut ranked: Vec<_> = found.into_iter().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, find)| find).collect()
}

/// Whether a wider search finds an option that the estimate likes better.
fn is_outdone<G: Mined>(game: &G, answer: &[G::Action]) -> Option<bool> {
    let chance = rate(game, answer.to_vec())?.chance;
    let mut challengers = game.challengers(answer).into_iter().filter_map(|it| rate(game, it));
    Some(challengers.any(|it| it.chance > chance + G::CLOSE))
}

/// The entry with its win chances, if playouts on the same dice bear the answer out.
fn proven<G: Mined>(mut entry: Entry) -> Option<Entry> {
    let record = entry.record::<G>().ok()?;
    let (game, seat) = (record.state(), chooser(record.state())?.index());
    let ends = entry.choices.iter().map(|choice| after(game, &choice.actions::<G>()));
    let ends: Vec<G> = ends.collect::<Option<_>>()?;
    let (mut win, mut leads) = (Mean::default(), vec![Mean::default(); ends.len()]);
    for number in 0..G::PLAYOUTS {
        let wins: Vec<_> = ends.iter().map(|end| end.sample(number)[seat]).collect();
        win.add(wins[0]);
        leads.iter_mut().zip(&wins).for_each(|(lead, other)| lead.add(wins[0] - other));
        let is_hopeless =
            |lead: &Mean| lead.value() + lead.margin().unwrap_or(1.0) < G::CLEAR_LEAD.into();
        if (number + 1).is_multiple_of(G::PLAYOUTS / LOOKS) && leads[1..].iter().any(is_hopeless) {
            return None;
        }
    }
    for (choice, lead) in entry.choices.iter_mut().zip(leads) {
        choice.win = rounded((win.value() - lead.value()).clamp(0.0, 1.0) as f32);
    }
    let (answer, others) = entry.choices.split_first()?;
    if is_outdone(game, &answer.actions::<G>())? {
        return None;
    }
    let next = others.iter().map(|other| other.win).fold(0.0, f32::max);
    is_worth_setting::<G>(answer.win, next).then_some(entry)
}
