//! Each effect, as it is shown, is also heard: as a sound, and through a screen reader.

use yew::prelude::*;

use super::{Prompt, TableGame, View};
use crate::platform::{reader, sound};
use crate::play::Cue;
use crate::store::settings::Pace;

/// How much is read out after a jump through a replay.
const EFFECTS_AFTER_A_JUMP: usize = 6;
/// The prompt's words, and the place on the board that they are about.
const QUESTION: &str = ".words h2, .words p, .board button[tabindex='0']:not(:focus)";

/// What had happened before the table opened is left to the log.
#[hook]
pub(super) fn use_announcing<G: TableGame>(view: &View<G>) {
    let shown = view.session.shown().len();
    let announced = use_mut_ref(|| shown);
    let view = view.clone();
    use_effect_with(shown, move |_| {
        let before = announced.replace(shown);
        let first = match view.onlooker() {
            None if shown < before => return reader::tell(&t!("read-undone")),
            None => before,
            // A mere picture of the board has a caption of its own.
            Some(_) if view.is_glimpse() => return,
            Some(_) if shown < before => shown.saturating_sub(EFFECTS_AFTER_A_JUMP),
            Some(_) => before.max(shown.saturating_sub(EFFECTS_AFTER_A_JUMP)),
        };
        let news = view.session.shown().get(first..).unwrap_or_default();
        for line in
            news.iter().filter_map(|&effect| view.session.game().narrate(effect, &view.roster))
        {
            reader::tell(&line.text);
        }
        // Of effects that were skipped past, only the last is heard.
        if let Some(latest) = news.iter().rev().find_map(|&effect| G::sound(effect))
            && view.shell.sound.is_on
            && view.shell.settings.pace != Some(Pace::Instant)
        {
            sound::play(latest);
        }
    });
}

/// Reads out each question, or lesson, once the table is `waiting` with a cue after some steps.
#[hook]
pub(super) fn use_asking(waiting: Option<(Cue, usize)>, prompt: &Prompt, lesson: &Option<Html>) {
    let asked =
        waiting.map(|at| (at, prompt.question.clone(), prompt.detail.clone(), lesson.clone()));
    use_effect_with(asked, move |asked| match asked {
        Some((.., Some(_))) => reader::ask(".lesson p"),
        // The log has just said that the game is over, so only the result is news.
        Some(((Cue::Over, _), ..)) => reader::ask(".words p"),
        Some(_) => reader::ask(QUESTION),
        None => {}
    });
}
