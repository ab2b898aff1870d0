//! The table as a replay and a review use it: to be looked at, and not played.

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::playback::Stage;
use super::{Command, Purpose, Session, Table, TableGame};
use crate::app::Shell;
use crate::platform::time::Timeout;
use crate::store::settings::Pace;

/// How long a replay that plays by itself stays on a position, and on a summary.
const REST_MILLIS: u32 = 250;
const SUMMARY_MILLIS: u32 = 2500;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Onlooker {
    /// How many of the record's steps are shown.
    pub(crate) at: usize,
    /// Whether the way there from the last position is acted out.
    pub(crate) is_animated: bool,
    /// Called once the position has been on show for a moment.
    pub(crate) on_rest: Option<Callback<()>>,
    /// What takes the place of the prompt's choices. Without it, only the board is drawn.
    pub(crate) transport: Option<Html>,
    /// What takes the place of Undo.
    pub(crate) tools: Html,
}

/// Nothing if the record cannot be read.
pub(crate) fn look<G: TableGame>(shell: &Shell, game: &Packed, onlooker: Onlooker) -> Html {
    let Ok(mut record) = Record::<G>::unpack(game) else { return Html::default() };
    record.truncate(onlooker.at);
    html! { <Table<G> shell={shell.clone()} {record} purpose={Purpose::Watch(onlooker, game.clone())} /> }
}

/// Keeps an onlooker's session at the end of `record`.
#[hook]
pub(super) fn use_onlooker<G: TableGame>(
    session: &Session<G>,
    send: &Callback<Command<G>>,
    record: &Record<G>,
    onlooker: Option<&Onlooker>,
    pace: Pace,
) {
    let at = record.steps().len();
    let seek = onlooker.map(|&Onlooker { is_animated, .. }| Command::Seek {
        to: record.clone().into(),
        is_animated,
    });
    let send = send.clone();
    use_effect_with(at, move |_| seek.into_iter().for_each(|seek| send.emit(seek)));

    let rest = match session.playback.stage {
        Stage::Holding(_) => None,
        Stage::Paused => Some(SUMMARY_MILLIS),
        Stage::CaughtUp => Some(REST_MILLIS),
    };
    let on_rest = onlooker.and_then(|onlooker| onlooker.on_rest.clone());
    let rest = rest.filter(|_| on_rest.is_some() && session.steps() == at);
    use_effect_with((at, rest), move |&(_, rest)| {
        let timer = (rest.zip(on_rest))
            .map(|(millis, rested)| Timeout::new(pace.scale(millis), move || rested.emit(())));
        || drop(timer)
    });
}
