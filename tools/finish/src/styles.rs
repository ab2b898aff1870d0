//! Joins the stylesheets into one, since each holds up the first paint by a request.

use crate::site::{Site, extension};
use crate::{Result, replace};

const JOINED: &str = "styles.css";

pub(crate) fn with_one_stylesheet(html: &str, site: &mut Site) -> Result<String> {
    let (mut page, mut css) = (String::new(), String::new());
    for tag in html.split_inclusive('>') {
        let path = tag.split('"').find(|value| extension(value) == "css");
        match path.filter(|_| tag.contains(r#"rel="stylesheet""#)) {
            Some(path) => css.push_str(str::from_utf8(&site.take(path.trim_start_matches("./"))?)?),
            None => page.push_str(tag),
        }
    }
    site.write(JOINED, compact(&css))?;
    let link = format!(r#"<link rel="stylesheet" href="{}">"#, site.hash_name(JOINED)?);
    replace(&page, "</title>", &format!("</title>{link}"))
}

/// Without comments, indents and empty lines.
fn compact(css: &str) -> String {
    let mut parts = css.split("/*");
    let first = parts.next().unwrap_or_default();
    let code: String = [first]
        .into_iter()
        .chain(parts.filter_map(|part| Some(part.split_once("*/")?.1)))
        .collect();
    code.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_indents_go() {
        let css = "/* Why. */\na {\n  content: \" \"; /* Two\n lines */\n}\n";
        assert_eq!(super::compact(css), "a {\ncontent: \" \";\n}");
    }
}
