//! The book's contents: a slate for each chapter, with how far the player has come.

use std::rc::Rc;

use tidetable_book::{Entry, Idea};
use tidetable_rules::GameKind;
use yew::prelude::*;

use super::{chapter_name, grade_name, link};
use crate::keyed::Keyed;
use crate::platform::{element, page};
use crate::screens::{Descriptor, Games};
use crate::store::book::{Book, Mark};
use crate::table::Shell;
use crate::ui::{home_link, icon, segmented};

#[derive(PartialEq, Properties)]
pub(super) struct ContentsProps {
    pub(super) shell: Shell,
    pub(super) games: Games,
    pub(super) game: GameKind,
    pub(super) book: Rc<Book>,
}

#[component]
pub(super) fn Contents(props: &ContentsProps) -> Html {
    let ContentsProps { shell, games, game, book } = props;
    use_effect_with((), |()| element::arrive_at(".puzzle-book h1"));
    let tab = |it: &Descriptor| it.book.map(|_| (it.kind, html! { { t!(it.about.title) } }));
    let turn_to = Callback::from({
        let shell = shell.clone();
        move |game| page::go_to(&link(&shell, game, None))
    });
    let has_mistakes = book.chapters().flatten().any(|entry| entry.idea == Idea::Mistakes);
    html! {
        <main class="puzzle-book page">
            <header>
                { home_link() }
                <div class="headline">
                    <h1 tabindex="-1">{ t!("book-title") }</h1>
                    <p>{ t!("book-explained") }</p>
                </div>
                { segmented(t!("book-which"), games.all().filter_map(tab), *game, &turn_to) }
            </header>
            { for book.chapters().filter_map(|entries| props.chapter(entries)) }
            if !has_mistakes { { slate(Idea::Mistakes, Html::default()) } }
        </main>
    }
}

fn slate(idea: Idea, progress: Html) -> Html {
    html! {
        <section class="slate" key={idea.key()} data-chapter={idea.key()}>
            <h2 id={idea.key()}>{ chapter_name(idea) }</h2>
            <p>{ t!("book-idea", idea = idea.key()) }</p>
            { progress }
        </section>
    }
}

impl ContentsProps {
    fn chapter(&self, entries: &[Entry]) -> Option<Html> {
        let (book, idea, count) = (&self.book, entries.first()?.idea, entries.len());
        let solved = entries.iter().filter(|entry| book.is_solved(entry)).count();
        let first = entries.iter().filter(|it| book.mark(it) == Some(Mark::Solved)).count();
        let is_begun = entries.iter().any(|entry| book.mark(entry).is_some());
        let numbered: Vec<_> = entries.iter().zip(1..).collect();
        let grades = numbered.chunk_by(|one, next| one.0.grade == next.0.grade);
        let progress = html! {
            <>
                <div class="headway">
                    <p>
                        <b>{ t!("book-solved", solved = solved, count = count) }</b>
                        <i style={format!("--share:{}%", 100 * solved / count)} />
                        if solved > 0 { <small>{ t!("book-first-try", count = first) }</small> }
                    </p>
                    if let Some(open) = book.first_open(entries.iter()) {
                        <a
                            class={if is_begun { "go" } else { "quiet" }}
                            href={link(&self.shell, self.game, Some(open))}
                            aria-describedby={idea.key()}
                        >
                            { if is_begun { t!("book-continue") } else { t!("book-start") } }
                        </a>
                    }
                </div>
                <details>
                    <summary>{ t!("book-every") }</summary>
                    { for grades.map(|alike| self.grade(alike)) }
                </details>
            </>
        };
        Some(slate(idea, progress))
    }

    /// Puzzles of one grade, each with its number in the chapter.
    fn grade(&self, alike: &[(&Entry, usize)]) -> Html {
        let tile = |&(entry, number): &(&Entry, usize)| {
            let mark = self.book.mark(entry);
            let key = mark.map_or("open", Mark::key);
            let sign = mark.map(|mark| icon(if mark == Mark::Missed { "close" } else { "check" }));
            html! {
                <li>
                    <a
                        href={link(&self.shell, self.game, Some(entry))}
                        data-mark={key}
                        aria-label={t!("book-tile", number = number, mark = key)}
                    >
                        { number }
                        { sign }
                    </a>
                </li>
            }
        };
        html! {
            <>
                if let Some(name) = alike.first().and_then(|it| grade_name(it.0)) {
                    <h3>{ name }</h3>
                }
                <ul class="leaves">{ for alike.iter().map(tile) }</ul>
            </>
        }
    }
}
