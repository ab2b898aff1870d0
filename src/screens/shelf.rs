//! The list of what is on a shelf: opening, deleting, and the way in for a file.

use yew::prelude::*;

use crate::platform::transfer::{self, Blob};
use crate::platform::{self, element, page};
use crate::store::Shelf;
use crate::store::export::{Problem, Text};
use crate::ui::{home_link, icon, icon_button};

/// How the list shows one thing.
pub(crate) struct Item {
    pub(crate) name: String,
    pub(crate) line: String,
    pub(crate) address: String,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShelfPageProps {
    pub(crate) shelf: Shelf,
    pub(crate) title: String,
    pub(crate) explanation: String,
    pub(crate) item: Callback<u32, Option<Item>>,
    /// Keeps what a file holds and gives its address, or says why not.
    pub(crate) import: Callback<Result<Text, Problem>, Result<String, String>>,
    pub(crate) most_megabytes: usize,
    /// More buttons.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn ShelfPage(props: &ShelfPageProps) -> Html {
    let &ShelfPageProps { shelf, most_megabytes, .. } = props;
    let refusal = use_state(String::new);
    // Every deletion can be undone for as long as this screen is open.
    let deleted = use_state(Vec::<(u32, String)>::new);
    use_effect_with(deleted.len(), |_| element::pass_focus("body", &[".undo-delete"]));

    let (refuse, import) = (refusal.setter(), props.import.clone());
    let onchange = move |event: Event| {
        let Some(picked) = transfer::take_picked_file(&event) else { return };
        let (refuse, import) = (refuse.clone(), import.clone());
        platform::spawn(async move {
            let address = if picked.size() > most_megabytes as f64 * 1e6 {
                Err(t!("import-too-big", most = most_megabytes))
            } else {
                import.emit(text_of(picked).await)
            };
            match address {
                Ok(address) => page::go_to(&address),
                Err(cause) => refuse.set(t!("import-refused", cause = &cause)),
            }
        });
    };
    let undo = deleted.split_last().map(|(last, earlier)| {
        let ((number, text), earlier, deleted) = (last.clone(), earlier.to_vec(), deleted.clone());
        Callback::from(move |_| {
            shelf.write(number, &text);
            deleted.set(earlier.clone());
        })
    });
    let delete = Callback::from(move |number| {
        let text = shelf.read(number).map(|text| (number, text));
        shelf.remove(number);
        deleted.set(deleted.iter().cloned().chain(text).collect());
    });
    let row = |number| {
        let Item { name, line, address } = props.item.emit(number)?;
        let delete = delete.reform(move |()| number);
        Some(html! {
            <li key={number}>
                <a href={address}>
                    <b class="name" dir="auto">{ &name }</b>
                    <small>{ line }</small>
                </a>
                { icon_button("bin", t!("delete-game", game = &name), Some(delete)) }
            </li>
        })
    };
    html! {
        <main class="page drafts">
            <header>{ home_link() }<h1>{ &props.title }</h1></header>
            <section class="slate field">
                <p>{ &props.explanation }</p>
                <div class="button-row">
                    { props.children.clone() }
                    <label class="quiet file-picker">
                        { icon("share") }
                        { t!("import") }
                        <input type="file" class="unseen" {onchange} />
                    </label>
                    if let Some(onclick) = undo {
                        <button type="button" class="quiet undo-delete" {onclick}>
                            { icon("undo") }
                            { t!("undo-delete") }
                        </button>
                    }
                </div>
                <p class={(!refusal.is_empty()).then_some("caution")} role="status">
                    { &*refusal }
                </p>
                <ul>{ for shelf.numbers().into_iter().filter_map(row) }</ul>
            </section>
        </main>
    }
}

async fn text_of(picked: Blob) -> Result<Text, Problem> {
    let (bytes, decoded) = picked.read().await.ok_or(Problem::Unopened)?;
    Text::new(bytes, decoded)
}
