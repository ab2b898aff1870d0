//! Holds the app's source to the rules in `docs/architecture.md`.
//!
//! Tests may reach anywhere, since they play real games through the lower layers.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use tidetable_rules::GameKind;

/// Each may import only from those after it.
const LAYERS: [&str; 10] =
    ["app", "games", "screens", "table", "play", "store", "ui", "i18n", "keyed", "platform"];
/// The folders of these layers do not import each other.
const APART: [&str; 2] = ["games", "screens"];
const BROWSER_CRATES: [&str; 4] = ["gloo_", "js_sys", "wasm_bindgen", "web_sys"];
const WITHOUT_YEW: [&str; 2] = ["play", "store"];
const COLUMNS: usize = 100;

/// A path such as `crate::table::Roster`.
type Names = Vec<String>;

struct Source {
    /// From `src`.
    file: String,
    /// Less any tests at its end.
    code: String,
}

impl Source {
    fn new(file: &str, text: &str) -> Self {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        Self { file: file.to_owned(), code: code.to_owned() }
    }

    fn module(&self) -> Names {
        let names = self.file.trim_end_matches(".rs").split('/');
        names.filter(|&name| name != "mod").map(String::from).collect()
    }

    fn is_test(&self) -> bool {
        self.module().iter().any(|name| ["tests", "samples", "golden", "audit"].contains(&&**name))
    }

    /// Every path in the code, macros included, with `use a::{b, c}` as two.
    fn paths(&self) -> Vec<Names> {
        let mut found = Vec::new();
        gather(self.code.parse().unwrap(), &[], &mut found);
        found
    }

    /// Where a path leads within this crate, if it says so.
    fn resolve(&self, path: &[String]) -> Option<Names> {
        let (module, climbed) =
            (self.module(), path.iter().take_while(|&it| it == "super").count());
        match path {
            [first, rest @ ..] if first == "crate" => Some(rest.to_vec()),
            _ if climbed == 0 => None,
            _ => Some([&module[..module.len().saturating_sub(climbed)], &path[climbed..]].concat()),
        }
    }
}

fn gather(tokens: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let (mut path, mut colons) = (prefix.to_vec(), 2);
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) => {
                if colons != 2 {
                    path.clear();
                }
                path.push(name.to_string());
                found.push(path.clone());
                colons = 0;
            }
            other => {
                if let TokenTree::Group(group) = other {
                    gather(group.stream(), if colons == 2 { &path } else { &[] }, found);
                }
                (path, colons) = (prefix.to_vec(), 2);
            }
        }
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn faults(source: &Source) -> Vec<String> {
    let module = source.module();
    let Some(place) = LAYERS.iter().position(|&layer| layer == module[0]) else {
        return vec!["is in no layer".to_owned()];
    };
    let layer = LAYERS[place];
    let is_folder = |name: &String| root().join("src").join(layer).join(name).is_dir();
    let own_folder = module.get(1).filter(|name| is_folder(name));
    let mut faults = Vec::new();
    for path in source.paths() {
        match source.resolve(&path).as_deref() {
            Some([above]) if LAYERS[..place].contains(&&**above) => {
                faults.push(format!("imports from {above}, which is above it"));
            }
            Some([same, other]) if same == layer && APART.contains(&layer) => {
                let is_sibling = is_folder(other) && own_folder.is_some_and(|own| own != other);
                faults.extend(is_sibling.then(|| format!("imports from its sibling {other}")));
            }
            _ => {}
        }
        let [name] = &path[..] else { continue };
        if layer != "platform" && BROWSER_CRATES.iter().any(|&start| name.starts_with(start)) {
            faults.push(format!("calls the browser through {name}"));
        }
        if name == "yew" && WITHOUT_YEW.contains(&layer) {
            faults.push("uses Yew".to_owned());
        }
    }
    faults.extend(named_games(source).map(|game| format!("names the game {game}")));
    if source.code.split_whitespace().collect::<String>().contains("t!(format!") {
        faults.push("puts a message's id together".to_owned());
    }
    faults
}

/// The games that a file has no business knowing.
fn named_games(source: &Source) -> impl Iterator<Item = &'static str> {
    let is_list = ["app/games.rs", "games/mod.rs"].contains(&&*source.file);
    let code = source.code.to_lowercase().replace(['_', '-', ' '], "");
    GameKind::ALL.map(GameKind::key).into_iter().filter(move |key| {
        let is_own = source.file.starts_with(&format!("games/{}/", key.replace('-', "_")));
        !is_list && !is_own && code.contains(&key.replace('-', ""))
    })
}

#[test]
fn every_file_keeps_to_its_layer() {
    let src = root().join("src");
    let mut found = Vec::new();
    for path in files(&src) {
        let file = path.strip_prefix(&src).unwrap().to_str().unwrap();
        let source = Source::new(file, &fs::read_to_string(&path).unwrap());
        if file != "main.rs" && !source.is_test() {
            found.extend(faults(&source).into_iter().map(|fault| format!("src/{file} {fault}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let cases = [
        ("ui/a.rs", "use crate::{i18n, store::saves};", "imports from store, which is above it"),
        ("ui/a.rs", "use super::super::app::App;", "imports from app, which is above it"),
        ("ui/a.rs", "html! { <crate::table::A /> }", "imports from table, which is above it"),
        ("screens/home/a.rs", "use crate::screens::share;", "imports from its sibling share"),
        ("screens/home/mod.rs", "use super::review::open;", "imports from its sibling review"),
        ("table/a.rs", "fn a() { web_sys::window(); }", "calls the browser through web_sys"),
        ("play/a.rs", "use yew::Html;", "uses Yew"),
        ("table/a.rs", "type A = DeepSea;", "names the game deep-sea"),
        ("table/a.rs", "t!(format!(\"a-{b}\"))", "puts a message's id together"),
        ("other/a.rs", "", "is in no layer"),
    ];
    for (file, code, fault) in cases {
        assert_eq!(faults(&Source::new(file, code)), [fault], "{code}");
    }
    let fine = Source::new("screens/home/a.rs", "use crate::screens::Games; use super::b;");
    assert!(faults(&fine).is_empty());
}

/// rustfmt leaves comments and the insides of macros alone.
#[test]
fn no_line_is_too_long() {
    let mut found = Vec::new();
    for path in ["crates", "src", "tests", "tools"].iter().flat_map(|it| files(&root().join(it))) {
        let text = fs::read_to_string(&path).unwrap();
        let long = text.lines().zip(1..).filter(|(line, _)| line.chars().count() > COLUMNS);
        found.extend(long.map(|(_, number)| format!("{}:{number}", path.display())));
    }
    assert!(found.is_empty(), "{found:#?}");
}
