//! Deep Sea's board as a still drawing.

use tidetable_bots::odds::Prospect;
use tidetable_rules::deep_sea::{DeepSea, Heading, Phase, Tile};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::chance_tags::{chance_tags, hides_numeral, spots};
use super::chips::treasure_shape;
use super::depths::numerals;
use super::geometry::{Bar, Geometry};
use super::path::{backdrop, tiles};
use super::prospects::{Forecast, Prospects};
use super::scene::DiveScene;
use super::submarine::submarine;
use super::{labels, odds, read_out};
use crate::i18n::percent;
use crate::platform::element::Size;
use crate::table::{Illustrated, LogLine, Place, Roster};
use crate::ui::{place, px, stamp};

impl Illustrated for DeepSea {
    type Odds = Forecast;

    fn odds(record: &Record<Self>) -> Option<Forecast> {
        Some(Forecast { record: record.clone() })
    }

    fn odds_in_words(&self, odds: &Prospects) -> Vec<String> {
        let line = |(action, prospect): (_, Prospect)| {
            let chance = percent(prospect.home[self.seat().index()]);
            t!("figure-home", option = &labels::name(self, action), chance = chance)
        };
        odds.iter().map(line).collect()
    }

    fn places(&self, size: Size) -> Vec<Place> {
        let tiles = DiveScene::of(self).tiles.len();
        let board = Geometry::fit(size, Bar::Nothing, tiles);
        let place = |depth: u8| {
            let (centre, radius) = (board.at(depth), board.tile * 0.62);
            let (r, x, y) = (px(radius), px(centre.0 - radius), px(centre.1));
            Place {
                key: depth.to_string(),
                name: t!("figure-depth", depth = depth),
                outline: format!("M{x} {y}a{r} {r} 0 1 0 0-.1Z"),
                centre,
                radius: radius * 0.6,
            }
        };
        (0..=tiles as u8).map(place).collect()
    }

    fn illustrate(&self, size: Size, roster: &Roster, odds: Option<&Prospects>) -> [Html; 2] {
        let scene = DiveScene::of(self);
        let board = Geometry::fit(size, Bar::Nothing, scene.tiles.len());
        let to_play = scene.active.map(|seat| scene.diver(seat).depth()).filter(|&at| at > 0);
        let swimmers = roster.seats().filter(|&seat| scene.diver(seat).depth() > 0);
        let sea = html! {
            <>
                <rect class="sky" width={px(size.width)} height={px(size.height)} />
                { backdrop(&board, scene.tiles.len() as u8) }
                { submarine(&board, &scene, roster) }
                if let Some(depth) = to_play {
                    <circle class="now" r={px(board.tile * 0.68)} style={place(board.at(depth))} />
                }
                { tiles(&board, &scene.tiles, None) }
                <g>{ for swimmers.map(|seat| diver(&board, &scene, roster, seat)) }</g>
            </>
        };
        let has_landings =
            odds.is_some() && matches!(self.phase(), Phase::Declare | Phase::Roll { .. });
        let chances = if has_landings { odds::chances(self) } else { Vec::new() };
        let spots = spots(&board, &chances.iter().map(|it| it.0).collect::<Vec<_>>());
        let is_clear = |&depth: &u8| !spots.iter().any(|&spot| hides_numeral(&board, spot, depth));
        let depths: Vec<_> = (1..=board.tiles()).filter(is_clear).collect();
        let tags = chance_tags(&board, &chances, &spots);
        [sea, html! { <>{ tags }{ numerals(&board, depths) }</> }]
    }

    fn facts(&self, roster: &Roster) -> Vec<LogLine> {
        let scene = DiveScene::of(self);
        let fact = |seat| t!("figure-score", name = roster.name(seat), points = scene.score(seat));
        roster.seats().map(|seat| LogLine::of(seat, fact(seat))).collect()
    }

    fn read_out(&self, roster: &Roster) -> Vec<String> {
        read_out::pieces(&DiveScene::of(self), roster)
    }
}

fn diver(board: &Geometry, scene: &DiveScene, roster: &Roster, seat: Seat) -> Html {
    let figure = scene.diver(seat);
    let (mut x, mut y) = board.at(figure.depth());
    if let Some(Tile::Treasure(_)) = scene.tile(figure.depth()) {
        x += board.tile * if x + board.tile > board.size.width { -0.44 } else { 0.44 };
        y -= board.tile * 0.13;
    }
    let count = figure.hand.len();
    let carried = figure.hand.iter().enumerate().map(|(slot, &treasure)| {
        let down = (slot as f32 - (count - 1) as f32 / 2.0) * (66.0 / count as f32).min(22.0);
        html! { <g style={place((36.0, 12.0 + down))}>{ treasure_shape(treasure, 27.0) }</g> }
    });
    let returning = (figure.heading == Heading::Up).then_some("returning");
    html! {
        <g
            class={classes!("diver", roster.colour(seat), returning)}
            style={format!("{} scale({})", place((x, y)), board.tile / 64.0)}
        >
            <g class="shadowed"><g class="suit">{ stamp("diver", (0.0, 0.0), 64.0, 96.0) }</g></g>
            <text y="7">{ roster.letter(seat) }</text>
            <g class="carried">{ for carried }</g>
        </g>
    }
}
