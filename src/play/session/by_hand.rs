//! A session whose chance is decided at a real table.

use tidetable_rules::Step;

use super::{Cue, Session};
use crate::play::Playable;
use crate::play::sources::Chance;

impl<G: Playable> Session<G> {
    pub(crate) fn is_by_hand(&self) -> bool {
        matches!(self.sources.chance, Chance::ByHand)
    }

    /// Whether an outcome would be taken now, even if the scene has yet to catch up.
    pub(crate) fn awaits_entry(&self) -> bool {
        self.cue_to_come() == Some(Cue::Enter)
    }

    pub(super) fn enter(&mut self, outcome: G::Outcome) {
        if self.awaits_entry() {
            self.playback.skip();
            self.moves_made += usize::from(self.play(Step::Outcome(outcome)));
        }
    }

    /// What has been shown since people last chose or entered anything, or dismissed a summary.
    pub(crate) fn news(&self) -> &[G::Effect] {
        let mut earlier = Vec::new();
        self.record.replay(self.undo_length().unwrap_or(0), &mut earlier);
        let since = self.shown().get(earlier.len()..).unwrap_or_default();
        let dismissed = |&effect: &G::Effect| G::pauses_after(effect) && !self.is_at_summary();
        since.rsplit(dismissed).next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::{self, Action, DeepSea, Effect, Outcome, Roll};
    use tidetable_rules::record::{Controller, Header};
    use tidetable_rules::spill::{self, Difficulty, Spill};
    use tidetable_rules::{Record, Seat, seeded_draw};

    use super::*;
    use crate::play::tests::{BOT, seat};
    use crate::play::{Command, Control, Move, Sources, new_game};
    use crate::store::saves::Claim;

    fn open<G: Playable>(record: Record<G>) -> Session<G> {
        let sources = Sources::local(record.header(), || unreachable!("nothing is drawn"));
        Session::new(record, sources, false)
    }

    fn table<G: Playable>(seats: &[Controller], setup: G::Setup) -> Session<G> {
        let mut header = Header { players: new_game::players(seats), ..Header::for_people(0) };
        header.set_by_hand(true);
        open(Record::new(header, setup).ok().unwrap())
    }

    fn dive() -> Session<DeepSea> {
        let mut setup = deep_sea::Setup::new(2);
        setup.starter = Some(Seat::FIRST);
        table(&[Controller::Person, BOT], setup)
    }

    fn roll(at: usize, faces: &[u8]) -> Command<DeepSea> {
        Command::Enter { at, outcome: Outcome::Roll(Roll::new(faces).unwrap()) }
    }

    /// Plays at random to the end, and gives the record's length before each thing that people did.
    fn play_out<G: Playable>(session: &mut Session<G>, seed: u64) -> Vec<usize> {
        let mut inputs = Vec::new();
        for bits in (0..).map(|count| seeded_draw(seed, count)) {
            let (at, game, cue) = (session.steps(), session.game(), session.cue());
            let place = bits as usize % game.actions().count().max(1);
            let actions = Vec::from_iter(game.actions().nth(place));
            inputs.extend(matches!(cue, Cue::Enter | Cue::Ask(_)).then_some(at));
            session.apply(match cue {
                Cue::Enter => Command::Enter { at, outcome: game.draw(bits).unwrap() },
                Cue::Ask(_) => Command::Person { at, play: Move::of(actions), order: None },
                Cue::Bot(_) => Command::Bot { at, actions },
                Cue::Watch => Command::Control(Control::Skip),
                Cue::Dismiss => Command::Control(Control::Dismiss),
                Cue::Over => break,
                Cue::Draw | Cue::Elsewhere => panic!("chance was not asked for"),
            });
        }
        inputs
    }

    fn unwinds<G: Playable>(mut played: Session<G>, seed: u64) {
        let inputs = play_out(&mut played, seed);
        // Opened anew, as from a link: nothing is remembered, and every step was received.
        let claim = Claim { received: played.steps(), ..Claim::default() };
        let mut session = open(played.record().clone()).claiming(claim);
        for at in inputs.into_iter().rev() {
            session.apply(Command::Control(Control::Undo { at: session.steps() }));
            assert_eq!(session.steps(), at);
            assert!(matches!(session.cue(), Cue::Enter | Cue::Ask(_)));
        }
        assert!(!session.can_undo() && !session.record().header().hints_used);
        assert_eq!(*session.memory(), Default::default());
    }

    #[test]
    fn a_whole_game_is_undone_one_entry_at_a_time_and_none_counts_as_help() {
        let seats = [Controller::Person, BOT, Controller::Person, BOT];
        for seed in 0..4 {
            let mut setup = deep_sea::Setup::new(seats.len());
            setup.variants.boost = seed % 2 == 0;
            unwinds(table::<DeepSea>(&seats, setup), seed);
            unwinds(table::<Spill>(&seats, spill::Setup::new(Difficulty::Hard)), seed);
        }
    }

    #[test]
    fn an_entry_that_is_impossible_stale_or_not_due_is_dropped() {
        let mut game = dive();
        game.apply(roll(0, &[0, 1, 1]));
        game.apply(roll(1, &[1, 1]));
        assert_eq!((game.cue(), game.steps()), (Cue::Enter, 0));
        game.apply(roll(0, &[1, 2]));
        game.apply(roll(1, &[1, 2]));
        game.send(Control::Skip);
        assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(0)), 1));
    }

    #[test]
    fn the_news_begins_with_the_latest_entry() {
        let mut game = dive();
        game.apply(roll(0, &[1, 2]));
        game.send(Control::Skip);
        game.tap(Move::of([Action::Pass]), None);
        game.apply(roll(2, &[1, 1]));
        game.apply(Command::Bot { at: 3, actions: vec![Action::Take] });
        game.send(Control::Skip);
        assert!(matches!(
            game.news(),
            [Effect::Rolled { .. }, Effect::Swam { to: 2, .. }, Effect::Took { .. }, _]
        ));
    }
}
