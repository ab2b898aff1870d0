//! Joins each language's Fluent files into one, and then sets apart what only the extras say.

use std::collections::{BTreeMap, BTreeSet};

use aho_corasick::AhoCorasick;

use crate::Result;
use crate::site::{Site, extension};

pub(crate) fn join(site: &mut Site) -> Result<()> {
    let paths: Vec<String> = site.files().map(|(path, _)| path.to_owned()).collect();
    let mut languages = BTreeMap::<&str, String>::new();
    for path in &paths {
        let Some((folder, _)) = path.rsplit_once('/').filter(|_| path.ends_with(".ftl")) else {
            continue;
        };
        let text = String::from_utf8(site.take(path)?)?;
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        languages.entry(folder).or_default().extend(lines.flat_map(|line| [line, "\n"]));
    }
    languages.into_iter().try_for_each(|(folder, text)| site.write(&format!("{folder}.ftl"), text))
}

/// Moves into `locales/late` every message that the `early` parts of the wasm do not ask for. The
/// app writes each id out whole, so it is among the constants of any part that does.
pub(crate) fn cut(site: &mut Site, early: &[u8]) -> Result<()> {
    let paths = site.files().map(|(path, _)| path).filter(|path| extension(path) == "ftl");
    for path in paths.map(String::from).collect::<Vec<_>>() {
        let [now, later] = divide(site.text(&path)?, early)?;
        site.write(&path, now)?;
        site.write(&path.replace("locales/", "locales/late/"), later)?;
    }
    Ok(())
}

/// The messages that `code` names, with those that they name in turn; and the rest.
fn divide(joined: &str, code: &[u8]) -> Result<[String; 2]> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in joined.split_inclusive('\n') {
        match (line.starts_with(|first: char| first.is_ascii_alphabetic()), messages.last_mut()) {
            (false, Some((_, text))) => *text += line,
            _ => messages.push((line.split([' ', '=']).next().unwrap_or(line), line.to_owned())),
        }
    }
    let ids = AhoCorasick::new(messages.iter().map(|(id, _)| id))?;
    let (mut named, mut naming) = (BTreeSet::new(), vec![code]);
    while let Some(text) = naming.pop() {
        let found = ids.find_overlapping_iter(text).map(|found| &messages[found.pattern()]);
        let new = found.filter(|(id, _)| named.insert(*id));
        naming.extend(new.map(|(id, text)| &text.as_bytes()[id.len()..]));
    }
    Ok([true, false].map(|is_named| {
        let part = messages.iter().filter(|(id, _)| named.contains(id) == is_named);
        part.map(|(_, text)| text.as_str()).collect()
    }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_goes_with_whatever_names_it() {
        let (early, late) =
            ("took =\n    { chip }\n    x\nchip = { tin }\ntin = T\n", "review = R\n");
        assert_eq!(super::divide(&[late, early].concat(), b"..took..").unwrap(), [early, late]);
    }
}
