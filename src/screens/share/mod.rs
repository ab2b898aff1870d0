//! The dialog that hands a game to other people: as a link, a file, an embed or a picture. It also
//! leads to where figures are made.

mod challenge;
mod embed;
mod kinds;
mod log;
mod picture;
mod puzzle;

use challenge::Challenge;
use embed::Embed;
pub(crate) use puzzle::PuzzleMaker;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::page;
use crate::play;
use crate::screens::Descriptor;
use crate::store::address::{self, Purpose};
use crate::store::export;
use crate::store::figure::{Figure, Kind, drafts};
use crate::store::saves::Status;
use crate::table::{Illustrated, Sharing, Shell, Subject, TableGame, Way, by_hand, publish};
use crate::ui::{Download, Sheet, at_once, icon};

pub(crate) fn open<G: Illustrated>(shell: Shell, sharing: Sharing, game: &Descriptor) -> Html {
    let (has_puzzles, has_daily) = (game.puzzle.is_some(), game.daily.is_some());
    html! { <Share<G> {shell} {sharing} {has_puzzles} {has_daily} /> }
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    shell: Shell,
    sharing: Sharing,
    has_puzzles: bool,
    has_daily: bool,
}

#[component]
fn Share<G: Illustrated>(props: &ShareProps) -> Html {
    let &ShareProps { ref shell, ref sharing, has_puzzles, has_daily } = props;
    let Sharing { subject, way, settle, on_close } = sharing;
    // Bots play on behind the dialog, so it is taken as that opens.
    let subject = Subject::clone(&use_memo((), |()| subject.clone()));
    let way = use_state(|| *way);
    let due = settle.clone().filter(|_| *way == Way::Link);
    use_effect_with(due.is_some(), move |_| due.iter().for_each(|settle| settle.emit(())));
    let mut ways = vec![Way::Link, Way::Embed, Way::Puzzle, Way::Picture];
    ways.retain(|&way| has_puzzles || way != Way::Puzzle);
    let summary = (play::format::<G>().summarise)(&subject.game);
    if has_daily && summary.is_ok_and(|summary| summary.status == Status::Over) {
        ways.push(Way::Challenge);
    }
    let is_at_table = subject.at.is_some();
    // An embed keeps its address, which a draft would need.
    let writing =
        (is_at_table && !shell.embedded && *way != Way::Puzzle).then(|| writing(&subject));
    let body = match *way {
        Way::Link => link::<G>(&sharing.subject.game, settle.is_none()),
        Way::Embed => html! { <Embed<G> shell={shell.clone()} {subject} {has_daily} /> },
        Way::Challenge => html! { <Challenge game={subject.game} is_team={G::SEATING.is_team} /> },
        Way::Puzzle => html! { <PuzzleMaker<G> shell={shell.clone()} {subject} /> },
        Way::Picture => picture::open::<G>(&subject),
    };
    let title = if is_at_table { t!("share") } else { t!("share-embed") };
    html! {
        <Sheet {title} on_close={on_close.clone()}>
            if is_at_table { { publish::ways(&ways, &way) } }
            { publish::if_private() }
            { body }
            { writing.unwrap_or_default() }
        </Sheet>
    }
}

/// A link from before the game stands still would go on with other dice than its sender's.
fn link<G: TableGame>(game: &Packed, is_settled: bool) -> Html {
    let exported = game.clone();
    let make = at_once(move || export::file_of(&exported, &play::format::<G>()));
    html! {
        <>
            <p>{ t!("share-link-explained") }{ by_hand::mark(&game.header) }</p>
            if is_settled {
                { publish::link(&address::of_record(Purpose::Share, game)) }
            } else {
                <p role="status"><b>{ t!("share-settling") }</b></p>
            }
            <Download
                label={t!("export-game")}
                {make}
            />
            <log::LogExport<G> game={game.clone()} />
        </>
    }
}

fn writing(subject: &Subject) -> Html {
    let at = subject.at.unwrap_or(0);
    let opener = |symbol, label: String, figure: Figure| {
        let onclick = move |_| page::go_to(&drafts::address(drafts::keep(&figure), at));
        html! { <button type="button" class="quiet" {onclick}>{ icon(symbol) }{ label }</button> }
    };
    let annotated = (!subject.game.steps.is_empty())
        .then(|| opener("log", t!("figure-annotate"), Figure::new(Kind::Annotated, &subject.game)));
    html! {
        <div class="field for-a-post">
            <h3>{ t!("figure-for-a-post") }</h3>
            <div class="button-row">
                { opener("flag", t!("figure-make-diagram"), kinds::diagram(subject)) }
                { annotated }
            </div>
        </div>
    }
}
