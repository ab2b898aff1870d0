//! The submarine, with the air gauge in its window and the divers who are in it on deck.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::Place;
use yew::prelude::*;

use super::geometry::{Geometry, SUBMARINE};
use super::scene::DiveScene;
use crate::table::Roster;
use crate::ui::{memo, place, px};

/// The gauge's last bars are red.
const LOW_AIR: u8 = 5;
/// Either side of the tower, in the submarine's units.
const DECK: [f32; 6] = [278.0, 307.0, 336.0, 365.0, 133.0, 104.0];

#[derive(Clone, Copy, PartialEq)]
struct Gauge {
    air: u8,
    full_air: u8,
    just_spent: u8,
}

pub(super) fn submarine(board: &Geometry, scene: &DiveScene, roster: &Roster) -> Html {
    let &DiveScene { air, full_air, just_spent, .. } = scene;
    let inside = roster.seats().filter(|&seat| !matches!(scene.diver(seat).place, Place::Water(_)));
    let inside: Vec<_> = inside.map(|seat| (seat, scene.active == Some(seat))).collect();
    html! {
        <g
            class={classes!("submarine", (air <= LOW_AIR).then_some("low"))}
            style={format!("{} scale({})", place(board.submarine), board.scale)}
        >
            <use class="hull" href="#submarine" width={px(SUBMARINE.0)} height={px(SUBMARINE.1)} />
            { memo(Gauge { air, full_air, just_spent }, gauge) }
            { memo((inside, roster.clone()), |(inside, roster)| deck(inside, roster)) }
        </g>
    }
}

/// Each of those `inside` comes with whether it is their turn.
fn deck(inside: &[(Seat, bool)], roster: &Roster) -> Html {
    let divers = inside.iter().zip(DECK).map(|(&(seat, is_active), x)| {
        let class = classes!("on-deck", roster.colour(seat), is_active.then_some("active"));
        html! {
            <g key={seat.index()} {class} style={place((x, 30.0))}>
                <circle r="13" />
                <text y="5">{ roster.letter(seat) }</text>
            </g>
        }
    });
    html! { <g>{ for divers }</g> }
}

fn gauge(gauge: &Gauge) -> Html {
    html! {
        <>
            <g><text key={gauge.air} class="air" x="111" y="88">{ gauge.air }</text></g>
            <text class="air-label" x="111" y="104">{ t!("air-gauge") }</text>
            { for (0..gauge.full_air).map(|bar| memo((bar, gauge.look_of(bar)), air_bar)) }
        </>
    }
}

impl Gauge {
    /// A bar's class, and how many others drain before it does.
    fn look_of(self, bar: u8) -> (&'static str, u8) {
        let Self { air, just_spent, .. } = self;
        match bar {
            _ if bar < air.min(LOW_AIR) => ("air-bar last", 0),
            _ if bar < air => ("air-bar full", 0),
            // The highest goes first.
            _ if bar < air + just_spent => ("air-bar spent", air + just_spent - 1 - bar),
            _ => ("air-bar", 0),
        }
    }
}

fn air_bar(&(bar, (class, wait)): &(u8, (&'static str, u8))) -> Html {
    let x = 141.0 + 7.5 * f32::from(bar) + 3.0 * f32::from(bar / 5);
    html! {
        <rect
            {class}
            x={px(x)}
            y="65"
            width="5.2"
            height="37"
            rx="2.6"
            style={format!("--wait:{wait}")}
        />
    }
}
