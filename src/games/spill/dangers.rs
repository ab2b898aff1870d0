//! How near each loss is, what the next spill will bring, and what the board's warnings mean.

use tidetable_rules::spill::{Animal, Danger, Species, Spill};
use yew::prelude::*;

use super::goals::figure;
use super::pieces::{self, die_icon, token};
use super::words;
use crate::ui::{art, icon, memo};

pub(super) fn panel(game: &Spill) -> Html {
    let dice = game.next_spill().dice();
    let steps =
        memo((game.track_steps().to_vec(), game.track()), |(track, now)| steps(track, *now));
    html! {
        <>
            <h2 class="danger">{ t!("spill-danger") }</h2>
            { spill_outs(game) }
            { sick_bay(game) }
            { gauge("track", t!("spill-track"), t!("spill-next-dice", count = dice), steps) }
            <p class="stock">
                { stock("bag", game.bag(), "spill-in-bag") }
                { stock("plus", game.pool(), "spill-in-pool") }
                if game.stem() > 0 {
                    { stock("down", game.stem(), "spill-stemmed") }
                } else {
                    { stock("remove", game.removed(), "spill-removed") }
                }
            </p>
        </>
    }
}

/// A spill track, with its marker.
pub(super) fn steps(track: &[u8], now: u8) -> Html {
    let step = |(place, dice): (u8, &u8)| {
        let is_worse = track.first().is_some_and(|first| dice > first);
        let class = classes!((place == now).then_some("now"), is_worse.then_some("worse"));
        html! { <i {class}>{ dice }</i> }
    };
    html! { <span class="steps" aria-hidden="true">{ for (0..).zip(track).map(step) }</span> }
}

pub(super) fn spill_outs(game: &Spill) -> Html {
    memo(game.danger().spill_outs, |&count| {
        let total = Danger::SPILL_OUTS;
        let mark = |place| art("icon", if place < count { "spill-out" } else { "spill-out-slot" });
        let limit = t!("spill-spill-outs-limit", count = count, total = total);
        gauge("spill-outs", t!("spill-spill-outs"), limit, (0..total).map(mark).collect())
    })
}

pub(super) fn sick_bay(game: &Spill) -> Html {
    let limit =
        t!("spill-sick-bay-limit", alike = Danger::SICK_OF_A_KIND, kinds = Danger::SICK_KINDS);
    gauge("sick-bay", t!("spill-sick-bay"), limit, beds(game))
}

fn beds(game: &Spill) -> Html {
    memo((game.sick_bay(), game.danger().sick_bay), |(sick, soon)| {
        Species::ALL.into_iter().map(|it| memo((it, sick[it], soon[it]), bed)).collect()
    })
}

fn gauge(key: &'static str, title: String, note: String, marks: Html) -> Html {
    html! {
        <div class={classes!("gauge", key)}>
            <h3>{ title }</h3>
            <small>{ note }</small>
            <div>{ marks }</div>
        </div>
    }
}

fn stock(sign: &'static str, count: u8, label: &'static str) -> Html {
    memo((sign, count, label), |&(sign, count, label)| {
        html! { <span><b>{ icon(sign) }{ count }</b>{ " " }{ t!(label) }</span> }
    })
}

/// A species in the sick bay, with those that are under a die and will join it.
fn bed(&(species, sick, soon): &(Species, u8, u8)) -> Html {
    let pip = |place| {
        let class = if place < sick {
            "filled"
        } else if place < soon {
            "soon"
        } else {
            ""
        };
        html! { <i {class} /> }
    };
    let name = t!("spill-bed", animal = &words::species(species), count = sick, soon = soon - sick);
    html! {
        <span
            class={classes!("bed", (soon > sick).then_some("expected"))}
            role="img"
            aria-label={name.clone()}
            title={name}
        >
            if sick > 0 {
                { token(pieces::animal(Animal { species, contaminated: true }, 50.0)) }
            } else {
                { art("beast", species.key()) }
            }
            <span class="pips">{ for (0..Danger::SICK_OF_A_KIND).map(pip) }</span>
        </span>
    }
}

/// For a phone. Of the sick bay's two limits it gives the nearer, and marks any that is one away.
pub(super) fn glance(game: &Spill) -> Html {
    let figures = memo((game.danger(), game.next_spill().dice()), figures);
    html! { <>{ figures }<span class="beds">{ beds(game) }</span></> }
}

fn figures(&(Danger { spill_outs, sick_bay }, next_dice): &(Danger, u8)) -> Html {
    let row = |label: &'static str, (id, count, total): (&'static str, u8, u8)| {
        let value = t!(id, count = count, total = total).into();
        figure((count + 1 >= total).then_some("near"), t!(label), value)
    };
    let alike = ("spill-sick-alike", sick_bay.most(), Danger::SICK_OF_A_KIND);
    let kinds = ("spill-sick-kinds", sick_bay.kinds(), Danger::SICK_KINDS);
    let room = |(_, count, total): (_, u8, u8)| total.saturating_sub(count);
    let next = html! { <>{ next_dice }{ die_icon() }</> };
    html! {
        <>
            { figure(None, t!("spill-next-spill"), next) }
            { row("spill-spill-outs", ("spill-fraction", spill_outs, Danger::SPILL_OUTS)) }
            { row("spill-sick-bay", if room(kinds) < room(alike) { kinds } else { alike }) }
        </>
    }
}

pub(super) fn legend() -> Html {
    let rows = [
        ("spill-out", t!("spill-legend-spill-out")),
        ("brim-mark", t!("spill-legend-brim-mark")),
        ("sick-cross", t!("spill-legend-sick-cross")),
        ("splash-rays", t!("spill-legend-splash-rays")),
    ];
    html! { <ul class="legend">{ for rows.map(pieces::legend_row) }</ul> }
}
