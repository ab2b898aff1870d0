//! Laying chips out: pick one from the palette, then tap where it goes.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{CHIPS, Level, Place, Tile, Treasure};
use yew::prelude::*;

use super::Form;
use crate::games::deep_sea::chips::face_down;
use crate::games::deep_sea::read_out::tile_name;
use crate::ui::{art, icon, segmented, switch};

/// A little more than any game has, so that a wrong count is explained and not just refused.
const MOST_TILES: usize = CHIPS + 4;
const MOST_CARRIED: usize = 9;

#[derive(Clone, Copy, Default, PartialEq)]
enum Paint {
    Chip(Level),
    #[default]
    Blank,
    Erase,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Brush {
    paint: Paint,
    stacks: bool,
}

impl Brush {
    /// Paints over the tile at a place in a row, or adds one at its end.
    fn apply(self, row: &mut Vec<Tile>, place: usize) {
        let old = row.get(place).copied();
        let new = match (self.paint, old) {
            (Paint::Chip(level), Some(Tile::Treasure(stack))) if self.stacks => {
                Some(Tile::Treasure(stack.topped_with(level).unwrap_or(stack)))
            }
            (Paint::Chip(level), _) => Some(Tile::Treasure(Treasure::chip(level))),
            (Paint::Blank, _) => Some(Tile::Blank),
            (Paint::Erase, _) => None,
        };
        if old.is_some() {
            row.remove(place);
        }
        if let Some(new) = new {
            row.insert(place.min(row.len()), new);
        }
    }
}

fn face(tile: Tile) -> Html {
    tile.treasure().map_or_else(|| art("chip", "tile-blank"), face_down)
}

/// Each chip shows how many of its eight are on the table.
pub(super) fn palette(form: &Form, brush: Brush, pick: &Callback<Brush>) -> Html {
    let option = |paint, picture: Html, text: String| {
        (paint, html! { <>{ picture }<small>{ text }</small></> })
    };
    let chips = Level::ALL.map(|level| {
        let count = t!("editor-count", count = form.draft.position.chips_of(level));
        option(Paint::Chip(level), face_down(Treasure::chip(level)), count)
    });
    let others = [
        option(Paint::Blank, face(Tile::Blank), t!("editor-blank")),
        option(Paint::Erase, icon("close"), t!("editor-erase")),
    ];
    let paints = chips.into_iter().chain(others);
    html! {
        <>
            <p>{ t!("editor-how") }</p>
            <div class="palette slate">
                { segmented(
                    t!("editor-palette"),
                    paints,
                    brush.paint,
                    &pick.reform(move |paint| Brush { paint, ..brush }),
                ) }
                { switch(
                    t!("editor-stack"),
                    t!("editor-stack-line"),
                    brush.stacks,
                    pick.reform(move |stacks| Brush { stacks, ..brush }),
                ) }
            </div>
        </>
    }
}

fn cell(label: Option<String>, face: Html, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="cell" {onclick}>
            if let Some(label) = label {
                <span class="unseen">{ label }</span>
                <span aria-hidden="true">{ face }</span>
            } else {
                { face }
            }
        </button>
    }
}

pub(super) fn path(form: &Form, brush: Brush) -> Html {
    let position = &form.draft.position;
    let paint = |place| form.edit(move |draft, _| brush.apply(&mut draft.position.path, place));
    let tile = |(&tile, depth): (&Tile, u8)| {
        let mut seated = form.roster.seats().zip(&position.divers);
        let diver = seated.find(|(_, diver)| diver.place == Place::Water(depth));
        let face = html! {
            <>
                { face(tile) }
                <small>{ depth }</small>
                { diver.map(|(seat, _)| form.roster.badge(seat)) }
            </>
        };
        cell(Some(tile_name(tile, depth)), face, paint(usize::from(depth) - 1))
    };
    let end = position.path.len();
    html! {
        <div class="cells">
            { for position.path.iter().zip(1..).map(tile) }
            { (end < MOST_TILES)
                .then(|| cell(Some(t!("editor-add-tile")), icon("plus"), paint(end))) }
        </div>
    }
}

pub(super) fn hand(form: &Form, brush: Brush, seat: Seat) -> Html {
    let hand = &form.draft.position.divers[seat.index()].hand;
    let paint = |place, brush: Brush| {
        form.edit(move |draft, _| {
            let hand = &mut draft.position.divers[seat.index()].hand;
            let mut row = hand.iter().copied().map(Tile::Treasure).collect();
            brush.apply(&mut row, place);
            *hand = row.into_iter().filter_map(Tile::treasure).collect();
        })
    };
    // Nobody carries a blank, so adding with no chip picked adds the commonest.
    let added = match brush.paint {
        Paint::Chip(_) => brush,
        _ => Brush { paint: Paint::Chip(Level::Triangle), ..brush },
    };
    let add = t!("editor-add-carried", name = form.roster.name(seat));
    html! {
        <div class="cells">
            <span>{ t!("chips-held") }</span>
            { for hand.iter()
                .zip(0..)
                .map(|(&held, place)| cell(None, face_down(held), paint(place, brush))) }
            { (hand.len() < MOST_CARRIED)
                .then(|| cell(Some(add), icon("plus"), paint(hand.len(), added))) }
        </div>
    }
}
