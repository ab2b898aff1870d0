//! What a person has picked on the way to a step, and the keys that move it.

use std::rc::Rc;

use tidetable_rules::Seat;
use tidetable_rules::spill::Sector;
use yew::prelude::*;

use crate::platform::element;
use crate::ui::{Shortcut, use_shortcuts};

/// It lasts until the game moves on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Aim {
    pub(super) intent: Intent,
    pub(super) sector: Option<Sector>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Intent {
    #[default]
    Work,
    /// Using the card in this slot.
    Card(u8),
    /// The Dispatcher's move, once a ship is picked for it.
    Dispatch(Option<Seat>),
    EndTurn,
}

/// Each carries the length of the record that it is for.
pub(super) enum Steer {
    To(usize, Aim),
    /// Some sectors on from the one that is picked, or else from this one.
    By(usize, Sector, i8),
}

/// An aim, with the length of the record that it was taken at.
#[derive(Default)]
struct Aimed(usize, Aim);

impl Aimed {
    fn at(&self, steps: usize) -> Aim {
        if self.0 == steps { self.1 } else { Aim::default() }
    }
}

/// A reducer, so that keys which come faster than the screen is drawn all count.
impl Reducible for Aimed {
    type Action = Steer;

    fn reduce(self: Rc<Self>, steer: Steer) -> Rc<Self> {
        Rc::new(match steer {
            Steer::To(steps, aim) => Self(steps, aim),
            Steer::By(steps, start, by) => {
                let aim = self.at(steps);
                Self(steps, Aim { sector: Some(aim.sector.unwrap_or(start).offset(by)), ..aim })
            }
        })
    }
}

#[hook]
pub(super) fn use_aim(steps: usize) -> (Aim, Callback<Steer>) {
    let aimed = use_reducer(Aimed::default);
    (aimed.at(steps), Callback::from(move |steer| aimed.dispatch(steer)))
}

/// While sectors can be picked, the arrow keys move the pointer round the ring.
#[hook]
pub(super) fn use_arrows(picking: Option<(usize, Aim, Sector)>, steer: &Callback<Steer>) {
    let shortcuts = picking.map(|(steps, _, pointer)| {
        let by = |key, by| {
            Shortcut::new(key, steer.reform(move |()| Steer::By(steps, pointer, by))).repeating()
        };
        let drop_it =
            Shortcut::new("escape", steer.reform(move |()| Steer::To(steps, Aim::default())));
        vec![
            by("arrowright", 1),
            by("arrowleft", -1),
            by("arrowdown", 6),
            by("arrowup", -6),
            drop_it,
        ]
    });
    use_shortcuts(shortcuts.unwrap_or_default());
    use_effect_with(picking, |picking| {
        if picking.is_some() {
            element::follow_focus(".ring .wedge", ".ring .wedge[tabindex='0']");
        }
    });
}
