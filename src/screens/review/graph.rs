//! Win chances through the game. Pointing at the graph, or its slider, moves the board.

use tidetable_bots::review::Passage;
use tidetable_rules::Seat;
use yew::prelude::*;

use super::outline::{KeyMoment, Outline};
use crate::i18n::percent;
use crate::platform::input;
use crate::table::Stops;
use crate::ui::chart::{gridline, share};
use crate::ui::{icon_button, px};

/// The most bands that have room for a label.
const MOST_BANDS: usize = 3;

pub(super) struct Graph<'a> {
    pub(super) chapter_name: fn(u16, u16) -> String,
    pub(super) outline: &'a Outline,
    pub(super) stops: &'a Stops,
    pub(super) passages: &'a [Passage],
    pub(super) key_moments: &'a [KeyMoment],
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
                    { for self.key_moments
                        .iter()
                        .zip(1..)
                        .map(|(key_moment, number)| self.pin(key_moment, number)) }
                    { for outline.sides().filter_map(|seat| self.letter(seat)) }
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
            Some(html! { <b class="band" {style}><span>{ label }</span></b> })
        };
        chapters.chunks(size).enumerate().filter_map(band).collect()
    }

    fn line(&self, seat: Seat) -> Html {
        let start = self.passages.first().map(|first| (0, first.before));
        let chances = start
            .into_iter()
            .chain(self.passages.iter().map(|passage| (passage.to, passage.after)));
        let points: String = chances
            .map(|(at, chances)| {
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

    fn spot(&self, passage: &Passage, seat: Seat) -> String {
        format!(
            "left:{};--up:{}",
            share(self.stops.share(passage.to)),
            share(passage.after[seat.index()])
        )
    }

    fn pin(&self, KeyMoment { moment, .. }: &KeyMoment, number: u8) -> Html {
        html! {
            <span class="pin" style={self.spot(&moment.passage, moment.seat)} aria-hidden="true">
                <b>{ number }</b>
            </span>
        }
    }

    /// Where the line is furthest from all the others, so that colour need not tell them apart.
    fn letter(&self, seat: Seat) -> Option<Html> {
        let room = |passage: &Passage| {
            let others = self.outline.sides().filter(|&other| other != seat);
            others
                .map(|other| (passage.after[other.index()] - passage.after[seat.index()]).abs())
                .fold(1.0, f32::min)
        };
        // The ends are crowded with labels and pins.
        let inner =
            self.passages.iter().filter(|it| (0.05..0.9).contains(&self.stops.share(it.to)));
        let roomiest = inner.reduce(|most, next| if room(next) > room(most) { next } else { most });
        let style = self.spot(roomiest.filter(|_| !self.outline.is_team)?, seat);
        Some(html! { <span class="initial" {style}>{ self.outline.roster.badge(seat) }</span> })
    }

    fn reading(&self, seat: Seat) -> Html {
        let current =
            self.passages.iter().find(|passage| passage.to > self.at).map(|passage| passage.before);
        let last = self.passages.last().filter(|last| last.to == self.at).map(|last| last.after);
        let Some(chances) = current.or(last) else { return Html::default() };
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
