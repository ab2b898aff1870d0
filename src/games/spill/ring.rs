//! The ring of sea, in the units of a 700 square with the rig at its origin.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Depth, Quadrant, Sector, Sectors, Space, TEAM};
use yew::prelude::*;

use super::board::Marks;
use super::pieces::{self, Contents, at, disc, group, label, shape, square, turned};
use super::scene::{SpillScene, only};
use super::{motion, words};
use crate::platform::math::sin_cos;
use crate::table::Roster;
use crate::ui::{memo, px, stamp};

pub(super) const SECTOR_DEGREES: f32 = 15.0;
/// Where the ships sail.
pub(super) const LANE: f32 = 323.0;

// Shapes of the sector that points up.
const WEDGE: &str = "M-16.7-127-38.9-295.4A298 298 0 0 1 38.9-295.4L16.7-127Z";
const LONG_WEDGE: &str = "M-13.2-100-38.9-295.4A298 298 0 0 1 38.9-295.4L13.2-100Z";
const SLICK: &str =
    "M-16.7-127-40-304c3-8 10-5 14-12 5-10 9-24 26-24s21 14 26 24c4 7 11 4 14 12L16.7-127Z";
const TAB: &str = "M-21.8-322.3A323 323 0 0 1 21.8-322.3";
const BOOM: &str = "M-87-98.3A131 131 0 0 1 87-98.3";

/// Degrees clockwise from the top, of a place counted in sectors.
pub(super) fn degrees(place: f32) -> f32 {
    SECTOR_DEGREES * (place - 2.5)
}

pub(super) fn angle(sector: Sector) -> f32 {
    degrees(sector.index() as f32)
}

pub(super) fn point(degrees: f32, radius: f32) -> (f32, f32) {
    let (sin, cos) = sin_cos(degrees.to_radians());
    (radius * sin, -radius * cos)
}

pub(super) fn radius(depth: Depth) -> f32 {
    [154.0, 207.0, 266.0][depth as usize]
}

pub(super) fn centre(space: Space) -> (f32, f32) {
    point(angle(space.sector), radius(space.depth))
}

pub(super) fn ring(scene: &SpillScene, roster: &Roster, marks: &Marks) -> Html {
    let flooded = scene.flooded;
    let sea = Sector::all().flat_map(|sector| Depth::ALL.map(|depth| sector.space(depth)));
    let sea: Vec<_> = sea.map(|space| Contents::of(scene, space)).collect();
    let tabs: Vec<_> = marks.tabs.iter().map(|tab| tab.sector).collect();
    let layers = [
        memo((), |()| water()),
        memo((marks.focus, marks.lit, flooded), tints),
        memo((), |()| borders()),
        memo(flooded, |&flooded| each_of(flooded, |sector| along(sector, "slick", SLICK))),
        marks.focus.map(|sector| along(sector, "focus-edge", LONG_WEDGE)).unwrap_or_default(),
        memo(Quadrant::ALL.map(|quadrant| (quadrant, scene.game.boom(quadrant))), |booms| {
            booms.iter().map(|&(quadrant, catches)| hub(quadrant, catches)).collect()
        }),
        memo(scene.game.falling(), |&falling| rig(falling)),
        memo((), |()| Sector::all().map(number).collect()),
        memo(sea, |sea| sea.iter().map(|&contents| memo(contents, space)).collect()),
        memo((tabs, marks.focus), |(tabs, from)| {
            tabs.iter().map(|&sector| sail_tab(sector, *from)).collect()
        }),
        marks.route.windows(2).map(|leg| route_leg(leg[0], leg[1])).collect(),
        Seat::all(TEAM).map(|seat| ship(scene, roster, marks, seat)).collect(),
        each_of(flooded, |sector| marker(scene, marks, sector)),
        motion::in_flight(scene),
        marks.tags.iter().map(|(sector, text)| tag(*sector, text)).collect(),
    ];
    html! {
        <svg viewBox="-350 -350 700 700" aria-hidden="true">
            { for layers.map(|layer| html! { <g>{layer}</g> }) }
        </svg>
    }
}

/// Each keeps its element, so that only a new one is animated.
fn each_of(sectors: Sectors, draw: impl Fn(Sector) -> Html) -> Html {
    let sectors = Sector::all().filter(|&sector| sectors.contains(sector));
    sectors.map(|sector| html! { <key={sector.index()}>{ draw(sector) }</> }).collect()
}

fn along(sector: Sector, class: &'static str, path: &'static str) -> Html {
    group("", turned(angle(sector)), shape(class, path))
}

fn water() -> Html {
    let bands = [
        ("paper", 306.0),
        ("outer", 298.0),
        ("middle", 236.0),
        ("inner", 178.0),
        ("paper", 128.0),
        ("outer", 100.0),
        ("paper", 70.0),
    ];
    let shadow = group("", at((0.0, 6.0)), disc("under", 306.0));
    [shadow].into_iter().chain(bands.map(|(class, radius)| disc(class, radius))).collect()
}

fn tints(&(focus, lit, flooded): &(Option<Sector>, Sectors, Sectors)) -> Html {
    each_of(lit | focus.map(only).unwrap_or_default(), |sector| match sector {
        _ if focus == Some(sector) => along(sector, "focus", LONG_WEDGE),
        _ if flooded.contains(sector) => along(sector, "lit", LONG_WEDGE),
        _ => along(sector, "lit", WEDGE),
    })
}

/// As two paths, since the browser weighs up every turned element whenever anything is painted.
fn borders() -> Html {
    let lines = |is_wide: bool, from: f32| {
        let sectors = Sector::all().filter(|sector| (sector.face() == 1) == is_wide);
        let line = |sector| {
            let edge = angle(sector) - SECTOR_DEGREES / 2.0;
            let [(x0, y0), (x1, y1)] = [from, 300.0].map(|radius| point(edge, radius));
            format!("M{} {} {} {}", px(x0), px(y0), px(x1), px(y1))
        };
        sectors.map(line).collect::<String>()
    };
    html! {
        <>
            <path class="border" d={lines(false, 120.0)} />
            <path class="border wide" d={lines(true, 69.0)} />
        </>
    }
}

/// A spill-out's marker, which steps aside for whatever else is on the rim.
fn marker(scene: &SpillScene, marks: &Marks, sector: Sector) -> Html {
    let is_crowded = marks.tabs.iter().any(|tab| tab.sector == sector)
        || marks.route.contains(&sector)
        || scene.game.team().iter().any(|member| member.ship == sector);
    let (turn, out) = if is_crowded { (-5.0, 292.0) } else { (0.0, 314.0) };
    let sign = group("marker", String::new(), square("spill-out", 30.0));
    group("", at(point(angle(sector) + turn, out)), sign)
}

/// A quadrant's letter, and its boom with the catches that it has left.
fn hub(quadrant: Quadrant, catches: u8) -> Html {
    let turn = quadrant.index() as f32 * 90.0;
    let mut parts = vec![label("compass", point(turn, 85.0), words::initial(quadrant))];
    if catches > 0 {
        parts.push(group(
            "",
            turned(turn),
            [shape("boom-edge", BOOM), shape("boom", BOOM)].into_iter().collect(),
        ));
        parts.push(counter("boom-count", point(turn + 24.0, 85.0), catches));
    }
    parts.into_iter().collect()
}

fn counter(class: &'static str, place: (f32, f32), count: u8) -> Html {
    group(
        class,
        at(place),
        [disc("", 15.0), label("", (0.0, 0.0), count.to_string())].into_iter().collect(),
    )
}

fn rig(falling: u8) -> Html {
    html! {
        <>
            <g class={classes!("rig", (falling > 0).then_some("leaking"))}>
                { stamp("rig", (-1.0, -5.0), 106.0, 106.0) }
            </g>
            { (falling > 0).then(|| counter("falling-count", (-38.0, -30.0), falling)) }
        </>
    }
}

fn number(sector: Sector) -> Html {
    label("number", point(angle(sector), 114.0), sector.face().to_string())
}

fn space(&contents: &Contents) -> Html {
    let Contents { space, .. } = contents;
    if contents.is_bare() {
        return pieces::spot(centre(space));
    }
    group("", at(centre(space)), contents.draw(angle(space.sector)))
}

fn sail_tab(sector: Sector, from: Option<Sector>) -> Html {
    let is_clockwise = from.is_none_or(|from| from.way_to(sector) > 0);
    let turn = format!("{} {}", at((0.0, -LANE)), turned(if is_clockwise { -90.0 } else { 90.0 }));
    let arrow = group("", turn, square("icon-down", 17.0));
    group("tab", turned(angle(sector)), [shape("", TAB), arrow].into_iter().collect())
}

fn route_leg(from: Sector, to: Sector) -> Html {
    let ((x0, y0), (x1, y1)) = (point(angle(from), LANE), point(angle(to), LANE));
    let sweep = u8::from(from.way_to(to) > 0);
    let d = format!("M{} {}A{LANE} {LANE} 0 0 {sweep} {} {}", px(x0), px(y0), px(x1), px(y1));
    html! { <><path class="route" {d} />{ group("", at((x1, y1)), disc("stop", 10.0)) }</> }
}

/// Ships that share a sector lie side by side, and overlap when there are more than two.
fn ship(scene: &SpillScene, roster: &Roster, marks: &Marks, seat: Seat) -> Html {
    let Some(bearing) = scene.bearings[seat.index()] else { return Html::default() };
    let sector = scene.game.member(seat).ship;
    let moored = Seat::all(TEAM).filter(|&other| scene.game.member(other).ship == sector);
    let (count, before) = (moored.clone().count(), moored.filter(|&other| other < seat).count());
    let gap = if count > 2 { 6.5 } else { 9.6 };
    let turn = degrees(bearing as f32) + gap * (before as f32 - (count - 1) as f32 / 2.0);
    let style = format!("transform:rotate({turn}deg) translateY(-{LANE}px) rotate({}deg)", -turn);
    let is_flagged = marks.tags.iter().any(|&(tagged, _)| tagged == sector);
    let class = classes!("berth", is_flagged.then_some("flagged"));
    html! { <g {class} {style}>{ pieces::ship(scene, roster, seat) }</g> }
}

/// It lies along the lane, clear of the pieces, and is never upside down.
fn tag(sector: Sector, text: &str) -> Html {
    let width = 16.0 + 11.0 * text.chars().count() as f32;
    let turn = (angle(sector) + 90.0).rem_euclid(180.0) - 90.0;
    let flag = html! {
        <g class="flag">
            <rect x={px(-width / 2.0)} y="-14" width={px(width)} height="28" rx="14" />
            { label("", (0.0, 0.0), text.to_owned()) }
        </g>
    };
    group("", format!("{} {}", at(point(angle(sector), LANE - 4.0)), turned(turn)), flag)
}
