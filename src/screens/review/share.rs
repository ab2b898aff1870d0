//! Sharing a review, with its graph as a picture.

use std::rc::Rc;

use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::course::Point;
use super::outline::Outline;
use crate::i18n::{Language, side_by_side};
use crate::platform::element::Size;
use crate::store::address::{self, Purpose};
use crate::table::publish::{PictureMaker, Publish};
use crate::table::review_words::ReviewWords;
use crate::table::{Stops, drawing};
use crate::ui::{icon_button, place, px};

/// The room round the plot.
const LEFT: f32 = 56.0;
const RIGHT: f32 = 24.0;
const TOP: f32 = 84.0;
const KEY_ROW: f32 = 28.0;
/// As wide as a name can be in the key.
const KEY_COLUMN: f32 = 230.0;

#[derive(PartialEq, Properties)]
pub(super) struct ShareButtonProps<G: ReviewWords> {
    pub(super) language: Language,
    pub(super) record: Rc<Record<G>>,
    pub(super) course: Rc<Vec<Point>>,
}

#[component]
pub(super) fn ShareButton<G: ReviewWords>(props: &ShareButtonProps<G>) -> Html {
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let set_open = Callback::from(move |is_on| setter.set(is_on));
    html! {
        <>
            { icon_button("share", t!("share"), Some(set_open.reform(|()| true))) }
            { is_open.then(|| dialog(props, set_open.reform(|()| false))) }
        </>
    }
}

fn dialog<G: ReviewWords>(props: &ShareButtonProps<G>, on_close: Callback<()>) -> Html {
    let ShareButtonProps { language, record, course } = props;
    let (outline, stops, course) = (Outline::of(record, None), Stops::of(record), course.clone());
    let is_whole = course.last().is_some_and(|last| last.at == record.steps().len());
    let alt = is_whole
        .then(|| t!("picture-graph", headline = &outline.headline, standings = &outline.standings));
    let mark = record.header().is_by_hand().then(|| t!("by-hand"));
    let heading = side_by_side([t!("review-graph")].into_iter().chain(mark).collect());
    let draw = Callback::from(move |size| graph::<G>(size, &heading, &outline, &stops, &course));
    let name = format!("tidetable-{}-review", G::KIND.key());
    html! {
        <Publish
            language={*language}
            fragment={address::of_record(Purpose::Review, &record.pack())}
            title={t!("embed-review-title", game = &t!(G::ABOUT.title))}
            picture={html! { <PictureMaker {draw} {alt} {name} is_wide=true /> }}
            {on_close}
        />
    }
}

fn graph<G: ReviewWords>(
    size: Size,
    heading: &str,
    outline: &Outline,
    stops: &Stops,
    course: &[Point],
) -> Html {
    let sides: Vec<Seat> = outline.sides().collect();
    let columns = (((size.width - LEFT) / KEY_COLUMN) as usize).max(1);
    let bottom = size.height - 24.0 - KEY_ROW * sides.len().div_ceil(columns) as f32;
    let x = |at| LEFT + stops.share(at) * (size.width - LEFT - RIGHT);
    let y = |chance: f32| bottom - chance * (bottom - TOP);
    let level = |percent: u8| {
        let y = y(f32::from(percent) / 100.0);
        html! {
            <>
                <path class="level" d={format!("M{LEFT} {}H{}", px(y), px(size.width - RIGHT))} />
                <text x={px(LEFT / 2.0)} y={px(y + 5.0)}>{ t!("percent", percent = percent) }</text>
            </>
        }
    };
    let chapters: Vec<_> = outline.chapters.iter().filter(|chapter| chapter.1 > 0).collect();
    let chapter = |group: &[&(usize, u16)]| {
        let (&&(at, first), &&(_, last)) = group.first().zip(group.last())?;
        Some(html! {
            <>
                <path class="level" d={format!("M{} {}V{}", px(x(at)), TOP - 26.0, px(bottom))} />
                <text class="from-left" x={px(x(at) + 6.0)} y={px(TOP - 12.0)}>
                    { G::chapter_name(first, last) }
                </text>
            </>
        })
    };
    let side = |(count, &seat): (usize, &Seat)| {
        let spot = |point: &Point| (x(point.at), y(point.chances[seat.index()]));
        let spots: Vec<_> = course.iter().map(spot).collect();
        let points: String = spots.iter().map(|&(x, y)| format!("{},{} ", px(x), px(y))).collect();
        let roster = &outline.roster;
        let (letter, name) = match outline.is_team {
            true => ("", t!("review-team")),
            false => (roster.letter(seat), roster.name(seat).to_owned()),
        };
        let badge = |spot| {
            html! {
                <g class="line-badge" style={place(spot)}>
                    <circle r="11" />
                    <text y="5">{ letter }</text>
                </g>
            }
        };
        let key = (
            LEFT + KEY_COLUMN * (count % columns) as f32,
            bottom + 32.0 + KEY_ROW * (count / columns) as f32,
        );
        // Each line has its letter at a place of its own.
        let lettered = spots.get(spots.len() * (count + 1) / (sides.len() + 1));
        let line = html! {
            <g class={roster.colour(seat)}>
                <polyline points={points.clone()} />
                <polyline {points} />
            </g>
        };
        let labels = html! {
            <g class={roster.colour(seat)}>
                { lettered.filter(|_| !outline.is_team).copied().map(badge) }
                { badge(key) }
                <text class="from-left" x={px(key.0 + 18.0)} y={px(key.1 + 5.0)}>{ name }</text>
            </g>
        };
        (line, labels)
    };
    let (lines, labels): (Vec<_>, Vec<_>) = sides.iter().enumerate().map(side).unzip();
    drawing(
        size,
        html! {
            <g class="drawn-graph">
                <rect width={px(size.width)} height={px(size.height)} />
                <text class="heading" x={px(size.width / 2.0)} y="36">{ heading }</text>
                { for [0, 25, 50, 75, 100].map(level) }
                { for chapters.chunks(chapters.len().div_ceil(3).max(1)).filter_map(chapter) }
                { for lines.into_iter().chain(labels) }
            </g>
        },
    )
}
