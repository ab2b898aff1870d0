//! Quick likenesses of the bots, for playouts: a tiny network that gives how often a bot would take
//! each option, in a small part of the time that the bot needs.

mod inputs;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
pub(crate) use inputs::Banked;
pub(super) use inputs::{OPTION_INPUTS, Scene, TABLE_INPUTS};
use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea, Phase};
use tidetable_rules::record::{Controller, Strength};

use super::easy::Easy;
use super::judge::MAX_ACTIONS;
use super::network::{WEIGHT_STEP, rectified, softmax};
use crate::{Bot, Thinking};

pub(super) const UNITS: usize = 16;
/// A row for each input, and one for the output.
pub(super) const ROWS: usize = TABLE_INPUTS + OPTION_INPUTS + 1;
pub(super) const GAIN: f32 = 4.0;
/// `medium` and `hard`, each with a network for headings, one for pairs and one for searches.
pub(super) const NETWORKS: usize = 6;

/// How much more firmly than `medium` a person takes the likelier option.
const SURENESS: f32 = 1.5;

pub(super) type Row = [f32; UNITS];

static TRAINED: LazyLock<Vec<f32>> = LazyLock::new(|| {
    const BYTES: &[u8; NETWORKS * ROWS * UNITS] = include_bytes!("weights.bin");
    BYTES.iter().map(|&byte| f32::from(byte as i8) * WEIGHT_STEP).collect()
});

/// Which network answers this question for this bot. `easy` is quick enough as it is.
pub(super) fn network_for(strength: Strength, phase: Phase) -> Option<usize> {
    let question = match phase {
        Phase::Declare => 0,
        Phase::Keep(_) => 1,
        Phase::Search => 2,
        _ => return None,
    };
    match strength {
        Strength::Easy => None,
        Strength::Medium => Some(question),
        Strength::Hard => Some(NETWORKS / 2 + question),
    }
}

/// What this player might well do. A person is taken to go for points, as `medium` does: `hard`
/// will drown on purpose, which nobody reading their chance of getting home means to do.
pub(crate) fn mimic(
    player: Controller,
    game: &DeepSea,
    banked: &Banked,
    thinking: &mut Thinking,
) -> Option<Action> {
    let (strength, sureness) = match player {
        Controller::Bot(strength) => (strength, 1.0),
        Controller::Person => (Strength::Medium, SURENESS),
    };
    let Some(network) = network_for(strength, game.phase()) else {
        return Easy.choose(game, thinking);
    };
    let rows = &TRAINED.as_chunks().0[network * ROWS..][..ROWS];
    let scene = Scene::new(game, banked);
    let shared = add_rows([0.0; UNITS], &scene.table(), rows);
    let rate = |action| sureness * score(&units(shared, &scene.option(action), rows), rows);
    let mut shares: ArrayVec<f32, MAX_ACTIONS> = game.actions().map(rate).collect();
    softmax(&mut shares);
    let mut ticket = thinking.luck.fraction();
    let passed = shares[1..].iter().position(|share| {
        ticket -= share;
        ticket < 0.0
    });
    game.actions().nth(passed.map_or(0, |place| place + 1))
}

#[inline]
pub(super) fn add_rows(mut sums: Row, inputs: &[f32], rows: &[Row]) -> Row {
    for (input, row) in inputs.iter().zip(rows) {
        sums = std::array::from_fn(|unit| sums[unit] + input * row[unit]);
    }
    sums
}

#[inline]
pub(super) fn units(shared: Row, option: &[f32; OPTION_INPUTS], rows: &[Row]) -> Row {
    rectified(add_rows(shared, option, &rows[TABLE_INPUTS..]))
}

#[inline]
pub(super) fn score(units: &Row, rows: &[Row]) -> f32 {
    GAIN * units.iter().zip(rows[ROWS - 1]).map(|(unit, weight)| unit * weight).sum::<f32>()
}
