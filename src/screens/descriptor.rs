//! All that the app knows of a game, as one value.

use tidetable_rules::record::Packed;
use tidetable_rules::{Game, GameKind, Record};
use yew::prelude::*;

use super::daily::{Daily, DailyGame};
use super::online::{Online, OnlineGame};
use super::puzzle::book::{self, Booked};
use super::stats::Played;
use super::{analysis, editor, figure, puzzle, replay, review, rulebook, share, tutorial};
use crate::platform::late;
use crate::play::jobs::Handler;
use crate::play::{self, new_game};
use crate::store::address::{Bench, Line, Packs, Puzzle, Study};
use crate::store::figure::Figure;
use crate::store::saves::{self, Arrival, Save, Slot};
use crate::store::{Format, Formats};
use crate::table::coach::CoachWords;
use crate::table::editing::Draft;
use crate::table::review_words::ReviewWords;
use crate::table::{self, About, Illustrated, Roster, Sharing, Shell};
use crate::ui;

/// `None` while the code that draws it is on its way.
type Screen = Option<Html>;
/// Who won a finished game, and the score.
type Outcome = [String; 2];
/// Returns to where a screen was opened from.
type Back = Callback<()>;
/// Puts another study on the analysis board.
type Restudy = Callback<Study>;
/// A puzzle's id, or none for the book's contents.
type Leaf<'a> = Option<&'a str>;

/// Start from [`Descriptor::of`], which is enough to play, save, share and replay a game, and add
/// whatever else the game has.
pub(crate) struct Descriptor {
    pub(crate) kind: GameKind,
    pub(crate) about: About,
    pub(crate) format: Format,
    /// Every job that the game's screens ask of the worker.
    pub(crate) jobs: &'static [Handler],
    pub(crate) setup_form: fn(Callback<Packed>) -> Screen,
    pub(crate) as_last_set_up: fn() -> Option<Packed>,
    pub(crate) table: fn(Shell, &Slot, &Save) -> Screen,
    /// Opens after this many steps.
    pub(crate) replay: fn(Shell, &Packed, usize) -> Screen,
    pub(crate) link: fn(Shell, &Packed, &Arrival) -> Screen,
    /// Offers what the descriptor has.
    pub(crate) share: fn(Shell, Sharing, &Self) -> Screen,
    /// The standard rules, as a page of their own.
    pub(crate) rulebook: fn() -> Screen,
    pub(crate) figure: fn(Shell, &Figure, figure::Role) -> Screen,
    pub(crate) puzzle: Option<fn(Shell, &Puzzle) -> Screen>,
    pub(crate) book: Option<fn(Shell, Games, Leaf) -> Screen>,
    pub(crate) review: Option<fn(Shell, &Packed, Back) -> Screen>,
    pub(crate) result: Option<fn(&Packed, &Roster) -> Option<Outcome>>,
    /// Has a way back only if it was opened from a game.
    pub(crate) tutorial: Option<fn(Shell, Option<Back>) -> Screen>,
    /// Sums up finished games, which come oldest first.
    pub(crate) stats: Option<fn(&[Played]) -> Screen>,
    /// Starts from a position, or else from the kept draft.
    pub(crate) editor: Option<fn(Shell, Option<&Line>) -> Screen>,
    pub(crate) analysis: Option<fn(Shell, &Study, Restudy) -> Screen>,
    pub(crate) packs: Option<fn(Shell, &Packs) -> Screen>,
    /// Gives `None` while its code is on the way.
    pub(crate) online: Option<fn() -> Option<Online>>,
    /// Likewise.
    pub(crate) daily: Option<fn() -> Option<Daily>>,
}

impl Descriptor {
    pub(crate) const fn of<G: Illustrated>(jobs: &'static [Handler]) -> Self {
        Self {
            kind: G::KIND,
            about: G::ABOUT,
            format: play::format::<G>(),
            jobs,
            setup_form: |start| late::home(|| G::setup_form(start)),
            as_last_set_up: new_game::as_last_set_up::<G>,
            table: |shell, slot, save| {
                let open = |record| table::played::<G>(shell, record, slot.clone(), save, None);
                G::run(|| with_record(&save.game, open))
            },
            replay: |shell, game, from| {
                late::extras(|| with_record(game, |record| replay::open::<G>(shell, record, from)))
            },
            link: |shell, game, arrival| {
                let open = |record| replay::open_link::<G>(shell, record, arrival);
                late::extras(|| with_record(game, open))
            },
            share: |shell, sharing, game| late::extras(|| share::open::<G>(shell, sharing, game)),
            rulebook: || late::extras(rulebook::page::<G>),
            figure: |shell, shown, role| {
                let open = |record| figure::show::<G>(shell, record, shown, role);
                late::extras(|| with_record(&shown.game, open))
            },
            puzzle: None,
            book: None,
            review: None,
            result: None,
            tutorial: None,
            stats: None,
            online: None,
            daily: None,
            editor: None,
            analysis: None,
            packs: None,
        }
    }

    pub(crate) const fn with_puzzles<G: CoachWords>(mut self) -> Self {
        self.puzzle = Some(|shell, posed| late::extras(|| puzzle::open::<G>(shell, posed)));
        self
    }

    pub(crate) const fn with_book<G: Booked>(mut self) -> Self {
        self.book = Some(|shell, games, id| late::extras(|| book::open::<G>(shell, games, id)));
        self
    }

    pub(crate) const fn with_review<G: ReviewWords>(mut self) -> Self {
        self.result = Some(|game, roster| {
            late::extras(|| Some(Record::<G>::unpack(game).ok()?.state().result(roster)))?
        });
        self.review = Some(|shell, game, close| {
            late::extras(|| with_record(game, |record| review::open::<G>(shell, record, close)))
        });
        self
    }

    pub(crate) const fn with_editor<D: Draft>(mut self) -> Self {
        self.editor = Some(|shell, from| late::extras(|| editor::open::<D>(shell, from)));
        self
    }

    pub(crate) const fn with_analysis<G: analysis::Analysed>(mut self) -> Self {
        self.analysis =
            Some(|shell, study, show| late::extras(|| analysis::open::<G>(shell, study, show)));
        self
    }

    pub(crate) fn benches(&self) -> Vec<Bench> {
        let benches = [self.analysis.map(|_| Bench::Analysis), self.editor.map(|_| Bench::Editor)];
        benches.into_iter().flatten().collect()
    }

    pub(crate) const fn with_online<G: OnlineGame>(mut self) -> Self {
        self.online = Some(|| late::online(Online::of::<G>));
        self
    }

    pub(crate) const fn with_daily<G: DailyGame>(mut self) -> Self {
        self.daily = Some(|| late::extras(Daily::of::<G>));
        self
    }

    pub(crate) const fn with_tutorial<G: tutorial::Tutorial>(mut self) -> Self {
        self.tutorial = Some(|shell, back| G::run(|| tutorial::open::<G>(shell, back)));
        self
    }
}

fn with_record<G: Game>(game: &Packed, open: impl FnOnce(Record<G>) -> Html) -> Html {
    Record::unpack(game)
        .map_or_else(|problem| ui::problem(t!("save-problem"), saves::explain(problem)), open)
}

/// The list of games.
#[derive(Clone, Copy)]
pub(crate) struct Games(pub(crate) fn(GameKind) -> &'static Descriptor);

impl Games {
    pub(crate) fn of(self, kind: GameKind) -> &'static Descriptor {
        self.0(kind)
    }

    pub(super) fn online(self, kind: GameKind) -> Option<Online> {
        self.of(kind).online?()
    }

    pub(super) fn daily(self, kind: GameKind) -> Option<Daily> {
        self.of(kind).daily?()
    }

    pub(crate) fn all(self) -> impl Iterator<Item = &'static Descriptor> {
        GameKind::ALL.into_iter().map(self.0)
    }
}

impl Formats for Games {
    fn format(&self, kind: GameKind) -> &'static Format {
        &self.of(kind).format
    }
}

/// There is only the one list.
impl PartialEq for Games {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
