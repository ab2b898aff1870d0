//! The submarine, with the air gauge in its window and the divers who are in it on deck.

use tidetable_rules::deep_sea::Place;
use yew::prelude::*;

use super::geometry::{Geometry, SUBMARINE};
use super::scene::DiveScene;
use crate::table::Roster;
use crate::ui::{place, px};

/// The gauge's last bars are red.
const LOW_AIR: u8 = 5;
/// Either side of the tower, in the submarine's units.
const DECK: [f32; 6] = [278.0, 307.0, 336.0, 365.0, 133.0, 104.0];

pub(super) fn submarine(board: &Geometry, scene: &DiveScene, roster: &Roster) -> Html {
    let inside = roster.seats().filter(|&seat| !matches!(scene.diver(seat).place, Place::Water(_)));
    let deck = inside.zip(DECK).map(|(seat, x)| {
        let class = classes!(
            "on-deck",
            roster.colour(seat),
            (scene.active == Some(seat)).then_some("active")
        );
        html! {
            <g key={seat.index()} {class} style={place((x, 30.0))}>
                <circle r="13" />
                <text y="5">{ roster.letter(seat) }</text>
            </g>
        }
    });
    html! {
        <g
            class={classes!("submarine", (scene.air <= LOW_AIR).then_some("low"))}
            style={format!("{} scale({})", place(board.submarine), board.scale)}
        >
            <use class="hull" href="#submarine" width={px(SUBMARINE.0)} height={px(SUBMARINE.1)} />
            <g><text key={scene.air} class="air" x="111" y="88">{ scene.air }</text></g>
            <text class="air-label" x="111" y="104">{ t!("air-gauge") }</text>
            { for (0..scene.full_air).map(|bar| air_bar(bar, scene)) }
            <g>{ for deck }</g>
        </g>
    }
}

fn air_bar(bar: u8, scene: &DiveScene) -> Html {
    let (class, wait) = match bar {
        _ if bar < scene.air.min(LOW_AIR) => ("air-bar last", 0),
        _ if bar < scene.air => ("air-bar full", 0),
        // The highest goes first.
        _ if bar < scene.air + scene.just_spent => {
            ("air-bar spent", scene.air + scene.just_spent - 1 - bar)
        }
        _ => ("air-bar", 0),
    };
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
