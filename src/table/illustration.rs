//! A position as one still drawing, which can be marked, scaled and saved as a picture.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::publish::PictureMaker;
use super::{LogLine, Roster, TableGame, use_reply};
use crate::i18n::{sentences, side_by_side};
use crate::platform::element::Size;
use crate::play::jobs::Job;
use crate::play::summary;
use crate::store::figure::Note;
use crate::ui::arrow::{Point, arrow};
use crate::ui::px;

/// What a game supplies for diagrams and pictures.
pub(crate) trait Illustrated: TableGame {
    type Odds: Job + PartialEq;

    /// `None` where the position has no odds to give.
    fn odds(record: &Record<Self>) -> Option<Self::Odds>;

    fn odds_in_words(&self, odds: &Counted<Self>) -> Vec<String>;

    /// All that can be marked, on a board of this size.
    fn places(&self, size: Size) -> Vec<Place>;

    /// SVG alone, in two layers: a writer's marks go between them.
    fn illustrate(&self, size: Size, roster: &Roster, odds: Option<&Counted<Self>>) -> [Html; 2];

    /// What matters and the board does not show, in a few words each.
    fn facts(&self, roster: &Roster) -> Vec<LogLine>;

    /// The board in words.
    fn read_out(&self, roster: &Roster) -> Vec<String>;
}

pub(crate) type Counted<G> = <<G as Illustrated>::Odds as Job>::Reply;

#[derive(Clone, PartialEq)]
pub(crate) struct Place {
    /// As an address spells it, with no hyphen or comma.
    pub(crate) key: String,
    pub(crate) name: String,
    /// An SVG path round it.
    pub(crate) outline: String,
    /// Where an arrow points, and how far short of that it stops.
    pub(crate) centre: Point,
    pub(crate) radius: f32,
}

/// Keys and names are the same on a board of any size.
pub(crate) fn places_of<G: Illustrated>(game: &G) -> Vec<Place> {
    game.places(Size { width: 600.0, height: 600.0 })
}

/// The place of a mark, and for an arrow also the place that it points to.
pub(crate) fn ends<'a>(mark: &str, places: &'a [Place]) -> Option<(&'a Place, Option<&'a Place>)> {
    let find = |key: &str| places.iter().find(|place| place.key.eq_ignore_ascii_case(key.trim()));
    Some(match mark.split_once('-') {
        Some((from, to)) => (find(from)?, Some(find(to)?)),
        None => (find(mark)?, None),
    })
}

/// A position with what a writer has drawn on it.
#[derive(Clone)]
pub(crate) struct Still<G: Illustrated> {
    /// It ends at the position.
    pub(crate) record: Rc<Record<G>>,
    pub(crate) roster: Roster,
    pub(crate) note: Note,
    odds: Option<Rc<Counted<G>>>,
    /// False while the odds are being counted.
    pub(crate) is_ready: bool,
}

#[hook]
pub(crate) fn use_still<G: Illustrated>(whole: &Record<G>, note: Note) -> Still<G> {
    let record = use_memo(note.step, |&step| {
        let mut record = whole.clone();
        record.truncate(step);
        record
    });
    let job = G::odds(&record).filter(|_| note.odds);
    let is_asked = job.is_some();
    let odds = use_reply(job);
    let roster = Roster::new(&record.header().players);
    Still { is_ready: odds.is_some() == is_asked, record, roster, note, odds }
}

impl<G: Illustrated> Still<G> {
    pub(crate) fn game(&self) -> &G {
        self.record.state()
    }

    pub(crate) fn progress(&self) -> String {
        G::ABOUT.progress(&self.roster, summary(self.game()))
    }

    pub(crate) fn odds_in_words(&self) -> Vec<String> {
        self.odds.as_ref().map(|odds| self.game().odds_in_words(odds)).unwrap_or_default()
    }

    pub(crate) fn draw(&self, size: Size) -> Html {
        let places = self.game().places(size);
        let marks = self.note.marks.iter().filter_map(|mark| ends(mark, &places));
        let middle = (size.width / 2.0, size.height / 2.0);
        let marks = marks.map(|(place, to)| match to {
            Some(to) => {
                let d = arrow(place.centre, to.centre, to.radius, middle);
                html! { <path class="drawn-arrow" {d} /> }
            }
            None => html! {
                <g class="drawn-ring">
                    <path d={place.outline.clone()} />
                    <path d={place.outline.clone()} />
                </g>
            },
        });
        let [board, labels] = self.game().illustrate(size, &self.roster, self.odds.as_deref());
        let game = G::KIND.key();
        drawing(
            size,
            html! {
                <><g class={game}>{ board }</g><g>{ for marks }</g><g class={game}>{ labels }</g></>
            },
        )
    }

    /// The board and the marks, in words.
    pub(crate) fn describe(&self) -> Vec<String> {
        let places = places_of(self.game());
        let marks = self.note.marks.iter().filter_map(|mark| ends(mark, &places));
        let marks = marks.map(|(place, to)| match to {
            Some(to) => t!("figure-read-arrow", from = &place.name, to = &to.name),
            None => t!("figure-read-mark", place = &place.name),
        });
        self.game().read_out(&self.roster).into_iter().chain(marks).collect()
    }

    pub(crate) fn picture_maker(&self) -> Html {
        let (still, name) = (self.clone(), format!("tidetable-{}", G::KIND.key()));
        let draw = Callback::from(move |size| still.draw(size));
        html! { <PictureMaker {draw} alt={self.is_ready.then(|| self.alt_text())} {name} /> }
    }

    fn alt_text(&self) -> String {
        let facts = self.game().facts(&self.roster).into_iter().map(|fact| fact.text);
        let opening = t!(
            "picture-description",
            game = &t!(G::ABOUT.title),
            progress = &self.progress(),
            facts = &side_by_side(facts.collect())
        );
        sentences([vec![opening], self.describe(), self.odds_in_words()].concat())
    }
}

/// The root of a drawing that can be saved as a picture.
pub(crate) fn drawing(size: Size, content: Html) -> Html {
    let view = format!("0 0 {} {}", px(size.width), px(size.height));
    html! { <svg class="illustration" viewBox={view} aria-hidden="true">{ content }</svg> }
}
