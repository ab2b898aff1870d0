//! An attempt at its table: the terms, the game, and then the result.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::admission::Opened;
use super::comparison::Comparison;
use super::game::DailyGame;
use super::outcome::{self, Outcome, use_kept_par};
use super::terms::is_over;
use super::{Hall, share, words};
use crate::i18n::{join, sentences, side_by_side};
use crate::platform::page;
use crate::play;
use crate::store::address;
use crate::store::daily::{Contest, Rival};
use crate::store::saves::Arrival;
use crate::table::{self, Choice, Duplicate, Prompt, Shell};
use crate::ui::icon;

#[derive(PartialEq, Properties)]
pub(super) struct SittingProps<G: DailyGame> {
    pub(super) hall: Hall,
    pub(super) opened: Rc<Opened<G>>,
    /// Takes an embed from an earlier day's game to today's.
    pub(super) move_on: Option<Callback<()>>,
}

#[component]
pub(super) fn Sitting<G: DailyGame>(props: &SittingProps<G>) -> Html {
    let SittingProps { hall: hall @ Hall { shell, .. }, opened, move_on } = props;
    let Opened { attempt, terms, save, record } = &**opened;
    let contest = &attempt.contest;
    let finished = use_state_eq(|| is_over(record).then(|| Rc::new(record.clone())));
    let rivals = use_memo((), |()| outcome::rivals(opened));
    let par = use_kept_par(opened, finished.is_some());
    let outcome = use_memo(((*finished).clone(), par, shell.language), |(own, par, _)| {
        Outcome::new(contest, own.as_ref()?, par.as_ref()?, &rivals).map(Rc::new)
    });
    let outcome = Option::clone(&outcome);
    let is_comparing = use_state(|| false);
    let (comparing, compare) = (*is_comparing, Callback::from(move |it| is_comparing.set(it)));

    // A copy joins the saved games, to be exported and to count in the record. Only once, so that
    // one that is deleted stays so.
    let is_copy_due = !shell.embedded && outcome.is_none();
    let on_over = Callback::from(move |record: Rc<Record<G>>| {
        if is_copy_due {
            Arrival::of(&record.pack(), play::summary(record.state())).keep();
        }
        finished.set(Some(record));
    });
    let address = contest.address();
    let duplicate = Duplicate {
        dealer: terms.dealer(),
        title: contest.title(),
        terms: strip(contest, record.start(), &rivals, move_on),
        own_tab: Callback::from(move |game| format!("{address}&mine={game}")),
        on_over,
        ending: outcome.as_ref().map_or_else(waiting, |outcome| {
            ending(outcome, shell, compare.reform(|()| true), move_on)
        }),
    };
    let share = share::dialog(hall.games, contest.clone(), outcome.clone());
    let at_table = Shell { share, ..shell.clone() };
    let comparison = outcome.filter(|_| comparing).map(|outcome| {
        let on_close = compare.reform(|()| false);
        html! { <Comparison<G> shell={shell.clone()} {outcome} {on_close} /> }
    });
    let slot = attempt.slot.clone();
    html! {
        <>
            <>{ table::played(at_table, record.clone(), slot, save, Some(duplicate.into())) }</>
            { comparison.unwrap_or_default() }
        </>
    }
}

fn strip<G: DailyGame>(
    contest: &Contest,
    start: &G,
    rivals: &[Rival],
    move_on: &Option<Callback<()>>,
) -> Html {
    let opening = match rivals.first() {
        Some(rival) => t!("daily-terms-friend", name = &outcome::name_of(rival, contest)),
        None => t!("daily-terms"),
    };
    let twists = Some(join("coach-list", start.twists())).filter(|it| !it.is_empty());
    let twists = twists.map(|twists| t!("daily-twists", twists = &twists));
    let small_print = sentences([t!("daily-terms-attempt")].into_iter().chain(twists).collect());
    html! {
        <section class="lesson daily-terms" aria-label={contest.title()}>
            { icon("calendar") }
            <p>{ opening }{ " " }<span>{ small_print }</span></p>
            if let Some(move_on) = move_on {
                <button type="button" onclick={move_on.reform(drop)}>{ t!("daily-play") }</button>
            }
        </section>
    }
}

fn waiting() -> Prompt {
    Prompt { question: t!("log-game-over"), detail: t!("par-waiting").into(), ..Prompt::default() }
}

fn ending<G: DailyGame>(
    outcome: &Outcome<G>,
    shell: &Shell,
    compare: Callback<()>,
    move_on: &Option<Callback<()>>,
) -> Prompt {
    let Outcome { own, par, .. } = outcome;
    let scores = [own, par]
        .map(|entry| t!("daily-scored", name = &entry.name, score = &G::score_words(entry.score)));
    let detail = html! {
        <span
            class="par"
            data-par={par.score.figure.to_string()}
            data-par-won={par.score.is_won.to_string()}
            data-score={own.score.figure.to_string()}
        >
            { side_by_side(scores.into()) }
        </span>
    };
    let mut choices = vec![Choice::new(t!("daily-compare"), compare)];
    let game = own.record.pack();
    let review = shell.review.as_ref().map(|review| review.reform(move |()| game.clone()));
    choices.extend(review.map(|review| Choice::new(t!("review"), review).quiet()));
    if !shell.embedded {
        let calendar = Callback::from(|()| page::go_to(address::CALENDAR));
        choices.push(Choice::new(t!("daily-calendar"), calendar).quiet());
    }
    choices.extend(move_on.clone().map(|move_on| Choice::new(t!("daily-play"), move_on).quiet()));
    Prompt {
        question: words::standing(outcome.against_par()),
        detail,
        choices: choices.into_iter().map(Choice::not_a_step).collect(),
        ..Prompt::default()
    }
}
