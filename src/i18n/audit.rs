//! Holds the language files against the code, and each translation against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::Catalogue;
use super::tests::source;
use super::{Arg, Language};
use crate::keyed::Keyed;

type Names = BTreeSet<String>;

/// What a message uses by itself.
#[derive(Default)]
struct Uses {
    variables: Names,
    messages: Names,
    selector_keys: Names,
}

struct Messages(BTreeMap<String, Uses>);

impl Messages {
    fn of(language: Language) -> Self {
        let resource = fluent_syntax::parser::parse_runtime(source(language))
            .unwrap_or_else(|(_, errors)| panic!("{language:?} does not parse: {errors:?}"));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                panic!("only messages are supported: {entry:?}")
            };
            let mut uses = Uses::default();
            gather(&message.value.unwrap(), &mut uses);
            assert!(
                messages.insert(message.id.name.clone(), uses).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
        Self(messages)
    }

    /// With those of the messages that it refers to.
    fn variables(&self, id: &str) -> Names {
        let uses = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        uses.messages
            .iter()
            .flat_map(|other| self.variables(other))
            .chain(uses.variables.clone())
            .collect()
    }

    fn is_referred_to(&self, id: &str) -> bool {
        self.0.values().any(|uses| uses.messages.contains(id))
    }
}

fn gather(pattern: &Pattern<String>, uses: &mut Uses) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = uses.variables.insert(id.name.clone())
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                _ = uses.messages.insert(id.name.clone())
            }
            InlineExpression::StringLiteral { value } if !value.contains('\\') => {}
            other => panic!("{other:?} is not supported"),
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                if let fluent_syntax::ast::VariantKey::Identifier { name } = &variant.key {
                    uses.selector_keys.insert(name.clone());
                }
                gather(&variant.value, uses);
            }
        }
    }
}

/// The app's code, less its tests.
fn code(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.file_name().and_then(|name| name.to_str()) {
        _ if path.is_dir() => code(&path),
        Some("tests.rs" | "audit.rs") => String::new(),
        _ => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

fn app_code() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let lines = code(&root.join("src"));
    let code = lines.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.collect::<Vec<_>>().join("\n") + &fs::read_to_string(root.join("index.html")).unwrap()
}

/// Each `t!("id", name = …)`, as its id and the names of its arguments.
fn calls(code: &str) -> Vec<(&str, Names)> {
    let starts =
        code.match_indices("t!(").filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
    let calls =
        starts.filter_map(|(at, _)| code[at + 3..].trim_start().strip_prefix('"')?.split_once('"'));
    calls.map(|(id, rest)| (id, argument_names(rest))).collect()
}

fn argument_names(rest: &str) -> Names {
    let (mut names, mut depth) = (Names::new(), 0);
    for (at, letter) in rest.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].split_once('=').map(|(name, _)| name.trim());
                names.extend(
                    name.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_'))
                        .map(str::to_owned),
                );
            }
            _ => {}
        }
    }
    names
}

#[test]
fn every_message_that_the_code_asks_for_gets_the_arguments_it_needs() {
    let (english, code) = (Messages::of(Language::English), app_code());
    let calls = calls(&code);
    assert!(calls.len() > 100, "the code was not understood");
    let wrong: Vec<_> =
        calls.iter().filter(|(id, given)| english.variables(id) != *given).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_message_is_used() {
    let (english, code) = (Messages::of(Language::English), app_code());
    let is_used = |id: &&String| {
        [format!("\"{id}\""), format!("{{{{{id}}}}}")].iter().any(|mention| code.contains(mention))
            || english.is_referred_to(id)
    };
    let unused: Vec<_> = english.0.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_translation_has_the_english_messages_and_arguments() {
    let english = Messages::of(Language::English);
    let plurals = ["zero", "one", "two", "few", "many", "other"];
    let mut wrong = Vec::new();
    for language in Language::all() {
        let (translation, key) = (Messages::of(language), language.key());
        for (id, uses) in &translation.0 {
            let is_known = |name: &&String| {
                plurals.contains(&name.as_str())
                    || english.0.values().any(|uses| uses.selector_keys.contains(*name))
            };
            wrong.extend(
                uses.selector_keys
                    .iter()
                    .filter(|name| !is_known(name))
                    .map(|name| format!("{key}: {id} has [{name}]")),
            );
            if !english.0.contains_key(id) && !translation.is_referred_to(id) {
                wrong.push(format!("{key}: {id} is unused"));
            }
        }
        for id in english.0.keys() {
            if !translation.0.contains_key(id) {
                wrong.push(format!("{key}: {id} is missing"));
            } else if translation.variables(id) != english.variables(id) {
                wrong.push(format!("{key}: {id} needs exactly {:?}", english.variables(id)));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The other languages have no plurals after a figure.
#[test]
fn no_advice_has_a_plural_after_1() {
    const WORDS: [&str; 8] = ["name", "what", "card", "power", "goal", "sector", "other", "choice"];
    let mut wrong = Vec::new();
    for language in [Language::English, Language::French, Language::Spanish] {
        let (messages, catalogue) =
            (Messages::of(language), Catalogue::new(language, &source(language)));
        let is_advice = |id: &&String| ["why-", "do-", "odds-"].iter().any(|it| id.starts_with(it));
        for id in messages.0.keys().filter(is_advice) {
            let names = messages.variables(id);
            let value = |name| if WORDS.contains(&name) { Arg::Text("X") } else { Arg::Number(1) };
            let args: Vec<_> = names.iter().map(|name| (&name[..], value(&name[..]))).collect();
            let text = catalogue.format(id, &args);
            let words: Vec<_> = text.split([' ', '.', ',']).collect();
            if words.windows(2).any(|pair| pair[0] == "1" && pair[1].ends_with('s')) {
                wrong.push(text);
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
