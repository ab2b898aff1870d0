//! The analysis board: any position, with every option's figures, to be played and edited freely.

mod chart;
mod desk;
mod game;
mod lines;
mod options;
mod plot;
mod sheets;
mod thinking;

use std::rc::Rc;

pub(crate) use game::{Analysed, Dial};
pub(crate) use thinking::{Sample, Weigh};
use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use self::lines::Lines;
use self::sheets::Tools;
use crate::keyed::Keyed;
use crate::play::{self, chooser};
use crate::store::address::{self, Line, Mistake, Study};
use crate::store::saves::{self, Slot};
use crate::table::editing::{Draft, play_until};
use crate::table::{self, Onlooker, Roster, Shell};
use crate::ui::{self, home_link, icon};

/// The board keeps nothing itself: it hands each changed study to `show`.
pub(crate) fn open<G: Analysed>(shell: Shell, study: &Study, show: Callback<Study>) -> Html {
    let (mut study, mut record) = match checked::<G>(study) {
        Ok(record) => (study.clone(), record),
        Err(mistake) => return ui::problem(mistake.title(), mistake.explain()),
    };
    if study.is_new {
        let Packed { header, .. } = record.pack();
        play_until(&mut record, header.dice_seed().unwrap_or(0), |game| {
            chooser(game).is_some() && G::Draft::of(game, &header.players).is_some()
        });
        let line = Line { game: record.pack(), at: record.steps().len() };
        let Study { tab, by, .. } = std::mem::replace(&mut study, Study::of(line));
        (study.tab, study.by) = (tab, by);
    }
    html! { <Board<G> {shell} {study} record={Rc::new(record)} {show} /> }
}

/// The whole of the line on show.
fn checked<G: Analysed>(study: &Study) -> Result<Record<G>, Mistake> {
    if let (Some(given), None) = (&study.by, plotted::<G>(study)) {
        let allowed = G::DIALS.iter().map(|dial| dial.key).collect::<Vec<_>>().join(", ");
        return Err(Mistake::Value { parameter: "by", given: given.clone(), allowed });
    }
    for line in study.lines().iter().filter(|&line| line != study.line()) {
        Record::<G>::unpack(&line.game).map_err(Mistake::Link)?;
    }
    Record::unpack(&study.line().game).map_err(Mistake::Link)
}

/// The place of the dial that the address names.
fn plotted<G: Analysed>(study: &Study) -> Option<usize> {
    let by = study.by.as_ref()?;
    G::DIALS.iter().position(|dial| dial.key.eq_ignore_ascii_case(by))
}

/// The way to change the study.
#[derive(Clone, PartialEq)]
struct Change {
    from: Rc<Study>,
    show: Callback<Study>,
}

impl Change {
    fn by<T: 'static>(&self, edit: impl Fn(&mut Study, T) + 'static) -> Callback<T> {
        let from = self.from.clone();
        self.show.reform(move |value| {
            let mut study = Study::clone(&from);
            edit(&mut study, value);
            study
        })
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps<G: Analysed> {
    shell: Shell,
    study: Study,
    record: Rc<Record<G>>,
    show: Callback<Study>,
}

#[component]
fn Board<G: Analysed>(BoardProps { shell, study, record, show }: &BoardProps<G>) -> Html {
    let line = study.line();
    let mut shown = Record::clone(record);
    shown.truncate(line.at);
    let (shown, roster) = (Rc::new(shown), Roster::new(&record.header().players));
    let readdressed = shell.clone();
    let show = show.reform(move |study: Study| {
        readdressed.readdress(study.address());
        study
    });
    let change = Change { from: Rc::new(study.clone()), show };
    let (table, is_animated) = use_table(line);
    let onlooker = Onlooker { at: line.at, is_animated, ..Onlooker::default() };
    let progress = G::ABOUT.progress(&roster, play::summary(shown.state()));
    html! {
        <main class="analysis" data-steps={line.at.to_string()} data-tab={study.tab.key()}>
            <header>
                if !shell.embedded { { way_back(&study.lines()[0].game) } }
                <div class="title"><h1>{ t!("analysis") }</h1><p>{ progress }</p></div>
                <Tools<G> shell={shell.clone()} study={study.clone()} record={record.clone()} />
            </header>
            <div class="analysed peek">
                <div key={table}>{ table::watched(shell, record, onlooker) }</div>
            </div>
            <Lines<G> study={study.clone()} roster={roster.clone()} change={change.clone()} />
            <div class="desk slate">
                { desk::tabs::<G>(study.tab, &change) }
                <div key={study.tab.key()} class="desk-body" tabindex="-1">
                    { desk::open_tab(study, &shown, &roster, &change) }
                </div>
            </div>
        </main>
    }
}

/// A table follows one record, so it has a key that changes when the line parts from what it shows.
/// A short way on from there is acted out.
#[hook]
fn use_table(line: &Line) -> (u32, bool) {
    const LONGEST_ACTED: usize = 8;
    let last = use_mut_ref(|| (0, line.shown(), false));
    let (key, before, is_animated) = &mut *last.borrow_mut();
    if *before != line.shown() {
        *key += u32::from(!line.follows(before));
        *is_animated = line.at <= before.steps.len() + LONGEST_ACTED;
        *before = line.shown();
    }
    (*key, *is_animated)
}

/// To the game that the board was opened from, if that is one of the player's own.
fn way_back(game: &Packed) -> Html {
    if saves::read(&Slot::Own(game.header.id)).is_none() {
        return home_link();
    }
    let (href, label) = (address::of_game(game.header.id), t!("analysis-back"));
    html! {
        <a class="icon-button" {href} aria-label={label.clone()} title={label}>{ icon("back") }</a>
    }
}
