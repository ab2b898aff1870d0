//! The home screen's form: a quick start, or the whole set-up.

use tidetable_rules::GameKind;
use tidetable_rules::record::{Packed, Player};
use tidetable_rules::spill::{
    Grade, Pack, Quadrant, Setup, Specialist, Spill, TEAM, WinCardChoice, limits,
};
use yew::prelude::*;

use super::draft::{ALL_FOUR, BOT_CREW, Draft, quick_start};
use super::{crew, names, packs, pieces, prospect, words};
use crate::i18n::side_by_side;
use crate::keyed::Keyed;
use crate::play::{Playable, Seating};
use crate::store::address;
use crate::table::{SeatsForm, by_hand, start_row};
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

    fn pack(&self) -> Html {
        let draft = self.draft.clone();
        let pick = self.change.reform(move |pack| draft.clone().with_pack(&pack));
        packs::choice(self.draft.setup.pack(), pick)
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
    fn difficulty(&self, current: Option<usize>) -> Html {
        let (pack, pick) = (self.draft.setup.pack(), self.edit(Setup::set_difficulty));
        let mut names = names::difficulties(&pack);
        if !pack.is_built_in() {
            let custom = names.len();
            names.extend(current.is_none().then(|| t!("stats-custom")));
            return row("spill-difficulty", &names, current.unwrap_or(custom), pick);
        }
        let levels = names.into_iter().map(Html::from).enumerate();
        let grade = current.and_then(|place| pack.difficulty(place).label.ours);
        html! {
            <div class="field">
                { segmented(
                    t!("spill-difficulty"),
                    levels,
                    current.unwrap_or(usize::MAX),
                    &pick,
                ) }
                <p class="small-print">
                    { t!(
                        "spill-difficulty-line",
                        level = grade.map_or("custom", Grade::key)
                    ) }
                </p>
            </div>
        }
    }

    fn dice(&self) -> Html {
        let draft = self.draft.clone();
        let set = self.change.reform(move |is_by_hand| Draft { is_by_hand, ..draft.clone() });
        by_hand::switch(self.draft.is_by_hand, set)
    }

    fn seats(&self) -> Html {
        let Draft { players, setup, .. } = &self.draft;
        let (pack, others) = (setup.pack(), self.draft.clone());
        let seats = SeatsForm::new(
            players,
            Seating { bot: self.draft.crew, ..Spill::SEATING },
            self.change.reform(move |players| Draft { players, ..others.clone() }),
        );
        let seat = |(seat, player): (usize, &Player)| {
            let specialist = setup.specialists[seat];
            let role = pack.specialist(specialist);
            let set_role = self.edit(move |setup, place| {
                swap_in(&mut setup.specialists, seat, Specialist::at(place).unwrap_or(specialist))
            });
            let set_start = self.edit(move |setup, place| {
                swap_in(&mut setup.quadrants, seat, Quadrant::ALL[place])
            });
            let (roles, starts) = (names::specialists(&pack), Quadrant::ALL.map(words::quadrant));
            html! {
                <div class="posting">
                    { seats.row(seat, player, crew::badge(role, player.colour.key())) }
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
                    <p class="small-print">{ words::ability(&role.ability) }</p>
                </div>
            }
        };
        players.iter().enumerate().take(TEAM).map(seat).collect()
    }

    fn custom(&self) -> Html {
        let setup = &self.draft.setup;
        let pack = setup.pack();
        let levels = limits::LEVEL.filter(|&it| pack.win_cards.iter().any(|card| card.level == it));
        let named = pack.all_win_cards().map(WinCardChoice::Named);
        let cards: Vec<_> = levels.map(WinCardChoice::Level).chain(named).collect();
        let name = |card: &WinCardChoice| match *card {
            WinCardChoice::Level(level) => t!("spill-any-card", level = level),
            WinCardChoice::Named(card) => names::levelled(&pack, card),
        };
        let names: Vec<_> = cards.iter().map(name).collect();
        let current = cards.iter().position(|&card| card == setup.win_card).unwrap_or_default();
        let steps = words::track(&setup.track_steps());
        let goals = match setup.win_card {
            WinCardChoice::Named(card) => {
                side_by_side(pack.win_card(card).goals.iter().copied().map(words::goal).collect())
            }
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
                <p class="small-print">{ words::origin(&pack) }</p>
                <a class="quiet" href={address::of_editor(GameKind::Spill)}>
                    { t!("editor-title") }
                </a>
            </>
        }
    }
}

fn row(id: &'static str, texts: &[String], current: usize, pick: Callback<usize>) -> Html {
    html! {
        <label class="option">
            <b>{ t!(id) }</b>
            { numbered_select(t!(id), texts, current, pick) }
        </label>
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
    /// The form is for this pack alone, and is not remembered.
    #[prop_or_default]
    pub(super) pack: Option<Pack>,
}

#[component]
pub(super) fn SetupForm(SetupFormProps { start, pack }: &SetupFormProps) -> Html {
    let state = use_state(|| pack.iter().fold(Draft::last_used(), Draft::with_pack));
    let is_own_form = pack.is_none();
    let draft = (*state).clone();
    let quick = draft.quick_difficulty();
    let is_full = quick.is_none();
    let change = Callback::from(move |draft: Draft| {
        if is_own_form {
            draft.remember();
        }
        state.set(draft);
    });
    let form = Form { draft: draft.clone(), change };
    let game = Callback::from(move |()| match quick {
        Some(place) => {
            quick_start(Setup::for_pack(&draft.setup.pack(), place), draft.players.clone())
        }
        None => draft.game(),
    });
    html! {
        <>
            <header><h2>{ t!("spill-setup") }</h2><p>{ t!("spill-setup-line") }</p></header>
            <div class="setup-body spill-setup">
                { form.mode() }
                <>{ if is_own_form { form.pack() } else { Html::default() } }</>
                { form.difficulty(quick.or(form.draft.difficulty())) }
                { prospect::crew_field(&form.draft, &form.change) }
                if is_full {
                    <div>{ form.dice() }{ form.seats() }{ form.custom() }</div>
                } else {
                    { primer() }
                }
            </div>
            { start_row(
                t!(if is_full { "spill-start" } else { "spill-quick-start" }).into(),
                is_full && form.draft.is_by_hand,
                game,
                start,
            ) }
        </>
    }
}
