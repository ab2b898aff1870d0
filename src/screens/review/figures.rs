//! Chances as a reader sees them.

/// A chance, or a change in one, in whole points.
pub(crate) fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

pub(super) fn signed(points: i32) -> String {
    let sign = ["−", "", "+"][(points.signum() + 1) as usize];
    format!("{sign}{}", points.abs())
}

/// A share of a box, for a style.
pub(crate) fn share(part: f32) -> String {
    format!("{}%", crate::ui::px(part * 100.0))
}
