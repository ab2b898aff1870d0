//! Choosing the divers and variants, on the home screen or in an address.

use tidetable_rules::GameKind;
use tidetable_rules::deep_sea::{DeepSea, HouseRule, Setup, Variants};
use tidetable_rules::record::{Packed, Player};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::play::{Playable, new_game};
use crate::store::address::{self, Mistake, Query};
use crate::table::{SeatsForm, by_hand, coach, start_row};
use crate::ui::{art, icon, switch};

impl Keyed for HouseRule {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::FreeTurn, Self::FreeTurn.key()),
        (Self::DeepestSinks, Self::DeepestSinks.key()),
        (Self::DeepestStarts, Self::DeepestStarts.key()),
    ];
}

pub(super) fn from_query(query: &mut Query, divers: usize) -> Result<Setup, Mistake> {
    let mut setup = Setup::new(divers);
    setup.variants = Variants {
        short_game: query.one_of("dives", &[(true, "2"), (false, "3")])?.unwrap_or(false),
        thin_air: query.one_of("air", &[(true, "20"), (false, "25")])?.unwrap_or(false),
        boost: query.switch("boost")?,
        house: query.list_of("house", HouseRule::KEYS)?.into_iter().flatten().collect(),
    };
    Ok(setup)
}

/// Anything about the rules that can be switched on.
#[derive(Clone, Copy)]
enum Variant {
    ShortGame,
    ThinAir,
    Boost,
    House(HouseRule),
}

impl Variant {
    const PUBLISHED: [Self; 3] = [Self::ShortGame, Self::ThinAir, Self::Boost];

    fn house_rules() -> impl Iterator<Item = Self> {
        HouseRule::all().map(Self::House)
    }

    /// Its name, and the line that explains it.
    fn words(self) -> (String, String) {
        match self {
            Self::ShortGame => (t!("variant-short-game"), t!("variant-short-game-line")),
            Self::ThinAir => (t!("variant-thin-air"), t!("variant-thin-air-line")),
            Self::Boost => (t!("variant-boost"), t!("variant-boost-line")),
            Self::House(HouseRule::FreeTurn) => {
                (t!("variant-free-turn"), t!("variant-free-turn-line"))
            }
            Self::House(HouseRule::DeepestSinks) => {
                (t!("variant-deepest-sinks"), t!("variant-deepest-sinks-line"))
            }
            Self::House(HouseRule::DeepestStarts) => {
                (t!("variant-deepest-starts"), t!("variant-deepest-starts-line"))
            }
        }
    }

    fn switch(self, variants: Variants, set: &Callback<Variants>) -> Html {
        let (name, line) = self.words();
        switch(name, line, self.is_on(variants), set.reform(move |is_on| self.set(variants, is_on)))
    }

    fn is_on(self, variants: Variants) -> bool {
        self.set(variants, true) == variants
    }

    fn set(self, mut variants: Variants, is_on: bool) -> Variants {
        match self {
            Self::ShortGame => variants.short_game = is_on,
            Self::ThinAir => variants.thin_air = is_on,
            Self::Boost => variants.boost = is_on,
            Self::House(rule) => variants.house.set(rule, is_on),
        }
        variants
    }
}

pub(super) fn rules_in_force(variants: Variants) -> Html {
    in_force(variants)
        .map(
            |(name, line)| html! { <p class="in-force"><b>{ name }</b><small>{ line }</small></p> },
        )
        .collect()
}

/// The name of each variant and house rule that is on, and a line about it.
pub(super) fn in_force(variants: Variants) -> impl Iterator<Item = (String, String)> {
    let all = Variant::PUBLISHED.into_iter().chain(Variant::house_rules());
    all.filter(move |variant| variant.is_on(variants)).map(Variant::words)
}

/// A switch for every variant and house rule.
pub(super) fn variant_switches(variants: Variants, set: &Callback<Variants>) -> Html {
    let all = Variant::PUBLISHED.into_iter().chain(Variant::house_rules());
    all.map(|variant| variant.switch(variants, set)).collect()
}

#[derive(Clone, PartialEq)]
struct Draft {
    players: Vec<Player>,
    variants: Variants,
    /// Whether the first seat starts, in place of a random one.
    is_first_starting: bool,
    odds_seats: Option<u8>,
    is_by_hand: bool,
}

impl Draft {
    fn last_used() -> Self {
        let (players, setup) = new_game::last_setup::<DeepSea>().unwrap_or_else(|| {
            (new_game::players(DeepSea::SEATING.usual), Setup::new(DeepSea::SEATING.usual.len()))
        });
        let form = new_game::last_form::<DeepSea>();
        Self {
            players,
            variants: setup.variants,
            is_first_starting: setup.starter.is_some(),
            odds_seats: form.as_ref().and_then(|form| form.header().odds_seats),
            is_by_hand: form.is_some_and(|form| form.header().is_by_hand()),
        }
    }

    fn game(&self) -> Packed {
        let mut setup = Setup::new(self.players.len());
        setup.variants = self.variants;
        setup.starter = self.is_first_starting.then(Default::default);
        let mut game = new_game::packed::<DeepSea>(self.players.clone(), &setup);
        game.header.odds_seats = self.odds_seats;
        game.header.set_by_hand(self.is_by_hand);
        game
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SetupFormProps {
    pub(super) start: Callback<Packed>,
}

#[component]
pub(super) fn SetupForm(SetupFormProps { start }: &SetupFormProps) -> Html {
    let state = use_state(Draft::last_used);
    let draft = (*state).clone();
    let change = Callback::from(move |draft: Draft| {
        new_game::remember_setup::<DeepSea>(&draft.game());
        state.set(draft);
    });
    let edit = |edit: fn(&mut Draft, bool)| {
        let draft = draft.clone();
        change.reform(move |is_on| {
            let mut draft = draft.clone();
            edit(&mut draft, is_on);
            draft
        })
    };
    let rest = draft.clone();
    let set_variants = change.reform(move |variants| Draft { variants, ..rest.clone() });
    let variant_switch = |variant: Variant| variant.switch(draft.variants, &set_variants);
    let set_odds = edit(|draft, is_on| draft.odds_seats = Some(if is_on { u8::MAX } else { 0 }));
    let shows_odds = coach::odds_seats::<DeepSea>(&draft.game().header) != 0;
    let set_starter = edit(|draft, is_on| draft.is_first_starting = is_on);
    let set_by_hand = edit(|draft, is_on| draft.is_by_hand = is_on);
    let face = html! { <>{ icon("down") }{ t!("deep-sea-start") }</> };
    let others = draft.clone();
    let seats = SeatsForm::new(
        &draft.players,
        DeepSea::SEATING,
        change.reform(move |players| Draft { players, ..others.clone() }),
    );
    let game = Callback::from({
        let draft = draft.clone();
        move |()| draft.game()
    });
    html! {
        <>
            <header><h2>{ t!("deep-sea-setup") }</h2><p>{ t!("deep-sea-setup-line") }</p></header>
            <div class="setup-body">
                { seats.rows(&|_| art("portrait", "diver")) }
                if let Some(add) = seats.add() {
                    <button type="button" class="add-seat" onclick={add.reform(drop)}>
                        { icon("plus") }
                        { t!("add-diver") }
                    </button>
                }
                { switch(t!("coach"), t!("coach-line"), shows_odds, set_odds) }
                { for Variant::PUBLISHED.map(variant_switch) }
                <details>
                    <summary>{ t!("more") }</summary>
                    { by_hand::switch(draft.is_by_hand, set_by_hand) }
                    { for Variant::house_rules().map(variant_switch) }
                    { switch(
                        t!("first-starts"),
                        t!("first-starts-line"),
                        draft.is_first_starting,
                        set_starter,
                    ) }
                    <a class="quiet" href={address::of_editor(GameKind::DeepSea)}>
                        { t!("editor-title") }
                    </a>
                </details>
            </div>
            { start_row(face, draft.is_by_hand, game, start) }
        </>
    }
}
