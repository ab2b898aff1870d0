//! Keeping a page that reads storage up to date.

use yew::prelude::*;

use crate::store::saves;
use crate::ui::use_listening;

/// Rises whenever another tab has written, and when this one wakes, perhaps on another day.
#[hook]
pub(crate) fn use_changes() -> u32 {
    let (count, redraw) = (use_mut_ref(|| 0), use_force_update());
    let changes = *count.borrow();
    use_listening(|| {
        saves::on_change(move || {
            *count.borrow_mut() += 1;
            redraw.force_update();
        })
    });
    changes
}
