//! The board: the ring, and on a tall screen the fan below it. It knows no rules.

use tidetable_rules::spill::{Sector, Sectors};
use yew::prelude::*;

use super::fan::fan;
use super::ring::{angle, ring};
use super::scene::SpillScene;
use super::words::{self, Survey};
use crate::platform::element::Size;
use crate::table::{Roster, once};
use crate::ui::memo;

/// A ring with fewer pixels across is too small to act on with one tap.
const PRECISE_RING: f32 = 420.0;
/// The fan is shown on a board that is this many times as tall as wide, and has this many pixels.
const FAN_SHAPE: f32 = 1.5;
const FAN_HEIGHT: f32 = 440.0;

/// What a question, odds or a hint add to the board.
#[derive(Default)]
pub(super) struct Marks {
    /// The sector in hand, which the fan is centred on.
    pub(super) focus: Option<Sector>,
    /// Sectors in reach, or that hold a target.
    pub(super) lit: Sectors,
    /// A few characters on the rim of a sector.
    pub(super) tags: Vec<(Sector, String)>,
    /// A ship's sector, and then each of its stops.
    pub(super) route: Vec<Sector>,
    /// Where the ship can sail with one tap, drawn on the ring.
    pub(super) tabs: Vec<Tab>,
    /// Every voyage that it can afford, for the fan.
    pub(super) voyages: Vec<Tab>,
    /// One for each sector, or none while the board is only to be looked at.
    pub(super) taps: Vec<Tap>,
}

#[derive(Clone)]
pub(super) struct Tab {
    pub(super) sector: Sector,
    pub(super) cost: Html,
    pub(super) press: Callback<()>,
}

pub(super) struct Tap {
    /// What a tap does where it is likely to hit the sector that was meant.
    pub(super) precise: Callback<()>,
    pub(super) rough: Callback<()>,
    pub(super) is_step: bool,
}

pub(super) fn has_fan(size: Size) -> bool {
    size.height >= FAN_HEIGHT.max(size.width * FAN_SHAPE)
}

fn is_precise(size: Size) -> bool {
    !has_fan(size) && size.width.min(size.height) >= PRECISE_RING
}

/// What a tap on the ring does. It is one callback throughout, so that the buttons can stay.
#[hook]
pub(super) fn use_taps(size: Option<Size>, marks: &Marks) -> Callback<Sector> {
    let is_precise = size.is_some_and(is_precise);
    let presses = marks.taps.iter().map(|tap| if is_precise { &tap.precise } else { &tap.rough });
    let latest = use_mut_ref(Vec::new);
    latest.replace(presses.cloned().collect());
    use_callback((), move |sector: Sector, ()| {
        let press = latest.borrow().get(sector.index()).cloned();
        press.inspect(|press: &Callback<()>| press.emit(()));
    })
}

pub(super) fn board(
    size: Size,
    scene: &SpillScene,
    roster: &Roster,
    marks: &Marks,
    tapped: &Callback<Sector>,
) -> Html {
    let (has_fan, is_precise) = (has_fan(size), is_precise(size));
    let tab_stop = marks.focus.unwrap_or(Sector::FIRST);
    let wedges = Sector::all().zip(&marks.taps).map(|(sector, tap)| {
        let shown = (Survey::of(&scene.game, sector), tap.is_step, sector == tab_stop);
        memo((shown, tapped.clone()), |&((ref survey, is_step, is_tab_stop), ref tapped)| {
            let (sector, name) = (survey.sector, survey.in_words());
            let spot = Hotspot { class: "wedge", turn: angle(sector), name, is_step };
            spot.button(&tapped.reform(move |()| sector), is_tab_stop, None)
        })
    });
    let tabs = marks.tabs.iter().filter(|_| is_precise);
    let read_out = |sector| {
        memo(Survey::of(&scene.game, sector), |survey| html! { <li>{ survey.in_words() }</li> })
    };
    html! {
        <div class="waters">
            <div class="overview">
                <div class="ring" role="group" aria-label={t!("spill-board")}>
                    { ring(scene, roster, marks) }
                    <div>{ for wedges }</div>
                    <div>
                        { (scene.game.falling() > 0).then(|| html! { <div class="ripple" /> }) }
                    </div>
                    <div>{ for tabs.map(|tab| tab.button(angle(tab.sector), None)) }</div>
                    // Wedges say the same. It stays meanwhile, since it is slow to lay out anew.
                    <ul class="unseen" aria-hidden={(!marks.taps.is_empty()).then_some("true")}>
                        { for Sector::all().map(read_out) }
                    </ul>
                </div>
            </div>
            if has_fan { { fan(scene, roster, marks) } }
        </div>
    }
}

/// A button that lies over a drawing, turned with its sector.
pub(super) struct Hotspot {
    pub(super) class: &'static str,
    pub(super) turn: f32,
    pub(super) name: String,
    pub(super) is_step: bool,
}

impl Hotspot {
    /// The arrow keys reach those that are no tab stop. One with a face is named by what it holds.
    pub(super) fn button(
        self,
        press: &Callback<()>,
        is_tab_stop: bool,
        face: Option<Html>,
    ) -> Html {
        let label = face.is_none().then(|| self.name.clone());
        let face =
            face.map(|face| html! { <><i class="unseen">{ &self.name }{ " " }</i>{ face }</> });
        html! {
            <button
                type="button"
                class={self.class}
                style={format!("rotate:{}deg", self.turn)}
                aria-label={label}
                title={self.name}
                data-step={self.is_step.then_some("")}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                onclick={once(press)}
            >
                { face }
            </button>
        }
    }
}

impl Tab {
    pub(super) fn button(&self, turn: f32, face: Option<Html>) -> Html {
        let name = t!("spill-sail-to", sector = &words::sector(self.sector));
        Hotspot { class: "sail", turn, name, is_step: true }.button(&self.press, false, face)
    }
}
