//! A tutorial's script: a legal record, with lessons between its steps.

use tidetable_rules::record::{Controller, Header};
use tidetable_rules::{Game, Record, Step};

use crate::play::new_game;
use crate::table::Roster;

pub(crate) struct Course<G: Game> {
    pub(super) record: Record<G>,
    /// Never empty once it is finished.
    pub(super) lessons: Vec<Lesson>,
}

pub(super) struct Lesson {
    /// How many steps come before it.
    pub(super) at: usize,
    pub(super) text: String,
    pub(super) task: Task,
    /// The part of the table that it is about, as the styles know it.
    pub(super) spot: &'static str,
}

pub(super) enum Task {
    Read,
    /// Play the next step, with the game's own button that has this label.
    Press(String),
}

impl<G: Game> Course<G> {
    pub(crate) fn new(seats: &[Controller], setup: G::Setup) -> Option<Self> {
        let header = Header { players: new_game::players(seats), ..Header::for_people(0) };
        Some(Self { record: Record::new(header, setup).ok()?, lessons: Vec::new() })
    }

    pub(crate) fn roster(&self) -> Roster {
        Roster::new(&self.record.header().players)
    }

    pub(crate) fn game(&self) -> &G {
        self.record.state()
    }

    pub(crate) fn act(&mut self, action: G::Action) -> Option<()> {
        self.record.play(Step::Action(action), &mut ()).ok()
    }

    pub(crate) fn chance(&mut self, outcome: G::Outcome) -> Option<()> {
        self.record.play(Step::Outcome(outcome), &mut ()).ok()
    }

    pub(crate) fn explain(&mut self, text: String) -> &mut Self {
        self.lesson(text, Task::Read)
    }

    /// Asks for whatever step is played next.
    pub(crate) fn ask(&mut self, text: String, label: String) -> &mut Self {
        self.lesson(text, Task::Press(label))
    }

    fn lesson(&mut self, text: String, task: Task) -> &mut Self {
        self.lessons.push(Lesson { at: self.record.steps().len(), text, task, spot: "" });
        self
    }

    /// Points the latest lesson at a part of the table.
    pub(crate) fn about(&mut self, spot: &'static str) -> &mut Self {
        self.lessons.last_mut().into_iter().for_each(|lesson| lesson.spot = spot);
        self
    }

    /// The game as it stands at a lesson.
    pub(super) fn at_lesson(&self, number: usize) -> Record<G> {
        let mut record = self.record.clone();
        record.truncate(self.lessons.get(number).or(self.lessons.last()).map_or(0, |it| it.at));
        record
    }

    /// The number of the lesson to show after these steps, when those before `read` have been read.
    pub(super) fn due(&self, steps: usize, read: usize) -> usize {
        let passed = self.lessons.iter().take_while(|lesson| lesson.at < steps).count();
        passed.max(read).min(self.lessons.len() - 1)
    }
}
