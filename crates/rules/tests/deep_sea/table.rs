//! A game with scripted dice, for tests to read like a match report.

use std::ops::Deref;

use tidetable_rules::deep_sea::{Action, DeepSea, Effect, Heading, HouseRule, Illegal, Level};
use tidetable_rules::deep_sea::{Outcome, Phase, Roll, Setup, Tile, Value, Variants};
use tidetable_rules::{Game, Seat, Step};

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub(crate) fn house(rule: HouseRule) -> Variants {
    Variants { house: [rule].into_iter().collect(), ..Variants::default() }
}

#[derive(Clone)]
pub(crate) struct Table {
    game: DeepSea,
    pub(crate) effects: Vec<Effect>,
}

impl Deref for Table {
    type Target = DeepSea;

    fn deref(&self) -> &DeepSea {
        &self.game
    }
}

impl Table {
    /// The standard game, which seat 0 starts.
    pub(crate) fn new(divers: usize) -> Self {
        Self::with(divers, Variants::default())
    }

    pub(crate) fn with(divers: usize, variants: Variants) -> Self {
        let mut setup = Setup::new(divers);
        (setup.starter, setup.variants) = (Some(Seat::FIRST), variants);
        Self { game: DeepSea::new(&setup).unwrap(), effects: Vec::new() }
    }

    /// Plays words: `2` to `6` roll the standard dice (declaring no change of heading first, if
    /// that is asked); `312` rolls the Boost dice; `up`, `on`, `boost`, `keep4`, `take`, `pass`,
    /// `drop0` and `sink2` are actions; `=7` turns a chip over. A comma or a full stop ends a turn,
    /// passing if a search is still open.
    #[track_caller]
    pub(crate) fn run(mut self, script: &str) -> Self {
        for word in script.split_whitespace() {
            let step = self.step_of(word.trim_end_matches([',', '.']));
            if self.phase() == Phase::Declare && matches!(step, Step::Outcome(_)) {
                self = self.run("on");
            }
            let played = self.game.play(step, &mut self.effects);
            assert_eq!(played, Ok(()), "{word} in {script}, at {:?}", self.phase());
            if word.ends_with([',', '.']) && self.phase() == Phase::Search && !self.just_searched()
            {
                self = self.run("pass");
            }
        }
        self
    }

    fn just_searched(&self) -> bool {
        !matches!(self.effects.last(), Some(Effect::Swam { .. }))
    }

    /// Repeats `script` until the dive is over.
    #[track_caller]
    pub(crate) fn until_dive_ends(mut self, script: &str) -> Self {
        let since = self.effects.len();
        for turn in script.split_inclusive([',', '.']).cycle() {
            self = self.run(turn);
            if self.effects[since..].iter().any(|effect| matches!(effect, Effect::DiveEnded { .. }))
            {
                break;
            }
        }
        self
    }

    pub(crate) fn refusal(&self, word: &str) -> Option<Illegal> {
        self.game.clone().play(self.step_of(word), &mut ()).err()
    }

    fn step_of(&self, word: &str) -> Step<DeepSea> {
        let (name, digits) = word.split_at(word.find(char::is_numeric).unwrap_or(word.len()));
        let number = || digits.parse::<u8>().unwrap();
        let heading = self.diver(self.seat()).heading();
        Step::Action(match name {
            "" => return Step::Outcome(Outcome::Roll(roll_of(digits))),
            "=" => return Step::Outcome(Outcome::Reveal(Value::new(number()).unwrap())),
            "up" => Action::Swim { heading: Heading::Up, boost: false },
            "down" => Action::Swim { heading: Heading::Down, boost: false },
            "on" => Action::Swim { heading, boost: false },
            "boost" => Action::Swim { heading, boost: true },
            "up-boost" => Action::Swim { heading: Heading::Up, boost: true },
            "keep" => Action::Keep(number()),
            "take" => Action::Take,
            "pass" => Action::Pass,
            "drop" => Action::Drop(number()),
            "sink" => Action::Sink(Level::from_number(number()).unwrap()),
            _ => panic!("unknown word {word}"),
        })
    }

    pub(crate) fn depths(&self) -> Vec<u8> {
        self.divers().iter().map(|diver| diver.depth()).collect()
    }

    /// The tiles from `depth` down, each as the levels of its chips, with `_` for a blank.
    pub(crate) fn path_from(&self, depth: usize) -> String {
        let spelled = |tile: &Tile| match tile.treasure() {
            Some(treasure) => treasure.chips().map(|chip| chip.number().to_string()).collect(),
            None => "_".to_owned(),
        };
        self.path()[depth - 1..].iter().map(spelled).collect::<Vec<_>>().join(" ")
    }
}

fn roll_of(digits: &str) -> Roll {
    let faces: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    let faces = if let [sum] = faces[..] { vec![sum / 2, sum - sum / 2] } else { faces };
    Roll::new(&faces).unwrap()
}
