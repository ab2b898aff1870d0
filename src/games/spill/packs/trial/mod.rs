//! "How hard is it?": bots play a pack in the worker, a few games at a time.

mod findings;
mod job;

pub(in crate::games::spill) use job::Try;
use tidetable_bots::spill::Trial;
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{Pack, Setup};
use yew::prelude::*;

use crate::games::spill::names;
use crate::play::jobs;
use crate::table::editing::listed;
use crate::ui::{Sheet, segmented};

const GAMES: u32 = 300;

#[derive(PartialEq, Properties)]
pub(super) struct TrialSheetProps {
    pub(super) pack: Pack,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn TrialSheet(TrialSheetProps { pack, on_close }: &TrialSheetProps) -> Html {
    let (level, crew) = (use_state(|| 0), use_state(|| Strength::Medium));
    let key = format!("{} {:?}", *level, *crew);
    let run = html! { <Run {key} setup={Setup::for_pack(pack, *level)} crew={*crew} /> };
    let crews = names::crews().map(|(crew, name)| (crew, name.into()));
    html! {
        <Sheet title={t!("trial")} on_close={on_close.clone()}>
            <div class="pack-numbers">
                { listed(
                    t!("spill-difficulty"),
                    &names::difficulties(pack),
                    *level,
                    Callback::from(move |picked| level.set(picked)),
                ) }
                { segmented(
                    t!("trial-crew"),
                    crews.into_iter(),
                    *crew,
                    &Callback::from(move |picked| crew.set(picked)),
                ) }
            </div>
            <>{ run }</>
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
struct RunProps {
    setup: Setup,
    crew: Strength,
}

/// Begins at once. Every run has the same seeds, so that the same pack gives the same figures.
#[component]
fn Run(RunProps { setup, crew }: &RunProps) -> Html {
    let (trial, is_stopped) = (use_state(Trial::default), use_state(|| false));
    let (done, is_running) = (trial.games, trial.games < GAMES && !*is_stopped);
    let job = is_running.then(|| Try::next(setup, *crew, done..GAMES));
    use_effect_with(job, {
        let trial = trial.clone();
        move |job| {
            let ticket = job.clone().map(|job| {
                jobs::ask(job, move |more| {
                    let mut all = Trial::clone(&trial);
                    all.merge(&more.0);
                    trial.set(all);
                })
            });
            || drop(ticket)
        }
    });
    let onclick = move |_| is_stopped.set(is_running);
    html! {
        <div class="trial" data-thinking={is_running.to_string()}>
            <div class="trial-progress">
                <label>
                    { t!("trial-played", done = done, most = GAMES) }
                    <progress max={GAMES.to_string()} value={done.to_string()} />
                </label>
                if done < GAMES {
                    <button type="button" class="quiet" {onclick}>
                        { t!(if is_running { "trial-stop" } else { "continue" }) }
                    </button>
                }
            </div>
            <div role="status" aria-busy={is_running.to_string()}>
                if done > 0 { { findings::win_rate(&trial) } }
            </div>
            if done > 0 { { findings::details(&trial, &setup.pack()) } }
            <p class="small-print">{ t!("trial-method") }</p>
        </div>
    }
}
