//! Chances as a chart shows them.

use yew::prelude::*;

/// A chance, or a change in one, in whole points.
pub(crate) fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

pub(crate) fn signed(points: i32) -> String {
    let sign = ["−", "", "+"][(points.signum() + 1) as usize];
    format!("{sign}{}", points.abs())
}

/// A share of a box, for a style.
pub(crate) fn share(part: f32) -> String {
    format!("{}%", super::px(part * 100.0))
}

pub(crate) fn gridline(percent: u8) -> Html {
    html! {
        <small class="gridline" style={format!("bottom:{percent}%")} aria-hidden="true">
            <span>{ t!("percent", percent = percent) }</span>
        </small>
    }
}
