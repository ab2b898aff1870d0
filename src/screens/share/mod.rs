//! The dialog that hands a game to other people: as a link, a file, an embed or a picture.

mod embed;

mod kinds;
mod picture;
mod puzzle;
mod reach;

use embed::Embed;
pub(crate) use puzzle::PuzzleMaker;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::page;
use crate::play;
use crate::store::address::{self, Purpose};
use crate::store::export;
use crate::table::{Sharing, Shell, TableGame, Way};
use crate::ui::{CopyField, Download, SendButton, Sheet, at_once, segmented};

pub(crate) fn open<G: TableGame>(shell: Shell, sharing: Sharing, has_puzzles: bool) -> Html {
    html! { <Share<G> {shell} {sharing} {has_puzzles} /> }
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    shell: Shell,
    sharing: Sharing,
    has_puzzles: bool,
}

#[component]
fn Share<G: TableGame>(ShareProps { shell, sharing, has_puzzles }: &ShareProps) -> Html {
    let Sharing { subject, way, settle, on_close } = sharing;
    // Bots play on behind the dialog, so both are taken as it opens.
    let subject = use_memo((), |()| subject.clone());
    let png = picture::use_picture(subject.at.is_some());
    let chosen = use_state(|| *way);
    let way = *chosen;
    let due = settle.clone().filter(|_| way == Way::Link);
    use_effect_with(due.is_some(), move |_| due.iter().for_each(|settle| settle.emit(())));
    let ways = [
        (Way::Link, t!("share-link")),
        (Way::Embed, t!("share-embed")),
        (Way::Puzzle, t!("share-puzzle")),
        (Way::Picture, t!("share-picture")),
    ];
    let ways = ways.into_iter().filter(|&(way, _)| *has_puzzles || way != Way::Puzzle);
    let ways = ways.map(|(way, name)| (way, name.into()));
    let title = if subject.at.is_some() { t!("share") } else { t!("share-embed") };
    let body = match way {
        Way::Link => link::<G>(&sharing.subject.game, settle.is_none()),
        Way::Embed => html! { <Embed<G> shell={shell.clone()} subject={(*subject).clone()} /> },
        Way::Puzzle => {
            html! { <PuzzleMaker<G> shell={shell.clone()} subject={(*subject).clone()} /> }
        }
        Way::Picture => picture::view::<G>(&subject, png),
    };
    html! {
        <Sheet {title} on_close={on_close.clone()}>
            if subject.at.is_some() {
                { segmented(
                    t!("share-how"),
                    ways,
                    way,
                    &Callback::from(move |way| chosen.set(way)),
                ) }
            }
            if reach::is_private(&page::public_address()) {
                <p class="caution">{ t!("share-private") }</p>
            }
            { body }
        </Sheet>
    }
}

/// A link from before the game stands still would go on with other dice than its sender's.
fn link<G: TableGame>(game: &Packed, is_settled: bool) -> Html {
    let link = page::public_address() + &address::of_record(Purpose::Share, game);
    let game = game.clone();
    let make = at_once(move || export::file_of(&game, &play::format::<G>()));
    html! {
        <>
            <p>{ t!("share-link-explained") }</p>
            if is_settled {
                <CopyField label={t!("share-link")} action={t!("copy-link")} text={link.clone()} />
                <SendButton {link} />
            } else {
                <p role="status"><b>{ t!("share-settling") }</b></p>
            }
            <Download label={t!("export-game")} {make} />
        </>
    }
}
