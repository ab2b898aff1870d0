//! The component that opens an attempt, and keeps it to one tab.

use std::rc::Rc;

use yew::prelude::*;

use super::admission::{Obstacle, Opened, admit};
use super::game::DailyGame;
use super::sitting::Sitting;
use super::{Hall, refuse, words};
use crate::store::daily::{Attempt, Day, Invitation, Wanted};
use crate::store::saves::{self, Hold};
use crate::ui;

#[derive(PartialEq, Properties)]
pub(super) struct EntranceProps {
    pub(super) hall: Hall,
    pub(super) invitation: Invitation,
}

enum Stage<G: DailyGame> {
    Waiting,
    Stopped(Obstacle),
    Seated(Rc<Opened<G>>),
    Displaced,
}

#[component]
pub(super) fn Entrance<G: DailyGame>(EntranceProps { hall, invitation }: &EntranceProps) -> Html {
    let stage = use_state(|| Stage::<G>::Waiting);
    let enter = Callback::from({
        let (stage, hall, invitation) = (stage.setter(), hall.clone(), invitation.clone());
        move |trusts_clock| stage.set(enter(&hall, &invitation, trusts_clock))
    });
    let again = enter.reform(|()| false);
    use_effect_with((), move |()| enter.emit(true));
    let slot = if let Stage::Seated(it) = &*stage { Some(it.attempt.slot.clone()) } else { None };
    use_effect_with((slot, saves::opening()), {
        let (stage, again) = (stage.setter(), again.clone());
        move |(slot, _)| {
            let slot = slot.clone();
            let listeners = saves::on_change(move || match slot.as_ref().map(saves::hold_on) {
                Some(Hold::Outdated) => again.emit(()),
                Some(Hold::Lost) => stage.set(Stage::Displaced),
                Some(Hold::Kept) | None => {}
            });
            || drop(listeners)
        }
    });
    match &*stage {
        Stage::Waiting => ui::or_splash(None),
        Stage::Stopped(Obstacle::Refused(refusal)) => refuse(refusal),
        &Stage::Stopped(Obstacle::Early(day)) => {
            let [day, today] = [day, Day::today()].map(words::date);
            let cause = t!("daily-early-explained", day = &day, today = &today);
            ui::problem_with_button(t!("daily-early"), cause, t!("daily-early-play"), again)
        }
        &Stage::Stopped(Obstacle::Unreadable(problem)) => {
            ui::problem(t!("save-problem"), saves::explain(problem))
        }
        Stage::Displaced => ui::displaced(again),
        Stage::Seated(opened) => {
            let today = Day::today();
            let is_left_behind =
                invitation.wanted == Wanted::Today && opened.attempt.contest.day() != Some(today);
            let move_on =
                is_left_behind.then(|| again.reform(move |()| Attempt::keep_embedded_day(today)));
            let key = saves::opening().to_string();
            html! { <Sitting<G> {key} hall={hall.clone()} opened={opened.clone()} {move_on} /> }
        }
    }
}

fn enter<G: DailyGame>(hall: &Hall, invitation: &Invitation, trusts_clock: bool) -> Stage<G> {
    let Invitation { wanted, rival, own, .. } = invitation;
    let is_plain = *wanted != Wanted::Today && rival.is_none() && own.is_none();
    match admit(invitation, hall.shell.embedded, trusts_clock) {
        Err(obstacle) => Stage::Stopped(obstacle),
        Ok(opened) if is_plain || hall.shell.embedded => {
            saves::take(&opened.attempt.slot);
            Stage::Seated(opened)
        }
        Ok(opened) => {
            // From now on the address names the day, so that a reload after midnight stays with it.
            hall.shell.readdress(opened.attempt.contest.address());
            hall.arrive.emit(());
            Stage::Waiting
        }
    }
}
