//! Joins each language's Fluent files into one, which the app fetches in one request.

use std::collections::BTreeMap;

use crate::Result;
use crate::site::Site;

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
