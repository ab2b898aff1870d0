//! One dive, in which the learner gets home on the last breath and two greedy bots do not.

use tidetable_rules::deep_sea::Action::{Pass, Take};
use tidetable_rules::deep_sea::Heading::{Down, Up};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Outcome, Phase, Roll, Setup, Value};
use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::{Game, Seat};

use crate::play::new_game;
use crate::screens::tutorial::{Course, Tutorial};

const BOT: Controller = Controller::Bot(Strength::Easy);
const SEATS: [Controller; 3] = [Controller::Person, BOT, BOT];

fn setup() -> Setup {
    let mut setup = Setup::new(SEATS.len());
    setup.starter = Some(Seat::FIRST);
    setup
}

impl Tutorial for DeepSea {
    fn course() -> Option<Course<Self>> {
        let mut dive = Course::new(&SEATS, setup())?;
        descend(&mut dive)?;
        come_home(&mut dive)?;
        Some(dive)
    }

    fn easy_game() -> Packed {
        new_game::packed::<Self>(new_game::players(&SEATS), &setup())
    }
}

fn descend(dive: &mut Course<DeepSea>) -> Option<()> {
    let roster = dive.roster();
    dive.explain(t!("lesson-dive-welcome", name = roster.name(Seat::FIRST)));
    dive.ask(t!("lesson-dive-roll"), t!("roll")).swim(Down, [3, 3])?;
    dive.ask(t!("lesson-dive-leave"), t!("leave")).act(Pass)?;
    dive.rivals(Down, [([2, 3], Take), ([2, 2], Take)])?;

    dive.ask(t!("lesson-dive-roll-again"), t!("roll")).swim(Down, [2, 2])?;
    dive.ask(t!("lesson-dive-take"), t!("take")).act(Take)?;
    dive.rivals(Down, [([3, 3], Take), ([2, 3], Take)])?;

    dive.explain(t!("lesson-dive-air")).about("air");
    dive.ask(t!("lesson-dive-load"), t!("swim-down")).swim(Down, [2, 2])?;
    let jumped = roster.name(Seat::new(1)?);
    dive.ask(t!("lesson-dive-jump", name = jumped), t!("take")).act(Take)?;
    dive.rivals(Down, [([2, 2], Take), ([1, 2], Take)])
}

fn come_home(dive: &mut Course<DeepSea>) -> Option<()> {
    dive.ask(t!("lesson-dive-turn"), t!("swim-up")).swim(Up, [3, 3])?;
    dive.ask(t!("lesson-dive-drop"), t!("keep-all", load = 2)).act(Pass)?;
    dive.rivals(Up, [([2, 2], Take), ([1, 3], Pass)])?;

    dive.ask(t!("lesson-dive-hurry", air = dive.game().air()), t!("roll")).swim(Up, [3, 3])?;
    dive.ask(t!("lesson-dive-resist"), t!("leave")).act(Pass)?;
    dive.rivals(Up, [([2, 2], Pass), ([1, 2], Pass)])?;

    dive.ask(t!("lesson-dive-last"), t!("roll")).swim(Up, [2, 3])?;
    for points in [6, 7] {
        dive.chance(Outcome::Reveal(Value::new(points)?))?;
    }
    while dive.game().phase() == Phase::Sink {
        let sink = dive.game().actions().next()?;
        dive.act(sink)?;
    }
    dive.explain(t!("lesson-dive-banked", points = dive.game().score(Seat::FIRST)));
    dive.explain(t!("lesson-dive-end", dives = dive.game().variants().dives()));
    Some(())
}

impl Course<DeepSea> {
    fn swim(&mut self, heading: Heading, faces: [u8; 2]) -> Option<()> {
        if self.game().phase() == Phase::Declare {
            self.act(Action::Swim { heading, boost: false })?;
        }
        self.chance(Outcome::Roll(Roll::new(&faces)?))
    }

    /// The bots' turns: what each rolls, and what it does there.
    fn rivals(&mut self, heading: Heading, turns: [([u8; 2], Action); 2]) -> Option<()> {
        turns.into_iter().try_for_each(|(faces, search)| {
            self.swim(heading, faces)?;
            self.act(search)
        })
    }
}
