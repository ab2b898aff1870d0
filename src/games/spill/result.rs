//! The result: why the game ended, and what was saved.

use tidetable_rules::spill::{Ending, Species, Spill};
use yew::prelude::*;

use super::{goals, words};
use crate::ui::{art, cheer};

pub(super) fn headline(ending: Ending) -> String {
    t!(if ending.is_win() { "spill-won" } else { "spill-lost" })
}

pub(super) fn slate(game: &Spill, ending: Ending) -> Html {
    let picture = match ending {
        Ending::Goals => "dolphin",
        Ending::Bag => "rig",
        Ending::SpillOuts => "spill-out",
        Ending::SickBay => "sick-cross",
    };
    let (animals, dice) = (game.rescued().total(), game.removed());
    html! {
        <>
            { if ending.is_win() {
                cheer(&Species::ALL.map(Species::key))
            } else {
                Html::default()
            } }
            <section class="report result slate" tabindex="0">
                <header>
                    { art("verdict dolphin", picture) }
                    <div><h2>{ headline(ending) }</h2><p>{ words::ending(ending) }</p></div>
                </header>
                { goals::list(game) }
                { goals::rescued(game) }
                <p>{ t!("spill-saved", animals = animals, dice = dice, turns = game.turn()) }</p>
            </section>
        </>
    }
}
