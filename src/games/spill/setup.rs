//! The home screen's form: a quick start, or the whole set-up.

use tidetable_rules::GameKind;
use tidetable_rules::record::{Packed, Player};
use tidetable_rules::spill::{
    Difficulty, Quadrant, Setup, Specialist, Spill, TEAM, TRACK, WinCard, WinCardChoice,
};
use yew::prelude::*;

use super::draft::{ALL_FOUR, BOT_CREW, Draft, quick_start};
use super::{crew, pieces, words};
use crate::i18n::side_by_side;
use crate::keyed::Keyed;
use crate::play::Playable;
use crate::store::address;
use crate::table::{SeatsForm, start_row};
use crate::ui::{numbered_select, segmented, switch};

/// The draft, and the way to change its set-up.
struct Form {
    draft: Draft,
    change: Callback<Draft>,
}

impl Form {
    fn edit(&self, edit: impl Fn(&mut Setup, usize) + 'static) -> Callback<usize> {
        let draft = self.draft.clone();
        self.change.reform(move |place| {
            let mut draft = draft.clone();
            edit(&mut draft.setup, place);
            draft
        })
    }

    fn mode(&self) -> Html {
        let modes = [
            (Some(BOT_CREW), t!("spill-mode-with-bots"), t!("spill-mode-with-bots-line")),
            (Some(ALL_FOUR), t!("spill-mode-alone"), t!("spill-mode-alone-line")),
            (None, t!("spill-mode-full"), t!("spill-mode-full-line")),
        ];
        let (draft, current) = (self.draft.clone(), self.draft.mode());
        let pick = self.change.reform(move |mode| draft.clone().in_mode(mode));
        let names = modes.iter().map(|(mode, name, _)| (*mode, name.clone().into()));
        let line = modes.iter().find(|(mode, ..)| *mode == current).map(|(.., line)| line.clone());
        html! {
            <>
                { segmented(t!("spill-setup-line"), names, current, &pick) }
                <p class="small-print">{ line }</p>
            </>
        }
    }

    /// `None` is a custom pair of win card and track.
    fn difficulty(&self, current: Option<Difficulty>) -> Html {
        let pick = self.edit(|setup, place| {
            let Setup { win_card, track_start, .. } = Setup::new(Difficulty::ALL[place]);
            (setup.win_card, setup.track_start) = (win_card, track_start);
        });
        let levels =
            Difficulty::ALL.into_iter().map(|it| (it as usize, words::difficulty(it).into()));
        html! {
            <div class="field">
                { segmented(
                    t!("spill-difficulty"),
                    levels,
                    current.map_or(usize::MAX, |it| it as usize),
                    &pick,
                ) }
                <p class="small-print">
                    { t!(
                        "spill-difficulty-line",
                        level = current.map_or("custom", Difficulty::key)
                    ) }
                </p>
            </div>
        }
    }

    fn seats(&self) -> Html {
        let Draft { players, setup, .. } = &self.draft;
        let others = self.draft.clone();
        let seats = SeatsForm::new(
            players,
            Spill::SEATING,
            self.change.reform(move |players| Draft { players, ..others.clone() }),
        );
        let seat = |(seat, player): (usize, &Player)| {
            let specialist = setup.specialists[seat];
            let set_role = self.edit(move |setup, place| {
                swap_in(&mut setup.specialists, seat, Specialist::ALL[place])
            });
            let set_start = self.edit(move |setup, place| {
                swap_in(&mut setup.quadrants, seat, Quadrant::ALL[place])
            });
            let (roles, starts) =
                (Specialist::ALL.map(words::specialist), Quadrant::ALL.map(words::quadrant));
            html! {
                <div class="posting">
                    { seats.row(seat, player, crew::badge(specialist, player.colour.key())) }
                    { numbered_select(
                        t!("spill-role-of", seat = seat + 1),
                        &roles,
                        specialist as usize,
                        set_role,
                    ) }
                    { numbered_select(
                        t!("spill-start-of", seat = seat + 1),
                        &starts,
                        setup.quadrants[seat].index(),
                        set_start,
                    ) }
                    <p class="small-print">{ words::ability(specialist) }</p>
                </div>
            }
        };
        players.iter().enumerate().take(TEAM).map(seat).collect()
    }

    fn custom(&self) -> Html {
        let setup = &self.draft.setup;
        let levels = Difficulty::ALL.map(|it| WinCardChoice::Level(it.level()));
        let cards = [&levels[..], &WinCard::ALL.map(WinCardChoice::Named)].concat();
        let name = |card: &WinCardChoice| match *card {
            WinCardChoice::Level(level) => t!("spill-any-card", level = level),
            WinCardChoice::Named(card) => {
                t!("spill-named-card", card = &words::win_card(card), level = card.level())
            }
        };
        let names: Vec<_> = cards.iter().map(name).collect();
        let current = cards.iter().position(|&card| card == setup.win_card).unwrap_or_default();
        let steps: Vec<_> = (0_u8..)
            .zip(TRACK)
            .map(|(step, dice)| t!("spill-track-step", step = step, count = dice))
            .collect();
        let row = |id: &'static str, texts: &[String], current, pick| {
            html! {
                <label class="option">
                    <b>{ t!(id) }</b>
                    { numbered_select(t!(id), texts, current, pick) }
                </label>
            }
        };
        let goals = match setup.win_card {
            WinCardChoice::Named(card) => side_by_side(card.goals().map(words::goal).into()),
            WinCardChoice::Level(_) => String::new(),
        };
        let shuffle = self.edit(|setup, is_on| setup.shuffled = is_on > 0).reform(usize::from);
        html! {
            <>
                { row(
                    "spill-win-card",
                    &names,
                    current,
                    self.edit(move |setup, place| setup.win_card = cards[place]),
                ) }
                <p class="small-print">{ goals }</p>
                { row(
                    "spill-track",
                    &steps,
                    setup.track_start.into(),
                    self.edit(|setup, step| setup.track_start = step as u8),
                ) }
                { switch(t!("spill-shuffle"), t!("spill-shuffle-line"), setup.shuffled, shuffle) }
                <p class="small-print">{ t!("spill-own-content") }</p>
                <a class="quiet" href={address::of_editor(GameKind::Spill)}>
                    { t!("editor-title") }
                </a>
            </>
        }
    }
}

/// Whoever had it takes this seat's old one, so that no two are the same.
fn swap_in<T: Copy + PartialEq>(picks: &mut [T; TEAM], seat: usize, pick: T) {
    match picks.iter().position(|&other| other == pick) {
        Some(other) => picks.swap(seat, other),
        None => picks[seat] = pick,
    }
}

fn primer() -> Html {
    let rows = [
        ("rig", t!("spill-primer-rig")),
        ("ship", t!("spill-primer-ship")),
        ("turtle", t!("spill-primer-turtle")),
    ];
    html! { <ul class="legend primer">{ for rows.map(pieces::legend_row) }</ul> }
}

#[derive(PartialEq, Properties)]
pub(super) struct SetupFormProps {
    pub(super) start: Callback<Packed>,
}

#[component]
pub(super) fn SetupForm(SetupFormProps { start }: &SetupFormProps) -> Html {
    let state = use_state(Draft::last_used);
    let draft = (*state).clone();
    let (mode, difficulty) = (draft.mode(), draft.setup.difficulty().unwrap_or(Difficulty::Easy));
    let is_full = mode.is_none();
    let change = Callback::from(move |draft: Draft| {
        draft.remember();
        state.set(draft);
    });
    let form = Form { draft: draft.clone(), change };
    let game = Callback::from(move |()| match mode {
        Some(_) => quick_start(difficulty, draft.players.clone()),
        None => draft.game(),
    });
    html! {
        <>
            <header><h2>{ t!("spill-setup") }</h2><p>{ t!("spill-setup-line") }</p></header>
            <div class="setup-body spill-setup">
                { form.mode() }
                { form.difficulty(if is_full {
                    form.draft.setup.difficulty()
                } else {
                    Some(difficulty)
                }) }
                if is_full { <div>{ form.seats() }{ form.custom() }</div> } else { { primer() } }
            </div>
            { start_row(
                t!(if is_full { "spill-start" } else { "spill-quick-start" }).into(),
                game,
                start,
            ) }
        </>
    }
}
