//! Setting up a position from a real table, to play, analyse, share or pose it.

use std::rc::Rc;

use tidetable_rules::{Game, Record};
use yew::prelude::*;

use crate::platform::storage;
use crate::play::{Playable, chooser};
use crate::store::address::{self, Bench, Line};
use crate::table::editing::Draft;
use crate::table::{self, Onlooker, Roster, Sharing, Shell, Subject, Way, bench_button, by_hand};
use crate::ui::{Shortcut, home_link, icon_button, use_shortcuts};

/// With the draft that was last worked on, unless it is to start `from` a position.
pub(crate) fn open<D: Draft>(shell: Shell, from: Option<&Line>) -> Html {
    let key = from.map(|line| line.address(Bench::Editor)).unwrap_or_default();
    html! { <Editor<D> {key} {shell} from={from.cloned()} /> }
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    shell: Shell,
    from: Option<Line>,
}

fn kept<D: Draft>() -> Option<D> {
    D::unpack(storage::get(D::KEY)?.parse().ok()?)
}

#[component]
fn Editor<D: Draft>(EditorProps { shell, from }: &EditorProps) -> Html {
    let brought = use_memo((), |()| {
        let Line { game, at } = from.as_ref()?;
        D::nearest(&Record::unpack(game).ok()?, *at)
    });
    // Undo brings back the draft that a position has displaced.
    let earlier = use_mut_ref(|| Vec::from_iter(kept::<D>().filter(|_| brought.is_some())));
    let state =
        use_state(|| (*brought).clone().map(|(draft, _)| draft).or_else(kept).unwrap_or_default());
    let sharing = use_state(|| None);
    let is_by_hand = use_state(|| from.as_ref().is_some_and(|it| it.game.header.is_by_hand()));
    let draft: D = (*state).clone();
    let show = Callback::from(move |draft: D| {
        storage::set(D::KEY, &draft.pack().to_string());
        state.set(draft);
    });
    use_effect_with((), {
        let (shell, show, brought) = (shell.clone(), show.clone(), (*brought).clone());
        move |()| {
            // From here on it is the kept draft, so that a reload keeps the edits.
            if let Some((draft, _)) = brought {
                show.emit(draft);
                shell.readdress(address::of_editor(D::Game::KIND));
            }
        }
    });
    let undo = earlier.borrow().last().cloned().map(|last: D| {
        let earlier = earlier.clone();
        show.reform(move |()| earlier.borrow_mut().pop().unwrap_or_else(|| last.clone()))
    });
    let before = draft.clone();
    let change = show.reform(move |draft: D| {
        earlier.borrow_mut().extend((draft != before).then(|| before.clone()));
        draft
    });
    use_shortcuts(vec![Shortcut::new("u", undo.clone())]);

    let (game, problem) = (draft.pack(), draft.problem());
    let record = Record::<D::Game>::unpack(&game).ok().map(Rc::new);
    let is_puzzle = record.as_ref().is_some_and(|record| chooser(record.state()).is_some());
    let status = match (&problem, &record) {
        (Some(problem), _) => problem.clone(),
        _ if *brought == Some((draft.clone(), false)) => t!("editor-nearest"),
        (_, Some(record)) if !is_puzzle => {
            let roster = Roster::new(&game.header.players);
            t!("editor-no-choice", name = roster.name(record.state().progress().1))
        }
        _ => t!("editor-ready"),
    };
    let way = *sharing;
    let share = Callback::from(move |way| sharing.set(way));
    let dialog = way.map(|way| {
        let subject = Subject { game: game.clone(), at: Some(0) };
        shell.share_dialog(Sharing {
            subject,
            way,
            settle: None,
            on_close: share.reform(|()| None),
        })
    });
    let (line, is_possible) = (Line { game: game.clone(), at: 0 }, problem.is_none());
    let (mut played, shares) = (game.clone(), share.reform(|()| Some(Way::Link)));
    played.header.set_by_hand(*is_by_hand);
    let dice = by_hand::switch(*is_by_hand, Callback::from(move |is_on| is_by_hand.set(is_on)));
    html! {
        <main class="editor">
            <header>
                { home_link() }
                <h1>{ t!("editor-title") }</h1>
                <fieldset disabled={!is_possible}>
                    { bench_button(shell, Bench::Analysis, line, Callback::noop()) }
                </fieldset>
                { icon_button("share", t!("share"), is_possible.then_some(shares)) }
            </header>
            <div class="editor-form">
                <>{ draft.form(change.clone()) }</>
                { dice }
                <button type="button" class="quiet" onclick={change.reform(|_| D::default())}>
                    { t!("editor-reset") }
                </button>
            </div>
            <div class="editor-view">
                if let Some(record) = &record {
                    <div key={game.to_string()}>
                        { table::watched(shell, record, Onlooker::default()) }
                    </div>
                }
            </div>
            <footer class={classes!("slate", (!is_possible).then_some("impossible"))}>
                <p role="status">{ status }</p>
                <div class="button-row">
                    { icon_button("undo", t!("undo"), undo) }
                    <button
                        type="button"
                        class="go"
                        disabled={!is_puzzle}
                        onclick={share.reform(|_| Some(Way::Puzzle))}
                    >
                        { t!("editor-share") }
                    </button>
                    <button
                        type="button"
                        class="quiet"
                        disabled={!is_possible}
                        onclick={shell.start.reform(move |_| played.clone())}
                    >
                        { t!("editor-play") }
                    </button>
                </div>
            </footer>
            { dialog.unwrap_or_default() }
        </main>
    }
}
