//! A crew on several devices points at sectors, which are sent as their indices.

use tidetable_rules::spill::{Sector, Spill};

use super::board::{Marks, Tap};
use super::words;
use crate::play::Cue;
use crate::table::View;

pub(super) fn spots() -> Vec<String> {
    Sector::all().map(words::sector).collect()
}

/// Shows where players point. While another device plays, a tap on a sector points at it.
pub(super) fn mark(view: &View<Spill>, marks: &mut Marks) {
    let Some(remote) = view.remote() else { return };
    for &(seat, spot) in &remote.pointed {
        if let Some(sector) = Sector::new(spot.into()) {
            marks.tags.retain(|&(tagged, _)| tagged != sector);
            marks.tags.push((sector, format!("{}!", view.roster.letter(seat))));
            marks.lit.set(sector, true);
        }
    }
    if let (Some(point), Cue::Elsewhere) = (&remote.point, view.session.cue()) {
        let tap = |sector: Sector| {
            let press = point.reform(move |()| sector.index() as u8);
            Tap { precise: press.clone(), rough: press, is_step: false }
        };
        marks.taps = Sector::all().map(tap).collect();
    }
}
