//! Deep Sea's effects in words.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Effect, Treasure};

use super::chips::{kind_of, shape_of};
use crate::table::{LogLine, Roster};

pub(super) fn narrate(effect: Effect, roster: &Roster) -> Option<LogLine> {
    let name = |seat| roster.name(seat);
    let with_treasure = |id: &'static str, seat: Seat, treasure: Treasure| {
        t!(id, name = name(seat), kind = kind_of(treasure), count = treasure.chip_count())
    };
    let heading = |text| Some(LogLine::heading(text));
    let (seat, text) = match effect {
        Effect::DiveBegan { dive, starter } => {
            return heading(t!("log-dive-began", dive = dive, name = name(starter)));
        }
        Effect::DiveEnded { out_of_air: true, .. } => return heading(t!("dive-out-of-air")),
        Effect::DiveEnded { out_of_air: false, .. } => return heading(t!("dive-all-aboard")),
        Effect::GameOver => return heading(t!("log-game-over")),
        Effect::Breathed { load: 0, .. }
        | Effect::Rolled { .. }
        | Effect::Passed { treasure: None, .. }
        | Effect::Sank { .. }
        | Effect::PathClosed { .. } => return None,
        Effect::Breathed { seat, load, air } => {
            (seat, t!("log-breathed", name = name(seat), load = load, air = air))
        }
        Effect::LastTurn { seat } => (seat, t!("last-turn", name = name(seat))),
        Effect::TurnedBack { seat, forced: false } => (seat, t!("log-turned", name = name(seat))),
        Effect::TurnedBack { seat, forced: true } => (seat, t!("log-must-turn", name = name(seat))),
        Effect::Boosted { seat, air } => (seat, t!("log-boosted", name = name(seat), air = air)),
        Effect::Swam { seat, sum, load, from, to } if from == to => {
            (seat, t!("log-stayed", name = name(seat), sum = sum, load = load))
        }
        Effect::Swam { seat, sum, load, to, .. } => {
            (seat, t!("log-swam", name = name(seat), sum = sum, load = load, depth = to))
        }
        Effect::Boarded { seat } => (seat, t!("log-boarded", name = name(seat))),
        Effect::Took { seat, treasure, .. } => (seat, with_treasure("log-took", seat, treasure)),
        Effect::Dropped { seat, treasure, .. } => {
            (seat, with_treasure("log-dropped", seat, treasure))
        }
        Effect::Passed { seat, treasure: Some(treasure) } => {
            (seat, with_treasure("log-left", seat, treasure))
        }
        Effect::Banked { seat, value } => (
            seat,
            t!(
                "log-banked",
                name = name(seat),
                kind = shape_of(value.level()),
                count = 1,
                points = value.points()
            ),
        ),
        Effect::Stranded { seat, chips } => {
            (seat, t!("log-stranded", name = name(seat), chips = chips))
        }
    };
    Some(LogLine::of(seat, text))
}
