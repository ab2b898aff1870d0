//! The result: why the game ended, and what was saved.

use tidetable_rules::spill::{Danger, Ending, Sector, Species, Spill};
use yew::prelude::*;

use super::{dangers, goals, triumph, words};
use crate::i18n::{join, sentences};
use crate::platform::late;
use crate::table::View;
use crate::ui::{art, cheer};

pub(super) fn headline(ending: Ending) -> String {
    t!(if ending.is_win() { "spill-won" } else { "spill-lost" })
}

/// The figures that ended it. The goals have a list of their own.
pub(super) fn cause(game: &Spill, ending: Ending) -> Option<String> {
    let (sick, full) = (game.sick_bay(), game.sea().spill_outs());
    Some(match ending {
        Ending::Goals => return None,
        Ending::Bag => t!("spill-cause-bag", count = game.bag()),
        Ending::SpillOuts => {
            let sectors = Sector::all().filter(|&it| full.contains(it)).map(words::sector);
            let sectors = join("coach-list", sectors.collect());
            t!("spill-cause-spill-outs", count = full.len(), sectors = &sectors)
        }
        Ending::SickBay if sick.most() >= Danger::SICK_OF_A_KIND => {
            let worst = Species::ALL.into_iter().filter(|&it| sick[it] == sick.most());
            let animal = join("coach-list", worst.map(words::species).collect());
            t!("spill-cause-alike", count = sick.most(), animal = &animal)
        }
        Ending::SickBay => t!("spill-cause-kinds", count = sick.kinds()),
    })
}

pub(super) fn slate(view: &View<Spill>, ending: Ending) -> Html {
    let game = view.session.game();
    let picture = match ending {
        Ending::Goals => "dolphin",
        Ending::Bag => "rig",
        Ending::SpillOuts => "spill-out",
        Ending::SickBay => "sick-cross",
    };
    let gauge = match ending {
        Ending::Goals | Ending::Bag => None,
        Ending::SpillOuts => Some(dangers::spill_outs(game)),
        Ending::SickBay => Some(dangers::sick_bay(game)),
    };
    let why = sentences([words::ending(ending)].into_iter().chain(cause(game, ending)).collect());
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
                    <div><h2>{ headline(ending) }</h2><p>{ why }</p></div>
                </header>
                if let Some(gauge) = gauge { <div class="dangers">{ gauge }</div> }
                <div class="goals"><h3>{ t!("spill-to-win") }</h3>{ goals::list(game) }</div>
                <p>{ t!("spill-saved", animals = animals, dice = dice, turns = game.turn()) }</p>
                if ending.is_win() { { late::extras(|| triumph::of(view)) } }
            </section>
        </>
    }
}
