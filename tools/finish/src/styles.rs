//! Makes one stylesheet of all that is in `styles/`, since each would hold up the first paint. What
//! is in a folder named `extras` makes a second, which loads with the extras.
//!
//! Each folder there is the cascade layer of its name. A folder's files come in alphabetical order,
//! and before those of the folders within it.

use std::env;
use std::path::PathBuf;

use lightningcss::rules::layer::{LayerBlockRule, LayerName};
use lightningcss::rules::{CssRule, CssRuleList, Location};
use lightningcss::stylesheet::{
    MinifyOptions, ParserFlags, ParserOptions, PrinterOptions, StyleSheet,
};
use lightningcss::targets::{Browsers, Targets};

use crate::site::{Site, extension};
use crate::{Result, page, replace};

const JOINED: &str = "styles.css";
const LATE: &str = "extras.css";

pub(crate) fn with_stylesheets(html: &str, site: &mut Site, has_parts: bool) -> Result<String> {
    let project = env::var_os("TRUNK_SOURCE_DIR").ok_or("this program is run by `trunk build`")?;
    let folder = Site::read(PathBuf::from(project).join("styles"))?;
    let paths = folder.files().map(|(path, _)| path).filter(|path| extension(path) == "css");
    let files: Vec<_> = paths.map(|path| Ok((path, folder.text(path)?))).collect::<Result<_>>()?;
    let (mut late, early): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|(path, _)| has_parts && path.contains("/extras/"));
    // The order of the layers, and the breakpoints.
    late.extend(early.iter().filter(|(path, _)| !path.contains('/')));
    site.write(JOINED, bundle(early)?)?;
    site.write(LATE, bundle(late)?)?;
    let html = &page::with_meta(html, "late-styles", &site.hash_name(LATE)?)?;
    let link = format!(r#"<link rel="stylesheet" href="{}">"#, site.hash_name(JOINED)?);
    replace(html, "</title>", &format!("</title>{link}"))
}

/// Joins and minifies files, each given by its path and its text.
fn bundle(mut files: Vec<(&str, &str)>) -> Result<String> {
    files.sort_by_key(|&(path, _)| path.rsplit_once('/').unwrap_or(("", path)));
    let mut rules = Vec::new();
    for (source_index, &(path, css)) in (0..).zip(&files) {
        let options = ParserOptions { filename: path.to_owned(), source_index, ..syntax() };
        let sheet = StyleSheet::parse(css, options).map_err(|error| error.to_string())?;
        match path.split_once('/') {
            Some((layer, _)) => rules.push(CssRule::LayerBlock(LayerBlockRule {
                name: Some(LayerName([layer.into()].into_iter().collect())),
                rules: sheet.rules,
                loc: Location { source_index, line: 0, column: 1 },
            })),
            None => rules.extend(sheet.rules.0),
        }
    }
    let paths = files.iter().map(|&(path, _)| path.to_owned()).collect();
    let mut sheet = StyleSheet::new(paths, CssRuleList(rules), syntax());
    let targets = oldest_browsers();
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

fn syntax<'a>() -> ParserOptions<'a> {
    ParserOptions { flags: ParserFlags::CUSTOM_MEDIA, ..ParserOptions::default() }
}

/// The first with `:has()`, container queries and `color-mix()`, which cannot be rewritten.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(121, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    })
}

#[cfg(test)]
mod tests {
    use super::bundle;

    #[test]
    fn a_folder_is_a_layer_with_its_own_files_first() {
        let css = bundle(vec![
            ("games/pig/layouts/phone.css", "a { top: 1px }"),
            ("games/pig/sty.css", "/* Why. */ b { top: 2px }"),
            ("layers.css", "@layer table, games;"),
            ("table/bar.css", "i { top: 3px }"),
        ]);
        assert_eq!(css.unwrap(), "@layer table{i{top:3px}}@layer games{b{top:2px}a{top:1px}}");
    }

    #[test]
    fn a_breakpoint_is_known_in_every_file() {
        let css = bundle(vec![
            ("base/text.css", "@media (--narrow) { a { top: 0 } }"),
            ("breakpoints.css", "@custom-media --narrow (width < 560px);"),
        ]);
        assert_eq!(css.unwrap(), "@layer base{@media (width<560px){a{top:0}}}");
    }

    #[test]
    fn a_mistake_names_its_file() {
        for mistake in ["a..b { top: 0 }", "@media (--unknown) { a { top: 0 } }"] {
            let error = bundle(vec![("base/a.css", ""), ("base/b.css", mistake)]).unwrap_err();
            assert!(error.to_string().contains("base/b.css"), "{error}");
        }
    }
}
