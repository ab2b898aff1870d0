//! All that is on an analysis board, as its address holds it.

use tidetable_rules::record::{Header, Packed, Unreadable};

use super::link::read_record;
use super::{Mistake, Query, read_step};
use crate::keyed::Keyed;
use crate::store::Formats;

/// Past this the oldest is forgotten, but never the first.
const MOST_LINES: usize = 8;

/// A record, and how many of its steps are on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) game: Packed,
    pub(crate) at: usize,
}

/// Where a position can be taken, to be worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bench {
    Analysis,
    Editor,
}

impl Line {
    fn new(game: Packed, at: usize) -> Self {
        Self { at: at.min(game.steps.len()), game }
    }

    pub(super) fn read(game: Packed, query: &mut Query) -> Result<Self, Mistake> {
        Ok(Self::new(game, read_step(query, usize::MAX)?))
    }

    pub(crate) fn address(&self, bench: Bench) -> String {
        let page = if bench == Bench::Analysis { "analyse" } else { "editor" };
        let step = (self.at < self.game.steps.len()).then(|| format!("step={}", self.at));
        super::with_parameters(format!("#/{page}/{}/", self.game), step)
    }

    /// Whether it holds all of another's record, and perhaps more.
    pub(crate) fn follows(&self, other: &Packed) -> bool {
        (&self.game.setup, &self.game.header.players) == (&other.setup, &other.header.players)
            && self.game.steps.starts_with(&other.steps)
    }

    /// The record as far as it is on show.
    pub(crate) fn shown(&self) -> Packed {
        Packed { steps: self.game.steps[..self.at].to_vec(), ..self.game.clone() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Options,
    Plot,
    Edit,
}

impl Keyed for Tab {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::Options, "options"), (Self::Plot, "plot"), (Self::Edit, "edit")];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Study {
    /// The first is what the board was opened with, and its record never changes.
    lines: Vec<Line>,
    current: usize,
    /// Whether it is a new game, still to be played up to its first choice.
    pub(crate) is_new: bool,
    pub(crate) tab: Tab,
    /// The key of the quantity to plot against.
    pub(crate) by: Option<String>,
    /// An edit that is not yet a possible position.
    pub(crate) draft: Option<Packed>,
}

impl Study {
    pub(crate) fn of(line: Line) -> Self {
        let (tab, by, draft) = Default::default();
        Self { lines: vec![line], current: 0, is_new: false, tab, by, draft }
    }

    pub(super) fn read(
        game: Packed,
        is_new: bool,
        query: &mut Query,
        games: &dyn Formats,
    ) -> Result<Self, Mistake> {
        let shown = Line::read(game, query)?;
        let other = |text: &str| {
            let (record, at) = text.split_once(':').ok_or(Unreadable::CutShort)?;
            Ok(Line::new(read_record(record, games)?, at.parse().or(Err(Unreadable::Garbled))?))
        };
        let others = query.text("others").unwrap_or_default();
        let others = others.split_terminator(',').take(MOST_LINES - 1).map(other);
        let mut lines = others.collect::<Result<Vec<_>, _>>().map_err(Mistake::Link)?;
        let current = query.number("line")?.unwrap_or(0).min(lines.len() as u64) as usize;
        lines.insert(current, shown);
        let (tab, by) = (query.one("tab")?.unwrap_or_default(), query.text("by"));
        let draft = query.text("draft").map(|text| text.parse()).transpose();
        Ok(Self { lines, current, is_new, tab, by, draft: draft.map_err(Mistake::Link)? })
    }

    pub(crate) fn address(&self) -> String {
        let others = self.lines.iter().zip(0..).filter(|&(_, place)| place != self.current);
        let others: Vec<_> = others.map(|(line, _)| format!("{}:{}", line.game, line.at)).collect();
        let parameters = [
            (self.tab != Tab::Options).then(|| format!("tab={}", self.tab.key())),
            self.by.as_ref().map(|by| format!("by={by}")),
            self.draft.as_ref().map(|draft| format!("draft={draft}")),
            (!others.is_empty()).then(|| format!("others={}", others.join(","))),
            (self.current > 0).then(|| format!("line={}", self.current)),
        ];
        super::with_parameters(
            self.line().address(Bench::Analysis),
            parameters.into_iter().flatten(),
        )
    }

    /// The position on show, without the way there or any other line.
    pub(crate) fn alone(&self) -> Self {
        let Self { tab, by, .. } = self.clone();
        Self { tab, by, ..Self::of(Line::new(self.line().shown(), usize::MAX)) }
    }

    pub(crate) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn current(&self) -> usize {
        self.current
    }

    pub(crate) fn line(&self) -> &Line {
        &self.lines[self.current]
    }

    pub(crate) fn switch_to(&mut self, line: usize) {
        (self.current, self.draft) = (line.min(self.lines.len() - 1), None);
    }

    pub(crate) fn go_to(&mut self, at: usize) {
        let line = &mut self.lines[self.current];
        (line.at, self.draft) = (at.min(line.game.steps.len()), None);
    }

    /// Plays legal steps: along a line that has them, at the end of this one, or in a new one.
    pub(crate) fn play(&mut self, codes: impl IntoIterator<Item = u8>) {
        let mut game = self.line().shown();
        game.steps.extend(codes);
        let at = game.steps.len();
        let mut places = [self.current].into_iter().chain(0..self.lines.len());
        match places.find(|&place| self.lines[place].follows(&game)) {
            Some(place) => self.switch_to(place),
            None => self.put(game, self.line().at == self.line().game.steps.len()),
        }
        self.go_to(at);
    }

    /// Shows an edited position. One edit after another stays in the same line.
    pub(crate) fn set_up(&mut self, game: Packed) {
        self.put(game, self.line().game.steps.is_empty());
    }

    fn put(&mut self, game: Packed, may_replace: bool) {
        // It is no longer the game that was played, and must not pass for it.
        let players = game.header.players.clone();
        let header = Header { players, taken_over: true, ..Header::for_people(0) };
        let line = Line::new(Packed { header, ..game }, usize::MAX);
        if may_replace && self.current > 0 {
            (self.lines[self.current], self.draft) = (line, None);
            return;
        }
        if self.lines.len() == MOST_LINES {
            self.lines.remove(1);
        }
        self.lines.push(line);
        self.switch_to(usize::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::GAMES;
    use crate::samples::{deep_sea, first_steps};
    use crate::store::address::{Address, Route};

    /// The first twenty steps of a game, of which ten are on show, and the rest of its steps.
    fn opened() -> (Study, Vec<u8>) {
        let game = deep_sea(1);
        (Study::of(Line::new(first_steps(&game, 20), 10)), game.steps)
    }

    fn places(study: &Study) -> (usize, Vec<(usize, usize)>) {
        (study.current, study.lines.iter().map(|line| (line.at, line.game.steps.len())).collect())
    }

    #[test]
    fn the_first_line_is_followed_and_never_changed() {
        let (mut study, steps) = opened();
        study.play([steps[10]]);
        assert_eq!(places(&study), (0, vec![(11, 20)]));
        study.play(steps[11..22].to_vec());
        study.play([steps[22]]);
        assert_eq!(places(&study), (1, vec![(11, 20), (23, 23)]));
        study.switch_to(0);
        study.play(steps[11..21].to_vec());
        assert_eq!(places(&study), (1, vec![(11, 20), (21, 23)]));
    }

    #[test]
    fn edits_share_a_line_and_the_oldest_line_gives_way() {
        let (mut study, steps) = opened();
        study.set_up(first_steps(&deep_sea(2), 0));
        study.set_up(first_steps(&deep_sea(3), 0));
        assert_eq!(places(&study), (1, vec![(10, 20), (0, 0)]));
        for _ in 0..20 {
            study.switch_to(0);
            study.set_up(first_steps(&deep_sea(2), 0));
        }
        assert_eq!((study.lines.len(), &study.lines[0].game.steps[..]), (MOST_LINES, &steps[..20]));
    }

    #[test]
    fn its_address_brings_all_of_it_back() {
        let (mut study, steps) = opened();
        study.play(steps[10..30].to_vec());
        study.set_up(first_steps(&deep_sea(2), 0));
        study.switch_to(1);
        study.go_to(25);
        (study.tab, study.by) = (Tab::Plot, Some("air".to_owned()));
        study.draft = Some(first_steps(&deep_sea(3), 0));
        let read = Address::parse(&study.address(), &GAMES).unwrap();
        assert_eq!(read.route, Route::Analyse(study));
    }
}
