//! Win chances through the game. Pointing at the graph, or its slider, moves the board.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::course::Point;
use super::outline::Outline;
use super::own_game::Slip;
use crate::i18n::percent;
use crate::platform::{element, input};
use crate::table::Stops;
use crate::ui::chart::{gridline, share};
use crate::ui::{icon_button, px};

/// The most bands that have room for a label.
const MOST_BANDS: usize = 3;
/// The share of the plot, across and up, that a letter needs to itself.
const LETTER_ROOM: f32 = 0.19;

pub(super) struct Graph<'a> {
    pub(super) chapter_name: fn(u16, u16) -> String,
    pub(super) outline: &'a Outline,
    pub(super) stops: &'a Stops,
    pub(super) course: &'a [Point],
    pub(super) slips: &'a [Slip],
    /// Which of them is open.
    pub(super) current: usize,
    /// How many steps the board shows.
    pub(super) at: usize,
    pub(super) jump: &'a Callback<usize>,
}

impl Graph<'_> {
    pub(super) fn draw(&self) -> Html {
        let &Self { outline, stops, at, jump, .. } = self;
        let point = {
            let (stops, jump) = (stops.clone(), jump.clone());
            Callback::from(move |event: MouseEvent| {
                jump.emit(stops.at_share(input::share_across(&event)))
            })
        };
        let drag = {
            let point = point.clone();
            move |event: PointerEvent| {
                if event.buttons() == 1 {
                    point.emit(event.into());
                }
            }
        };
        // Not while dragging, which would move the graph from under the finger.
        let point = point.reform(|click| {
            element::bring_into_view(".review .peek");
            click
        });
        let step = |name, label, to: Option<usize>| {
            icon_button(name, label, to.map(|to| jump.reform(move |()| to)))
        };
        html! {
            <section class="graph">
                <h2>{ t!("review-graph") }</h2>
                <div class="plot" onclick={point} onpointermove={drag}>
                    { self.bands() }
                    { for [0, 25, 50, 75, 100].map(gridline) }
                    <i class="cursor" style={format!("left:{}", share(stops.share(at)))} />
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                        { for outline.sides().map(|seat| self.line(seat)) }
                    </svg>
                    { self.markers() }
                    { self.letters() }
                    { stops.slider(at, t!("replay-position"), jump.clone()) }
                </div>
                <div class="readout">
                    { step("previous", t!("replay-previous"), stops.before(at)) }
                    <ul>{ for outline.sides().map(|seat| self.reading(seat)) }</ul>
                    { step("next", t!("replay-next"), stops.after(at)) }
                </div>
            </section>
        }
    }

    fn bands(&self) -> Html {
        let chapters = &self.outline.chapters[..];
        let chapters = if let [(_, 0), played @ ..] = chapters { played } else { chapters };
        let size = chapters.len().div_ceil(MOST_BANDS).max(1);
        let band = |(place, group): (usize, &[(usize, u16)])| {
            let (&(start, first), &(_, last)) = group.first().zip(group.last())?;
            let left = if place == 0 { 0.0 } else { self.stops.share(start) };
            let right =
                chapters.get((place + 1) * size).map_or(1.0, |next| self.stops.share(next.0));
            let label = (self.chapter_name)(first, last);
            let style = format!("left:{};width:{}", share(left), share(right - left));
            let class = classes!("band", (first < last).then_some("of-many"));
            Some(html! { <b {class} {style}><span>{ label }</span></b> })
        };
        chapters.chunks(size).enumerate().filter_map(band).collect()
    }

    fn line(&self, seat: Seat) -> Html {
        let points: String = (self.course.iter())
            .map(|&Point { at, chances }| {
                format!(
                    "{},{} ",
                    px(100.0 * self.stops.share(at)),
                    px(100.0 - 100.0 * chances[seat.index()])
                )
            })
            .collect();
        let colour = if self.outline.is_team { "coral" } else { self.outline.roster.colour(seat) };
        html! { <g class={colour}><polyline points={points.clone()} /><polyline {points} /></g> }
    }

    /// A notch for every mistake. Only the open one has a number, so that none can hide another.
    fn markers(&self) -> Html {
        let marker = |(place, slip): (usize, &Slip)| {
            let style = format!("left:{}", share(self.stops.share(slip.at)));
            if place == self.current {
                html! { <span class="pin" {style} aria-hidden="true"><b>{ place + 1 }</b></span> }
            } else {
                html! { <i class="notch" {style} /> }
            }
        };
        self.slips.iter().enumerate().map(marker).collect()
    }

    /// Each line's letter, so that colour need not tell them apart. It goes where the line is
    /// furthest from the others, and clear of the letters before it.
    fn letters(&self) -> Html {
        let mut taken: Vec<(f32, f32)> = Vec::new();
        let letter = |seat: Seat| {
            let spot = |it: &Point| (self.stops.share(it.at), it.chances[seat.index()]);
            let room = |it: &Point| {
                let others = self.outline.sides().filter(|&other| other != seat);
                let gaps = others.map(|other| (it.chances[other.index()] - spot(it).1).abs());
                gaps.fold(1.0, f32::min)
            };
            // The ends and the top have labels of their own.
            let is_free = |(x, y): (f32, f32)| {
                let is_apart =
                    |it: &(f32, f32)| (it.0 - x).abs().max((it.1 - y).abs()) > LETTER_ROOM;
                (0.1..0.9).contains(&x) && y < 0.85 && taken.iter().all(is_apart)
            };
            let free = self.course.iter().filter(|it| is_free(spot(it)));
            let (x, y) = spot(free.max_by(|one, other| room(one).total_cmp(&room(other)))?);
            taken.push((x, y));
            let style = format!("left:{};bottom:{}", share(x), share(y));
            Some(html! { <span class="initial" {style}>{ self.outline.roster.badge(seat) }</span> })
        };
        self.outline.sides().filter(|_| !self.outline.is_team).filter_map(letter).collect()
    }

    fn reading(&self, seat: Seat) -> Html {
        let is_rated = self.course.last().is_some_and(|last| last.at >= self.at);
        let latest = self.course.iter().rfind(|point| point.at <= self.at).filter(|_| is_rated);
        let Some(Point { chances, .. }) = latest else { return Html::default() };
        let roster = &self.outline.roster;
        html! {
            <li>
                if self.outline.is_team {
                    <span>{ t!("review-team") }</span>
                } else {
                    { roster.badge(seat) }
                    <span class="unseen">{ roster.name(seat) }</span>
                }
                <b>
                    { t!("percent", percent = percent(chances[seat.index()])) }
                </b>
            </li>
        }
    }
}
