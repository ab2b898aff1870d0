//! The Spill's chapters, with their numbers taken from the rules' tables.

use tidetable_rules::record::Colour;
use tidetable_rules::spill::{
    Ability, Danger, EXTRAS_A_TURN, Pack, Species, Spill, TEAM, TURN_POINTS, Weather,
};
use yew::prelude::*;

use super::{cards, crew, names, packs, words};
use crate::i18n::sentences;
use crate::keyed::Keyed;
use crate::platform::page;
use crate::screens::rulebook::{Rulebook, arrow, chapter, piece};
use crate::table::Book;
use crate::ui::{art, px};

const QUESTIONS: &[[&str; 2]] = &[
    ["rules-spill-overflow-question", "rules-spill-overflow-answer"],
    ["rules-spill-sick-question", "rules-spill-sick-answer"],
    ["rules-spill-trapped-question", "rules-spill-trapped-answer"],
    ["rules-spill-remove-question", "rules-spill-remove-answer"],
    ["rules-spill-cleared-question", "rules-spill-cleared-answer"],
    ["rules-spill-both-question", "rules-spill-both-answer"],
];

pub(super) fn open(game: &Spill, book: Book) -> Html {
    let particulars = particulars(game);
    html! {
        <Rulebook {book} chapters={chapters(game.pack())} {particulars} questions={QUESTIONS} />
    }
}

fn particulars(game: &Spill) -> Html {
    let pack = game.pack();
    let line = |it| {
        html! {
            <p class="in-force">
                <b>{ names::specialist(pack, it) }</b>
                <small>{ words::ability(&pack.specialist(it).ability) }</small>
            </p>
        }
    };
    game.team().iter().map(|member| line(member.specialist)).chain(own_pack(pack)).collect()
}

/// The way to an owner's pack, also for one who has deleted it or never had it.
fn own_pack(pack: &Pack) -> Option<Html> {
    let href = page::own_address().filter(|_| !pack.is_built_in())? + &packs::address_of(pack);
    Some(html! { <a class="quiet" {href} target="_blank">{ t!("pack-see") }</a> })
}

fn chapters(pack: &Pack) -> Html {
    let plain = |title, picture: &[Html], text| chapter(title, picture, text, Html::default());
    let species = Species::ALL.into_iter().zip(0_u8..);
    let set: Vec<_> =
        species.map(|(it, place)| animal(it, 35.0 + 46.0 * f32::from(place))).collect();
    let skies = pack.weather.faces.into_iter().zip(0_u8..);
    let skies: Vec<_> = skies
        .map(|(it, place)| piece(&sign(it), "", 35.0 + 46.0 * f32::from(place), 30.0))
        .collect();
    let forecast =
        |it| html! { <li>{ art("icon", &sign(it)) }{ words::weather(&pack.weather, it) }</li> };
    let weathers = Weather::ALL.into_iter().filter(|it| pack.weather.faces.contains(it));
    let deck = pack.all_cards().map(|card| cards::printed(pack, card));
    let (alike, kinds) = (Danger::SICK_OF_A_KIND, Danger::SICK_KINDS);
    let chapters = [
        plain(t!("rules-spill-aim-title"), &set, t!("rules-spill-aim")),
        plain(
            t!("rules-spill-leak-title"),
            &[
                disc(42.0, 32),
                piece("rig", "", 42.0, 50.0),
                die(108.0),
                die(146.0),
                die(184.0),
                arrow(221.0),
                piece("spill-out", "", 260.0, 44.0),
            ],
            t!("rules-spill-leak"),
        ),
        chapter(
            t!("rules-spill-act-title"),
            &[
                piece("ship", "suited coral", 60.0, 62.0),
                piece("icon-rescue", "", 140.0, 32.0),
                piece("icon-bag", "", 195.0, 32.0),
                piece("icon-remove", "", 250.0, 32.0),
            ],
            t!("rules-spill-act", points = TURN_POINTS, extras = EXTRAS_A_TURN),
            prices(),
        ),
        plain(
            t!("rules-spill-check-title"),
            &[
                die(60.0),
                animal(Species::Turtle, 104.0),
                piece("oil-drip", "", 104.0, 42.0),
                arrow(165.0),
                piece("sick-cross", "", 225.0, 40.0),
            ],
            t!("rules-spill-check", count = Danger::SPILL_OUTS, alike = alike, kinds = kinds),
        ),
        chapter(
            t!("rules-spill-cards-title"),
            &[die(55.0), die(93.0), die(131.0), arrow(182.0), piece("cube", "", 235.0, 44.0)],
            sentences(vec![cards::how_cubes_are_earned(), t!("spill-cube-binds")]),
            html! { <div class="hand">{ for deck }</div> },
        ),
        chapter(
            t!("rules-spill-weather-title"),
            &skies,
            t!("rules-spill-weather", count = pack.bag.weather),
            html! { <ul>{ for weathers.map(forecast) }</ul> },
        ),
        specialists(pack),
    ];
    chapters.into_iter().collect()
}

fn specialists(pack: &Pack) -> Html {
    let colours = Colour::ALL[..TEAM].iter().cycle();
    let dossiers = pack.all_specialists().zip(colours).map(|(it, colour)| {
        crew::dossier(names::specialist(pack, it), pack.specialist(it), colour.key())
    });
    html! {
        <section>
            <h3>{ t!("rules-spill-specialists-title") }</h3>
            { for dossiers }
        </section>
    }
}

fn prices() -> Html {
    let plain = Ability::PLAIN;
    let rows = [
        (t!("rules-spill-sail", count = plain.reach), 1),
        (t!("rules-spill-return"), 1),
        (t!("rules-spill-remove"), plain.remove_cost),
        (t!("rules-spill-rescue"), 1),
        (t!("rules-spill-rescue-oiled"), plain.contaminated_cost),
    ];
    html! {
        <table>
            <tr><th>{ t!("rules-spill-action") }</th><th>{ t!("rules-spill-points") }</th></tr>
            { for rows.map(
                |(action, points)| html! { <tr><td>{ action }</td><td>{ points }</td></tr> },
            ) }
        </table>
    }
}

fn sign(weather: Weather) -> String {
    format!("weather-{}", weather.key())
}

fn disc(x: f32, radius: u8) -> Html {
    html! { <circle cx={px(x)} cy="38" r={radius.to_string()} /> }
}

fn animal(species: Species, x: f32) -> Html {
    [disc(x, 21), piece(species.key(), species.key(), x, 32.0)].into_iter().collect()
}

fn die(x: f32) -> Html {
    ["oil-die", "pips-3"].into_iter().map(|symbol| piece(symbol, "oil", x, 36.0)).collect()
}
