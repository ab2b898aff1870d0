//! Rules of thumb with every threshold drawn at random. They are the network's sparring partners
//! and `hard`'s guesses about its rivals, so it knows a family of players and none in particular.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Phase, Tile};

use super::script::follow;
use crate::{Bot, Luck, Random, Thinking};

/// A threshold that is not reached.
const NEVER: u8 = 99;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Going down, it takes treasure from this depth on, or once this much air is gone.
    taking_depth: u8,
    taking_air_gone: u8,
    /// It will not be the first to use air, unless this deep.
    waits_until_depth: u8,
    turning_load: u8,
    /// It also turns, if laden, with less air than this for each tile of depth.
    turning_air: f32,
    /// Going up, it takes up to this load while it has more than this air for each tile.
    homeward_load: u8,
    homeward_air: f32,
    /// Whether it minds that air even when empty-handed.
    is_wary: bool,
    dropping_air: f32,
    boosting: f32,
    /// The chance of a random action.
    carelessness: f32,
}

pub(super) fn one_of<T: Copy>(options: &[T], luck: &mut Luck) -> T {
    options[luck.below(options.len() as u32) as usize]
}

impl Style {
    pub(super) fn random(luck: &mut Luck) -> Self {
        let turning_load = one_of(&[1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 9], luck);
        let deepest = one_of(&[1, 8, 16, 16, 20, 20], luck);
        let taking_depth = deepest - luck.below(deepest.min(12));
        Self {
            taking_depth: taking_depth as u8,
            taking_air_gone: one_of(&[1, 2, 3, 4, 6, 9, NEVER, NEVER, NEVER, NEVER, NEVER], luck),
            waits_until_depth: one_of(&[0, 0, 0, 0, 0, 0, 24, NEVER], luck),
            turning_load,
            turning_air: one_of(&[0.0, 0.0, 1.0, 2.0], luck) * (0.5 + luck.fraction()),
            homeward_load: turning_load + one_of(&[0, 0, 1, 1, 2], luck),
            homeward_air: one_of(&[0.0, 1.0, 2.0, 3.0], luck) * (0.5 + luck.fraction()),
            is_wary: false,
            dropping_air: one_of(&[0.0, 0.0, 1.0, 2.0], luck) * (0.5 + luck.fraction()),
            boosting: one_of(&[0.0, 0.0, 0.0, 0.3, 1.0], luck),
            carelessness: one_of(&[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.03, 0.1, 0.25, 1.0], luck),
        }
    }

    /// A guess at a rival. These are more often patient than the sparring partners: a diver who
    /// waits can be outwaited, which no playout finds unless it allows for one.
    pub(super) fn suspected(luck: &mut Luck) -> Self {
        let mut style = Self { is_wary: luck.fraction() < 0.4, ..Self::random(luck) };
        if style.taking_air_gone < NEVER && luck.fraction() < 0.6 {
            style.waits_until_depth = NEVER;
        }
        style
    }

    pub(super) fn says_yes(&self, asked: &Asked) -> bool {
        let &Asked { question, depth, load, air_gone, air_a_tile } = asked;
        match question {
            Question::TakeGoingDown => {
                let is_waiting = air_gone == 0 && depth < self.waits_until_depth;
                !is_waiting && (depth >= self.taking_depth || air_gone >= self.taking_air_gone)
            }
            Question::TurnBack => {
                load >= self.turning_load || (load > 0 && air_a_tile < self.turning_air)
            }
            Question::TakeGoingUp => {
                (load == 0 && !self.is_wary)
                    || (load < self.homeward_load && air_a_tile >= self.homeward_air)
            }
            Question::Drop => load > 1 && air_a_tile < self.dropping_air,
        }
    }
}

/// The yes-or-no choices that a style has a rule for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    TakeGoingDown,
    TurnBack,
    TakeGoingUp,
    Drop,
}

pub(super) const QUESTIONS: usize = Question::Drop as usize + 1;

/// A question, with all that a style looks at to answer it.
pub(super) struct Asked {
    pub(super) question: Question,
    depth: u8,
    load: u8,
    air_gone: u8,
    air_a_tile: f32,
}

impl Asked {
    pub(super) fn now(game: &DeepSea) -> Option<Self> {
        let diver = game.diver(game.seat());
        let (depth, load) = (diver.depth(), diver.load());
        let question = match (game.phase(), diver.heading(), game.tile(depth)?) {
            (Phase::Declare, Heading::Down, _) if load > 0 => Question::TurnBack,
            (Phase::Search, Heading::Down, Tile::Treasure(_)) => Question::TakeGoingDown,
            (Phase::Search, Heading::Up, Tile::Treasure(_)) => Question::TakeGoingUp,
            (Phase::Search, Heading::Up, Tile::Blank) => Question::Drop,
            _ => return None,
        };
        let air_gone = game.variants().air() - game.air();
        Some(Self {
            question,
            depth,
            load,
            air_gone,
            air_a_tile: f32::from(game.air()) / f32::from(depth),
        })
    }
}

pub(super) fn is_yes(answer: Action) -> bool {
    !matches!(answer, Action::Pass | Action::Swim { heading: Heading::Down, .. })
}

/// The action that answers the question of the moment, and boosts if that is allowed and `boosts`
/// says so.
pub(super) fn answer(game: &DeepSea, yes: bool, boosts: impl FnOnce() -> bool) -> Option<Action> {
    Some(match follow(game, yes, yes, yes)? {
        Action::Swim { heading, .. } if game.variants().boost && game.air() > 0 => {
            Action::Swim { heading, boost: boosts() }
        }
        action => action,
    })
}

impl Bot<DeepSea> for Style {
    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        if thinking.luck.fraction() < self.carelessness {
            return Random.choose(game, thinking);
        }
        let yes = Asked::now(game).is_some_and(|asked| self.says_yes(&asked));
        answer(game, yes, || thinking.luck.fraction() < self.boosting)
    }
}
