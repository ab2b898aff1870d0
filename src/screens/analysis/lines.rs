//! Moving along a line, and from one line to another.

use tidetable_rules::Record;
use yew::prelude::*;

use super::{Analysed, Change};
use crate::platform::input;
use crate::store::address::{Line, Study};
use crate::table::Roster;
use crate::ui::{Shortcut, icon_button, segmented, use_shortcuts};

#[derive(PartialEq, Properties)]
pub(super) struct LinesProps {
    pub(super) study: Study,
    pub(super) roster: Roster,
    pub(super) change: Change,
}

#[component]
pub(super) fn Lines<G: Analysed>(LinesProps { study, roster, change }: &LinesProps) -> Html {
    let (at, end) = (study.line().at, study.line().game.steps.len());
    let go = change.by(Study::go_to);
    let goes = |to: usize| (to != at && to <= end).then(|| go.reform(move |()| to));
    let (previous, next) = (goes(at.saturating_sub(1)), goes(at + 1));
    let switch = change.by(Study::switch_to);
    use_shortcuts(vec![
        Shortcut::new("arrowleft", previous.clone()).repeating(),
        Shortcut::new("arrowright", next.clone()).repeating(),
        Shortcut::new("home", goes(0)),
        Shortcut::new("end", goes(end)),
        Shortcut::new("b", switch.reform(|()| 0)),
    ]);
    let oninput = go.reform(move |event: InputEvent| input::value(&event).parse().unwrap_or(at));
    let lines = study.lines();
    let title = |place: usize| match place {
        0 => t!("analysis-first-line"),
        _ => {
            let step = parting::<G>(&lines[place], &lines[..place], roster);
            t!("analysis-line", number = place, step = &step.unwrap_or(t!("analysis-edited")))
        }
    };
    let titles = (0..lines.len()).map(|place| (place, title(place).into()));
    html! {
        <nav class="study-lines" aria-label={t!("analysis-lines")}>
            <div class="stepper">
                { icon_button("previous", t!("replay-previous"), previous) }
                <input
                    type="range"
                    max={end.to_string()}
                    value={at.to_string()}
                    disabled={end == 0}
                    aria-label={t!("replay-position")}
                    aria-valuetext={t!("replay-place", place = at, last = end)}
                    {oninput}
                />
                { icon_button("next", t!("replay-next"), next) }
            </div>
            if lines.len() > 1 {
                { segmented(t!("analysis-lines"), titles, study.current(), &switch) }
            }
        </nav>
    }
}

/// The step at which a line leaves the earlier ones; `None` if it starts from another position.
fn parting<G: Analysed>(line: &Line, earlier: &[Line], roster: &Roster) -> Option<String> {
    let shared = |other: &Line| {
        let pairs = line.game.steps.iter().zip(&other.game.steps);
        pairs.take_while(|(own, others)| own == others).count()
    };
    let at =
        earlier.iter().filter(|other| other.game.setup == line.game.setup).map(shared).max()?;
    let (before, step) = Record::<G>::unpack(&line.game).ok()?.history().nth(at)?;
    Some(before.name(step, roster))
}
