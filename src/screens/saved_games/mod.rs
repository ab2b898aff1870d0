//! The saved games: a list to resume, delete, export and import.

mod import;
mod row;

use tidetable_rules::record::GameId;
use yew::prelude::*;

use crate::platform::{self, element, storage, transfer};
use crate::screens::Games;
use crate::store::export;
use crate::store::saves::{self, Slot, Status, Stored};
use crate::table::{Shell, restart_button};
use crate::ui::{Download, home_link, icon};

/// How many rows a list shows at first, and adds at a time.
const PAGE: usize = 20;

/// What the last thing done here came to.
#[derive(Clone, Default, PartialEq)]
struct News {
    text: String,
    is_problem: bool,
}

#[derive(PartialEq, Properties)]
pub(crate) struct SavedGamesProps {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
}

#[component]
pub(crate) fn SavedGames(&SavedGamesProps { ref shell, games }: &SavedGamesProps) -> Html {
    let stored = use_state(saves::all);
    // Every deletion can be undone for as long as this screen is open.
    let deleted = use_state(Vec::<Stored>::new);
    let news = use_state(News::default);
    let pages = use_state(|| [1; 3]);
    let (set_stored, set_news) = (stored.setter(), news.setter());
    let report = Callback::from(move |news| {
        set_stored.set(saves::all());
        set_news.set(news);
    });
    let set_stored = stored.setter();
    use_effect_with((), move |()| {
        let listeners = storage::on_change(move || set_stored.set(saves::all()));
        || drop(listeners)
    });
    use_effect_with(deleted.len(), |&count| {
        if count > 0 {
            element::pass_focus(".library *", &[".undo-delete"]);
        }
    });

    let delete = Callback::from({
        let (deleted, report) = (deleted.clone(), report.clone());
        move |id: GameId| {
            deleted.set(deleted.iter().cloned().chain(Stored::of(id)).collect());
            saves::remove(&Slot::Own(id));
            report.emit(News { text: t!("deleted"), is_problem: false });
        }
    });
    let undo = deleted.split_last().map(|(last, earlier)| {
        let (last, earlier, deleted) = (last.clone(), earlier.to_vec(), deleted.clone());
        report.reform(move |_| {
            last.restore();
            deleted.set(earlier.clone());
            News { text: t!("restored"), is_problem: false }
        })
    });
    let import = {
        let report = report.clone();
        move |event: Event| {
            let (Some(file), report) = (transfer::take_picked_file(&event), report.clone()) else {
                return;
            };
            platform::spawn(async move { report.emit(import::import(file, games).await) });
        }
    };
    let export = Callback::from(move |()| {
        let (text, news) = export_all(games);
        report.emit(news);
        ("tidetable-games.json".to_owned(), text)
    });

    let groups = Group::ALL.into_iter().enumerate().map(|(index, group)| {
        let members: Vec<&Stored> = stored.iter().filter(|game| Group::of(game) == group).collect();
        let (shown, pages) = (pages[index] * PAGE, pages.clone());
        let more = move |_| {
            let mut more = *pages;
            more[index] += 1;
            pages.set(more);
        };
        html! {
            if !members.is_empty() {
                <section class="shelf slate">
                    <h2>{ group.heading(members.len()) }</h2>
                    <ul>
                        { for members
                            .iter()
                            .take(shown)
                            .map(|game| row::row(game, games, shell.language, &delete)) }
                    </ul>
                    if members.len() > shown {
                        <button type="button" class="quiet" onclick={more}>
                            { t!("show-more") }
                        </button>
                    }
                </section>
            }
        }
    });
    let problem = news.is_problem.then_some("problem");
    let slate = (!news.text.is_empty()).then_some("slate");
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
                    if !stored.is_empty() { <Download label={t!("export-all")} file={export} /> }
                    <label class="quiet file-picker">
                        { icon("share") }
                        { t!("import") }
                        <input type="file" class="unseen" onchange={import} />
                    </label>
                </div>
            </section>
            { for groups }
            <div class={classes!("news", problem, slate)}>
                <p role="status">{ &news.text }</p>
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

/// Leaves out what does not replay, since one such game would keep the file from being imported.
fn export_all(games: Games) -> (String, News) {
    let stored = saves::all();
    let total = stored.len();
    let records: Vec<_> = stored
        .into_iter()
        .filter_map(|game| Some(game.save.ok()?.checked(&games).ok()?.game))
        .collect();
    let (count, left_out) = (records.len(), total - records.len());
    let text = match left_out {
        0 => t!("exported", count = count),
        _ => t!("exported-some", count = count, left = left_out),
    };
    (export::write(&records, &games), News { text, is_problem: left_out > 0 })
}

/// What can be done about a save that cannot be opened.
pub(crate) fn remedy(slot: &Slot) -> Html {
    match slot {
        Slot::Own(id) => Stored::of(*id).as_ref().map(download_as_stored).unwrap_or_default(),
        Slot::Embed(_) => restart_button(),
    }
}

fn download_as_stored(game: &Stored) -> Html {
    let file = (format!("tidetable-{}.txt", game.id), game.text.clone());
    html! {
        <Download label={t!("download-damaged")} file={Callback::from(move |()| file.clone())} />
    }
}
