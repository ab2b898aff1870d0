//! The saved games: a list to resume, delete, export and import.

mod files;
mod row;

use tidetable_rules::record::GameId;
use yew::prelude::*;

use crate::platform::{self, element, storage, transfer};
use crate::screens::Games;
use crate::store::figure::DRAFTS;
use crate::store::saves::{self, Slot, Status, Stored};
use crate::table::{Shell, restart_button};
use crate::ui::{Download, File, at_once, home_link, icon, use_listening};

/// How many rows a list shows at first, and adds at a time.
const PAGE: usize = 20;

/// What the last thing done here came to.
#[derive(Clone, PartialEq)]
enum News {
    /// With the games that are done so far. The total is 0 until they have been counted.
    Working {
        done: usize,
        total: usize,
    },
    Done(String),
    Problem(String),
}

impl News {
    fn text(&self) -> String {
        match self {
            Self::Working { .. } => t!("saved-games-working"),
            Self::Done(text) | Self::Problem(text) => text.clone(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SavedGamesProps {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
}

#[component]
pub(crate) fn SavedGames(&SavedGamesProps { ref shell, games }: &SavedGamesProps) -> Html {
    let stored = use_state(|| saves::all(&games));
    // Every deletion can be undone for as long as this screen is open.
    let deleted = use_state(Vec::<Stored>::new);
    let news = use_state(|| None::<News>);
    let pages = use_state(|| [1; 3]);
    let (set_stored, set_news) = (stored.setter(), news.setter());
    let report = Callback::from(move |news| {
        if !matches!(news, News::Working { .. }) {
            set_stored.set(saves::all(&games));
        }
        set_news.set(Some(news));
    });
    let set_stored = stored.setter();
    use_listening(|| saves::on_change(move || set_stored.set(saves::all(&games))));
    use_effect_with(deleted.len(), |&count| {
        if count > 0 {
            element::pass_focus(".library *", &[".undo-delete"]);
        }
    });

    let delete = Callback::from({
        let (deleted, report) = (deleted.clone(), report.clone());
        move |id: GameId| {
            let Some(game) = Stored::of(id, &games) else { return };
            let all = [&deleted[..], &[game]].concat();
            let news = News::Done(t!("deleted", count = all.len()));
            deleted.set(all);
            saves::remove(&Slot::Own(id));
            report.emit(news);
        }
    });
    let undo = deleted.split_last().map(|(last, earlier)| {
        let (last, earlier, deleted) = (last.clone(), earlier.to_vec(), deleted.clone());
        report.reform(move |_| {
            last.restore();
            deleted.set(earlier.clone());
            News::Done(t!("restored"))
        })
    });
    let import = {
        let report = report.clone();
        move |event: Event| {
            let (Some(file), report) = (transfer::take_picked_file(&event), report.clone()) else {
                return;
            };
            platform::spawn(files::import(file, games, report));
        }
    };
    let is_working = matches!(*news, Some(News::Working { .. }));
    let export = Callback::from(move |deliver: Callback<File>| {
        let report = report.clone();
        if !is_working {
            platform::spawn(async move {
                let text = files::export_all(games, report).await;
                deliver.emit(("tidetable-games.json".to_owned(), text));
            });
        }
    });

    let groups = Group::ALL.into_iter().enumerate().map(|(index, group)| {
        let is_member = |game: &&Stored| Group::of(game) == group;
        let mut members: Vec<_> =
            stored.iter().filter(is_member).map(|game| (game, false)).collect();
        let count = members.len();
        // A deleted game keeps its place, so that no other comes under a finger that taps twice.
        let is_gone = |game: &&Stored| stored.iter().all(|kept| kept.id != game.id);
        members.extend(deleted.iter().filter(is_member).filter(is_gone).map(|game| (game, true)));
        members.sort_by_key(|(game, _)| game.place());
        members.dedup_by_key(|(game, _)| game.id);
        let row = |&(game, is_gone): &(&Stored, bool)| {
            row::row(game, games, shell.language, (!is_gone).then_some(&delete))
        };
        let (shown, pages) = (pages[index] * PAGE, pages.clone());
        let more = move |_| {
            let mut more = *pages;
            more[index] += 1;
            pages.set(more);
        };
        html! {
            if !members.is_empty() {
                <section class="shelf slate">
                    <h2>{ group.heading(count) }</h2>
                    <ul>{ for members.iter().take(shown).map(row) }</ul>
                    if members.len() > shown {
                        <button type="button" class="quiet" onclick={more}>
                            { t!("show-more") }
                        </button>
                    }
                </section>
            }
        }
    });
    let problem = matches!(*news, Some(News::Problem(_))).then_some("problem");
    let slate = news.is_some().then_some("slate");
    html! {
        <main class="library">
            <header>{ home_link() }<h1>{ t!("saved-games") }</h1></header>
            <section class="shelf slate">
                <p>
                    { t!(if stored.is_empty() {
                            "saved-games-empty"
                        } else {
                            "saved-games-explained"
                        }) }
                </p>
                if !storage::is_all_stored() {
                    <p class="caution">{ t!("saved-games-not-kept") }</p>
                }
                <div
                    class="button-row"
                >
                    if !stored.is_empty() { <Download label={t!("export-all")} make={export} /> }
                    <label class="quiet file-picker">
                        { icon("share") }
                        { t!("import") }
                        <input type="file" class="unseen" disabled={is_working} onchange={import} />
                    </label>
                    <a class="quiet" href={DRAFTS}>{ icon("book") }{ t!("drafts") }</a>
                </div>
            </section>
            { for groups }
            <div class={classes!("news", problem, slate)}>
                <p role="status">{ news.as_ref().map(News::text) }</p>
                if let Some(News::Working { done, total }) = *news {
                    <progress
                        aria-label={t!("saved-games-working")}
                        max={total.to_string()}
                        value={(total > 0).then(|| done.to_string())}
                    />
                }
                if let Some(onclick) = undo {
                    <button type="button" class="quiet undo-delete" {onclick}>
                        { icon("undo") }
                        { t!("undo-delete") }
                    </button>
                }
            </div>
        </main>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Playing,
    Finished,
    Damaged,
}

impl Group {
    const ALL: [Self; 3] = [Self::Playing, Self::Finished, Self::Damaged];

    fn of(game: &Stored) -> Self {
        match &game.save {
            Ok(save) if save.summary.status == Status::Over => Self::Finished,
            Ok(_) => Self::Playing,
            Err(_) => Self::Damaged,
        }
    }

    fn heading(self, count: usize) -> String {
        match self {
            Self::Playing => t!("saved-games-playing", count = count),
            Self::Finished => t!("saved-games-finished", count = count),
            Self::Damaged => t!("saved-games-damaged", count = count),
        }
    }
}

/// What can be done about a save that cannot be opened.
pub(crate) fn remedy(slot: &Slot, games: Games) -> Html {
    match slot {
        Slot::Own(id) => {
            Stored::of(*id, &games).as_ref().map(download_as_stored).unwrap_or_default()
        }
        Slot::Embed(_) => restart_button(),
        Slot::Attempt(_) => Html::default(),
    }
}

fn download_as_stored(game: &Stored) -> Html {
    let file = (format!("tidetable-{}.txt", game.id), game.text.clone());
    html! { <Download label={t!("download-damaged")} make={at_once(move || file.clone())} /> }
}
