//! The set-up form's crew of bots, and how often such a crew wins at the chosen table.

mod rehearsal;

use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::Grade;
use yew::prelude::*;

use self::rehearsal::Rehearsal;
pub(super) use self::rehearsal::Rehearse;
use super::draft::Draft;
use super::names;
use crate::keyed::Keyed;
use crate::platform::late;
use crate::ui::segmented;

/// For each difficulty, the percentages that `medium` and `hard` win in a quick start.
const MEASURED: [[u8; 2]; Grade::ALL.len()] = include!("measured.in");

pub(super) fn crew_field(draft: &Draft, change: &Callback<Draft>) -> Html {
    let before = draft.clone();
    let pick = change.reform(move |crew| before.clone().with_crew(crew));
    let crews = names::crews().into_iter().map(|(crew, name)| (crew, name.into()));
    html! {
        <div class="field">
            if draft.has_bots() {
                { segmented(t!("spill-crew-strength"), crews, draft.crew, &pick) }
            }
            <p class="small-print prospect">{ prospect(draft) }</p>
        </div>
    }
}

/// Our own quick starts have been measured. Any other table is tried out on this device.
fn prospect(draft: &Draft) -> Html {
    let crew = if draft.has_bots() { draft.crew } else { Strength::Hard };
    let (pack, quick) = (draft.setup.pack(), draft.quick_difficulty());
    if let Some(row) = quick.filter(|_| pack.is_built_in()).and_then(|place| MEASURED.get(place)) {
        let percent = row[usize::from(crew == Strength::Hard)];
        return t!("spill-crew-wins", crew = Controller::Bot(crew).key(), percent = percent).into();
    }
    let rehearsal = || {
        let mut setup = draft.setup.clone();
        quick.into_iter().for_each(|place| setup.set_difficulty(place));
        html! { <Rehearsal {setup} {crew} draws_team={quick.is_some()} /> }
    };
    late::extras(rehearsal).unwrap_or_default()
}
