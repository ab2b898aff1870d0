//! The table to try after a win.

use tidetable_rules::Record;
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::{Controller, Player, Strength};

use crate::keyed::Keyed;
use crate::play::new_game;
use crate::table::Harder;

/// The weakest bots become one step stronger.
pub(super) fn after(record: &Record<DeepSea>) -> Option<Harder> {
    let mut game = new_game::rematch(record);
    let players = &mut game.header.players;
    let is = |strength, player: &Player| player.controller == Controller::Bot(strength);
    let step = Strength::ALL.windows(2).find(|step| players.iter().any(|one| is(step[0], one)))?;
    for player in players.iter_mut().filter(|player| is(step[0], player)) {
        player.controller = Controller::Bot(step[1]);
    }
    let change = t!("harder-bots", strength = Controller::Bot(step[1]).key());
    Some(Harder { game, title: t!("harder"), change })
}
