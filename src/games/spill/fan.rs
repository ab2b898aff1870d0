//! Five sectors enlarged, to act in on a phone: wedges of a circle with a radius of 1000.

use tidetable_rules::spill::{Depth, Sector, Space};
use yew::prelude::*;

use super::board::{Hotspot, Marks};
use super::pieces::{self, Contents, at, group, label, shape, square, turned};
use super::scene::SpillScene;
use super::words;
use crate::table::Roster;
use crate::ui::{icon, memo};

const WEDGE_DEGREES: f32 = 4.16;
const SPACES: [f32; 3] = [-871.0, -920.0, -972.0];
const BACKING: &str = "M-150-808-183-987A1004 1004 0 0 1 183-987L150-808A822 822 0 0 0-150-808Z";
const BANDS: [(&str, &str); 3] = [
    ("outer", "M-33-944-35-999H35L33-944Z"),
    ("middle", "M-31.2-894-33-945H33L31.2-894Z"),
    ("inner", "M-29.4-846-31.2-895H31.2L29.4-846Z"),
];
const WHOLE: &str = "M-29.5-846-35-999H35L29.5-846Z";
const WITH_NAME: &str = "M-28.7-825-35-999H35L28.7-825Z";

pub(super) fn fan(scene: &SpillScene, roster: &Roster, marks: &Marks) -> Html {
    // During a spill it follows the dice.
    let falling = scene.fresh.last().filter(|_| !scene.is_acting).map(|space| space.sector);
    let middle = marks.focus.or(falling).unwrap_or(scene.game.active().ship);
    let shown = (-2..=2).map(|by| (middle.offset(by), f32::from(by) * WEDGE_DEGREES));
    let taps = shown.clone().filter_map(|(sector, turn)| {
        let (tap, name) = (marks.taps.get(sector.index())?, words::contents(&scene.game, sector));
        let spot = Hotspot { class: "wedge", turn, name, is_step: tap.is_step };
        Some(spot.button(&tap.precise, false, None))
    });
    let voyages = shown.clone().filter_map(|(sector, turn)| {
        let tab = marks.voyages.iter().find(|tab| tab.sector == sector)?;
        Some(tab.button(
            turn,
            Some(html! {
                <span>
                    { icon("sail") }
                    <span aria-hidden="true">{ t!("spill-sail") }</span>
                    { tab.cost.clone() }
                </span>
            }),
        ))
    });
    let wedges = shown.clone().map(|(sector, turn)| {
        html! {
            <g key={sector.index()} transform={turned(turn)}>
                { wedge(scene, roster, marks, sector) }
            </g>
        }
    });
    html! {
        <div class="fan">
            <svg viewBox="-195 -1050 390 246" aria-hidden="true">
                { shape("backing", BACKING) }
                <g>{ for wedges }</g>
            </svg>
            <div>{ for taps }</div>
            <div>{ for voyages }</div>
        </div>
    }
}

fn wedge(scene: &SpillScene, roster: &Roster, marks: &Marks, sector: Sector) -> Html {
    let is_flooded = scene.flooded.contains(sector);
    let tint = match (marks.focus == Some(sector), marks.lit.contains(sector)) {
        (true, _) => shape("focus", WITH_NAME),
        (_, true) if marks.voyages.is_empty() => shape("lit", WITH_NAME),
        _ => Html::default(),
    };
    let initial = words::initial(sector.quadrant());
    let name = t!("spill-sector", quadrant = &initial, number = sector.face());
    let spaces = Depth::ALL.map(|depth| {
        let place = sector.space(depth);
        memo((Contents::of(scene, place), scene.landing() == Some(place)), space)
    });
    let ship = scene.active().filter(|&seat| scene.game.member(seat).ship == sector);
    let ship = ship.map(|seat| pieces::ship(scene, roster, seat));
    let tag = marks.tags.iter().find(|(tagged, _)| *tagged == sector);
    let layers = [
        memo((), |()| BANDS.into_iter().map(|(class, band)| shape(class, band)).collect()),
        tint,
        if is_flooded { shape("flooded", WHOLE) } else { Html::default() },
        label("number", (0.0, -835.0), tag.map_or(name, |(_, text)| text.clone())),
        spaces.into_iter().collect(),
        group(
            "",
            at((24.0, -992.0)),
            if is_flooded { square("spill-out", 22.0) } else { Html::default() },
        ),
        group("", format!("{} scale(.9)", at((0.0, -1023.0))), ship.unwrap_or_default()),
    ];
    layers.into_iter().collect()
}

fn space(&(contents, is_landing): &(Contents, bool)) -> Html {
    let Space { sector, depth } = contents.space;
    let scale = 45.0 / pieces::disc_size(depth).max(43.0);
    let place = format!("{} scale({scale})", at((0.0, SPACES[depth as usize])));
    let die = is_landing.then(|| {
        group("rising", String::new(), pieces::die(sector.face(), pieces::die_size(depth)))
    });
    group("", place, [contents.draw(0.0), die.unwrap_or_default()].into_iter().collect())
}
