//! Daily games that came in a file go back on the calendar.

use super::game::DailyGame;
use super::terms::Terms;
use crate::store::daily::{Attempt, Contest, Day};
use crate::store::saves::{self, Slot};

pub(super) fn recover<G: DailyGame>() {
    for (id, day) in saves::ids().into_iter().filter_map(|id| Some((id, Day::marked_in(id)?))) {
        let attempt = Attempt::at(Contest::Day(G::KIND, day), false);
        if saves::read(&attempt.slot).is_none()
            && let Some(Ok(save)) = saves::read(&Slot::Own(id))
            // A friend's game has been asked whose its seats are.
            && save.notes.claim.seats.is_none()
            && Terms::<G>::of(&attempt.contest).and_then(|it| it.admit_result(&save.game)).is_ok()
        {
            attempt.write(&save);
        }
    }
}
