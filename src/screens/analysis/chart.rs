//! The drawing of a plot: a line for each option, in a band as wide as its margin.

use tidetable_bots::analysis::Estimate;
use tidetable_rules::Seat;
use yew::prelude::*;

use crate::ui::chart::share;
use crate::ui::px;

/// How many looks the styles have for a line.
const LOOKS: usize = 4;
const MOST_TICKS: usize = 9;

/// The options' estimates at one value.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    pub(super) value: u8,
    pub(super) estimates: &'a [Estimate],
}

fn look(option: usize) -> String {
    format!("series series-{}", option % LOOKS)
}

pub(super) fn swatch(option: usize) -> Html {
    html! {
        <svg class={classes!("key-line", look(option))} viewBox="0 0 28 8" aria-hidden="true">
            <polyline points="2,4 26,4" />
        </svg>
    }
}

/// Round percentages, rising evenly, that take in every chance.
fn gridlines(chances: impl Iterator<Item = f32>) -> Vec<u8> {
    let (low, high) = chances.fold((1.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
    let (low, high) = ((low * 100.0) as u8, (high * 100.0).ceil() as u8);
    let gap =
        [1, 2, 5, 10].into_iter().find(|gap| high.saturating_sub(low) <= gap * 5).unwrap_or(20);
    let first = low.min(100 - gap) / gap;
    (first..=high.div_ceil(gap).max(first + 1)).map(|line| line * gap).collect()
}

/// `now` is the value on the board.
pub(super) fn chart(columns: &[Column], seat: Seat, flips: &[(u8, u8)], now: Option<u8>) -> Html {
    let (Some(first), Some(last)) = (columns.first(), columns.last()) else {
        return html! { <div class="chart" /> };
    };
    let lines = gridlines(columns.iter().flat_map(|it| it.estimates).map(|it| it.chance(seat)));
    let (bottom, top) = (f32::from(lines[0]), f32::from(lines[lines.len() - 1]));
    let up = |percent: f32| ((percent - bottom) / (top - bottom)).clamp(0.0, 1.0);
    let width = f32::from(last.value - first.value).max(1.0);
    let along = |value: u8| (f32::from(value) - f32::from(first.value)) / width;
    let series = |option: usize| {
        let points = |margins: f32| {
            columns.iter().map(move |Column { value, estimates }| {
                let chance =
                    estimates[option].chance(seat) + margins * estimates[option].margin(seat);
                format!(
                    "{},{} ",
                    px(along(*value) * 1000.0),
                    px(1000.0 - up(chance * 100.0) * 1000.0)
                )
            })
        };
        html! {
            <g class={look(option)}>
                <polygon points={points(1.0).chain(points(-1.0).rev()).collect::<String>()} />
                <polyline points={points(0.0).collect::<String>()} />
            </g>
        }
    };
    let gridline = |&percent: &u8| {
        html! {
            <small class="gridline" style={format!("bottom:{}", share(up(percent.into())))}>
                <span>{ t!("percent", percent = percent) }</span>
            </small>
        }
    };
    let left = |value| format!("left:{}", share(along(value)));
    let flip = |&(from, to): &(u8, u8)| {
        let style = format!("{};width:{}", left(from), share(along(to) - along(from)));
        html! { <i class="flip" {style} /> }
    };
    let every = usize::from(last.value - first.value + 1).div_ceil(MOST_TICKS);
    let ticks = (first.value..=last.value).step_by(every);
    html! {
        <div class="chart" aria-hidden="true">
            <div>{ for flips.iter().map(flip) }</div>
            <div>{ for lines.iter().map(gridline) }</div>
            <div>
                { for ticks
                    .map(|it| html! { <small class="tick" style={left(it)}>{ it }</small> }) }
            </div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                { for (0..first.estimates.len()).map(series) }
            </svg>
            if let Some(now) = now { <i class="on-board" style={left(now)}><b>{ now }</b></i> }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gridlines_take_in_every_chance_and_stay_within_0_and_100() {
        let lines = |chances: &[f32]| gridlines(chances.iter().copied());
        assert_eq!(lines(&[0.22, 0.41]), [20, 25, 30, 35, 40, 45]);
        assert_eq!(lines(&[0.0, 1.0]), [0, 20, 40, 60, 80, 100]);
        assert_eq!((lines(&[0.0]), lines(&[1.0])), (vec![0, 1], vec![99, 100]));
    }
}
