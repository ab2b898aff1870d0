//! The slate beside the board: its dials, and the options, the plot or the form.

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::options::Options;
use super::plot::Plot;
use super::{Analysed, Change, Dial};
use crate::play::chooser;
use crate::store::address::{Study, Tab};
use crate::table::Roster;
use crate::table::editing::{Draft, one_of};
use crate::ui::segmented;

pub(super) fn tabs<G: Analysed>(current: Tab, change: &Change) -> Html {
    let tabs = [
        Some((Tab::Options, t!("analysis-options"))),
        G::PLOT_PLAYOUTS.map(|_| (Tab::Plot, t!("analysis-plot"))),
        Some((Tab::Edit, t!("analysis-edit"))),
    ];
    let tabs = tabs.into_iter().flatten().map(|(tab, name)| (tab, name.into()));
    segmented(t!("analysis"), tabs, current, &change.by(|study, tab| study.tab = tab))
}

/// `record` ends at the position on show.
pub(super) fn open_tab<G: Analysed>(
    study: &Study,
    record: &Rc<Record<G>>,
    roster: &Roster,
    change: &Change,
) -> Html {
    let (game, line) = (record.state(), study.line());
    let draft = G::Draft::of(game, &record.header().players);
    let dials = draft.as_ref().map(|draft| dials::<G>(draft, change)).unwrap_or_default();
    let (record, roster) = (record.clone(), roster.clone());
    match (study.tab, G::PLOT_PLAYOUTS) {
        (Tab::Edit, _) => form(study.draft.as_ref(), &record, change),
        (Tab::Plot, Some(playouts)) => {
            let Some(draft) = draft.filter(|_| chooser(game).is_some()) else {
                return html! { <p class="notice">{ t!("analysis-no-plot") }</p> };
            };
            let dial = super::plotted::<G>(study).unwrap_or(0);
            let names = G::DIALS.iter().map(|dial| t!(dial.label).into()).enumerate();
            let pick = change.by(|study, at: usize| study.by = Some(G::DIALS[at].key.to_owned()));
            html! {
                <>
                    { segmented(t!("analysis-plot-against"), names, dial, &pick) }
                    <Plot<G> {record} {draft} {roster} {dial} {playouts} />
                    <>{ dials }</>
                </>
            }
        }
        _ => {
            let (next, standing) = (line.game.steps.get(line.at).copied(), game.standing(&roster));
            let play = change.by(|study, codes: Vec<u8>| study.play(codes));
            html! {
                <>
                    <Options<G> {record} {roster} {next} {play} />
                    <>{ dials }</>
                    <div class="standing">{ standing }</div>
                </>
            }
        }
    }
}

fn dials<G: Analysed>(draft: &G::Draft, change: &Change) -> Html {
    let field = |dial: &'static Dial<G::Draft>| {
        let (values, from) =
            (dial.settings(draft).map(|(value, _)| value).collect(), draft.clone());
        let turn = change.by(move |study, value| {
            dial.turned(&from, value).into_iter().for_each(|record| study.set_up(record.pack()));
        });
        Some(one_of(t!(dial.label), values, (dial.read)(draft)?, turn))
    };
    html! {
        <div class="dials" role="group" aria-labelledby="what-if">
            <h3 id="what-if">{ t!("analysis-what-if") }</h3>
            { for G::DIALS.iter().filter_map(field) }
        </div>
    }
}

/// The board follows each edit that makes a possible position. Any other waits as `pending`.
fn form<G: Analysed>(pending: Option<&Packed>, record: &Record<G>, change: &Change) -> Html {
    let pending = pending.cloned().and_then(G::Draft::unpack).map(|draft| (draft, true));
    let (draft, is_exact) =
        pending.or_else(|| G::Draft::nearest(record, record.steps().len())).unwrap_or_default();
    let edit = change.by(|study, draft: G::Draft| match draft.problem() {
        None => study.set_up(draft.pack()),
        Some(_) => study.draft = Some(draft.pack()),
    });
    let problem = draft.problem();
    let class = classes!("edit-status", problem.is_some().then_some("impossible"));
    let status = problem.unwrap_or(t!(if is_exact { "editor-ready" } else { "editor-nearest" }));
    html! {
        <>
            <div class="editor-form">{ draft.form(edit) }</div>
            <p {class} role="status">{ status }</p>
        </>
    }
}
