//! What a figure's page has for reader and writer alike.

use tidetable_rules::Record;
use yew::prelude::*;

use crate::i18n::Language;
use crate::store::figure::{Figure, Kind, file};
use crate::table::publish::Publish;
use crate::table::{Illustrated, Roster, Still, Stops, log_list};
use crate::ui::{Download, Shortcut, at_once, icon_button};

/// As many of the log's lines as there is room for.
const TOLD_LINES: usize = 2;

/// The game's stops in a range, and every position there that has a note.
pub(super) fn stops(all: &Stops, figure: &Figure, first: usize, last: usize) -> Stops {
    let noted: Vec<_> = figure.commentary.notes.iter().map(|note| note.step).collect();
    all.within(first, last, &noted)
}

/// Ways from one position to another.
pub(super) struct Stepper<'a> {
    pub(super) stops: &'a Stops,
    pub(super) at: usize,
    pub(super) go: &'a Callback<usize>,
}

impl Stepper<'_> {
    fn goes(&self, to: Option<usize>) -> Option<Callback<()>> {
        to.map(|to| self.go.reform(move |()| to))
    }

    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::new("arrowleft", self.goes(self.stops.before(self.at))).repeating(),
            Shortcut::new("arrowright", self.goes(self.stops.after(self.at))).repeating(),
        ]
    }

    pub(super) fn draw(&self) -> Html {
        let &Self { stops, at, go } = self;
        html! {
            <div class="stepper" role="group" aria-label={t!("replay")}>
                { icon_button("previous", t!("replay-previous"), self.goes(stops.before(at))) }
                { stops.slider(at, t!("replay-position"), go.clone()) }
                { icon_button("next", t!("replay-next"), self.goes(stops.after(at))) }
            </div>
        }
    }
}

/// The latest lines of the log.
pub(super) fn told<G: Illustrated>(record: &Record<G>, roster: &Roster) -> Html {
    let mut effects = Vec::new();
    let game = record.replay(record.steps().len(), &mut effects);
    let lines = effects.into_iter().enumerate().rev();
    let lines = lines.filter_map(|(number, effect)| Some((number, game.narrate(effect, roster)?)));
    log_list(lines.take(TOLD_LINES).collect::<Vec<_>>().iter().rev(), roster)
}

pub(super) fn facts<G: Illustrated>(still: &Still<G>) -> Html {
    let facts = still.game().facts(&still.roster).into_iter().map(|fact| {
        html! { <li>{ fact.seat.map(|seat| still.roster.badge(seat)) }{ fact.text }</li> }
    });
    html! { <ul class="figure-facts">{ for facts }</ul> }
}

pub(super) fn odds<G: Illustrated>(still: &Still<G>) -> Html {
    let lines = still.odds_in_words().into_iter().map(|line| html! { <li>{ line }</li> });
    html! { <ul class="figure-odds">{ for lines }</ul> }
}

/// `more` goes under the link and the file.
pub(super) fn publish<G: Illustrated>(
    language: Language,
    figure: &Figure,
    still: &Still<G>,
    more: Html,
    on_close: Callback<()>,
) -> Html {
    let game = t!(G::ABOUT.title);
    let title = match (figure.kind, figure.commentary.title.trim()) {
        (Kind::Diagram, _) => t!("embed-diagram-title", game = &game),
        (Kind::Annotated, "") => t!("embed-annotated-title", game = &game),
        (Kind::Annotated, title) => title.to_owned(),
    };
    let (fragment, figure) = (figure.fragment(), figure.clone());
    let make = at_once(move || file::named(&figure));
    html! {
        <Publish {language} {fragment} {title} picture={still.picture_maker()} {on_close}>
            <Download label={t!("export-game")} {make} />
            { more }
        </Publish>
    }
}
