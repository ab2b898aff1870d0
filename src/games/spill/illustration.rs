//! The Spill's ring as a still drawing.

use tidetable_rules::Record;
use tidetable_rules::spill::{Danger, Sector, Spill};
use yew::prelude::*;

use super::board::Marks;
use super::overlay::{self, CountRisk, Counted};
use super::pieces::disc;
use super::ring::{SECTOR_DEGREES, angle, point, ring};
use super::scene::SpillScene;
use super::words;
use crate::platform::element::Size;
use crate::table::{Illustrated, LogLine, Place, Roster};
use crate::ui::{place, px};

/// The ring's square, and that with room for the ships that stand out over it.
const RING: f32 = 700.0;
const WITH_SHIPS: f32 = 724.0;
/// A sector's edges, from the numbers to the rim.
const EDGES: [f32; 2] = [104.0, 300.0];

fn scale(size: Size) -> f32 {
    size.width.min(size.height) / WITH_SHIPS
}

impl Illustrated for Spill {
    type Odds = CountRisk;

    fn odds(record: &Record<Self>) -> Option<CountRisk> {
        CountRisk::if_due(record)
    }

    fn odds_in_words(&self, odds: &Counted) -> Vec<String> {
        vec![overlay::of_risk(odds).line]
    }

    fn places(&self, size: Size) -> Vec<Place> {
        let at = |degrees, radius: f32| {
            let (x, y) = point(degrees, radius * scale(size));
            (size.width / 2.0 + x, size.height / 2.0 + y)
        };
        let place = |sector: Sector| {
            let (middle, half, [inner, outer]) = (angle(sector), SECTOR_DEGREES / 2.0, EDGES);
            let corners = [(-half, inner), (-half, outer), (half, outer), (half, inner)]
                .map(|(turn, radius)| at(middle + turn, radius))
                .map(|(x, y)| format!("{} {}", px(x), px(y)));
            Place {
                key: format!(
                    "{}{}",
                    ["N", "E", "S", "W"][sector.quadrant().index()],
                    sector.face()
                ),
                name: words::sector(sector),
                outline: format!("M{}Z", corners.join(" ")),
                centre: at(middle, 280.0),
                radius: 0.0,
            }
        };
        Sector::all().map(place).collect()
    }

    fn illustrate(&self, size: Size, roster: &Roster, odds: Option<&Counted>) -> [Html; 2] {
        let tags = odds.map(|odds| overlay::of_risk(odds).tags).unwrap_or_default();
        let marks = Marks { tags, ..Marks::default() };
        let centred = place((size.width / 2.0, size.height / 2.0));
        let (corner, side) = (px(-RING / 2.0), px(RING));
        let sea = html! {
            <>
                <rect class="deep" width={px(size.width)} height={px(size.height)} />
                <g class="waters" style={format!("{centred} scale({})", scale(size))}>
                    { disc("far-water", 610.0) }
                    { disc("open-water", 455.0) }
                    { disc("near-water", 376.0) }
                    <svg x={corner.clone()} y={corner} width={side.clone()} height={side}>
                        { ring(&SpillScene::of(self), roster, &marks) }
                    </svg>
                </g>
            </>
        };
        [sea, Html::default()]
    }

    fn facts(&self, _: &Roster) -> Vec<LogLine> {
        let fact = |name: String, count: u8, total: u8| {
            LogLine::event(t!("figure-count", name = &name, count = count, total = total))
        };
        let goals = self.goals().map(|it| fact(words::goal(it.goal), it.count, it.goal.target()));
        let danger = self.danger();
        let dangers = [
            fact(t!("spill-spill-outs"), danger.spill_outs, Danger::SPILL_OUTS),
            fact(t!("spill-sick-bay"), danger.sick_bay.most(), Danger::SICK_OF_A_KIND),
        ];
        goals.chain(dangers).collect()
    }

    fn read_out(&self, _: &Roster) -> Vec<String> {
        let has_ship = |sector| self.team().iter().any(|member| member.ship == sector);
        let telling = Sector::all().filter(|&it| self.sea().oil(it) > 1 || has_ship(it));
        telling.map(|sector| words::contents(self, sector)).collect()
    }
}
