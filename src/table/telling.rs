//! Each effect, as it is shown, is also heard: as a sound, and through a screen reader.

use yew::prelude::*;

use super::{Common, Cue, Prompt, Session, TableGame};
use crate::platform::{reader, sound};
use crate::store::settings::Pace;

/// How much is read out after a jump through a replay.
const EFFECTS_AFTER_A_JUMP: usize = 6;
/// The prompt's words, and the place on the board that they are about.
const QUESTION: &str = ".words h2, .words p, .board button[tabindex='0']:not(:focus)";

/// What had happened before the table opened is left to the log.
#[hook]
pub(super) fn use_telling<G: TableGame>(session: &UseReducerHandle<Session<G>>, common: &Common) {
    let shown = session.playback.shown().len();
    let told = use_mut_ref(|| shown);
    let (session, common) = (session.clone(), common.clone());
    use_effect_with(shown, move |_| {
        let before = told.replace(shown);
        let first = match &common.onlooker {
            None if shown < before => return reader::tell(&t!("read-undone")),
            None => before,
            // A mere picture of the board has a caption of its own.
            Some(_) if common.is_glimpse() => return,
            Some(_) if shown < before => shown.saturating_sub(EFFECTS_AFTER_A_JUMP),
            Some(_) => before.max(shown.saturating_sub(EFFECTS_AFTER_A_JUMP)),
        };
        let news = session.playback.shown().get(first..).unwrap_or_default();
        for line in news.iter().filter_map(|&effect| G::narrate(effect, &common.roster)) {
            reader::tell(&line.text);
        }
        // Of effects that were skipped past, only the last is heard.
        if let Some(latest) = news.iter().rev().find_map(|&effect| G::sound(effect))
            && common.shell.sound.is_on
            && common.shell.settings.pace != Some(Pace::Instant)
        {
            sound::play(latest);
        }
    });
}

/// Reads out each question, or lesson, once it waits for an answer.
#[hook]
pub(super) fn use_asking(common: &Common, prompt: &Prompt) {
    let is_asked = matches!(common.cue, Cue::Ask(_) | Cue::Dismiss | Cue::Over);
    let lesson = common.guidance.as_ref().map(|guidance| guidance.strip.clone());
    // The log has just said that the game is over, so only the result is news.
    let parts = if common.cue == Cue::Over { ".words p" } else { QUESTION };
    let asked = (is_asked && common.onlooker.is_none())
        .then(|| (common.steps, prompt.question.clone(), prompt.detail.clone(), lesson));
    use_effect_with(asked, move |asked| match asked {
        Some((.., Some(_))) => reader::ask(".lesson p"),
        Some(_) => reader::ask(parts),
        None => {}
    });
}
