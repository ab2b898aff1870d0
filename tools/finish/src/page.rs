//! Fills in `index.html`.

use crate::site::{Site, extension};
use crate::{Result, SERVICE_WORKER, replace};

const EACH_LANGUAGE: &str = "<!-- each language -->";
const END: &str = "<!-- end -->";
/// The start of the tag that names the picture for a link's preview.
pub(crate) const PREVIEW: &str = r#"<meta property="og:image" content=""#;
const ENGLISH: &str = "en";

/// Repeats each marked part in every language, since it must show when no file can be fetched.
pub(crate) fn with_messages(html: &str, site: &Site) -> Result<String> {
    let mut languages = Vec::new();
    for (path, _) in site.files() {
        let folder = path.strip_prefix("locales/").and_then(|path| path.strip_suffix("/boot.ftl"));
        if let Some(language) = folder {
            languages.push((language, site.text(path)?));
        }
    }
    languages.sort_by_key(|&(language, _)| language != ENGLISH);
    translate(html, &languages)
}

fn translate(mut html: &str, languages: &[(&str, &str)]) -> Result<String> {
    let mut out = String::new();
    while let Some((before, rest)) = html.split_once(EACH_LANGUAGE) {
        let (template, after) = rest.split_once(END).ok_or("a part of index.html has no end")?;
        out.push_str(before);
        for &(language, messages) in languages {
            out.push_str(&fill(template, language, messages)?);
        }
        html = after;
    }
    Ok(out + html)
}

fn fill(template: &str, language: &str, messages: &str) -> Result<String> {
    let mut parts = template.split("{{");
    let mut out = parts.next().unwrap_or_default().to_owned();
    for (id, after) in parts.filter_map(|part| part.split_once("}}")) {
        let text = if id == "lang" { Some(language) } else { message(messages, id) };
        let text = text.ok_or_else(|| {
            format!("locales/{language}/boot.ftl needs {id}, as plain text on one line")
        })?;
        out.extend([&escape(text), after]);
    }
    Ok(out)
}

fn message<'a>(messages: &'a str, id: &str) -> Option<&'a str> {
    let mut pairs = messages.lines().filter_map(|line| line.split_once('='));
    let text = pairs.find(|(name, _)| name.trim_end() == id)?.1.trim();
    (!text.is_empty() && !text.contains('{')).then_some(text)
}

pub(crate) fn with_public_address(html: &str, address: &str) -> Result<String> {
    let address = public_address(address)?;
    let folder = address.trim_end_matches(|letter| letter != '/');
    let html = replace(html, PREVIEW, &format!("{PREVIEW}{}", escape(folder)))?;
    with_meta(&html, "public-address", &address)
}

/// What links begin with: a folder with its final slash, or a page. Empty if none is given.
fn public_address(given: &str) -> Result<String> {
    let address = given.trim();
    if address.is_empty() {
        return Ok(String::new());
    }
    let place = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"));
    if place.is_none_or(|place| place.is_empty() || place.contains(['#', '?', ' '])) {
        let wanted = "an address such as https://example.org/tidetable/, with no ? or #";
        return Err(format!("TIDETABLE_URL is \"{given}\", and must be {wanted}").into());
    }
    let is_whole = address.ends_with('/') || address.ends_with(".html");
    Ok(if is_whole { address.to_owned() } else { format!("{address}/") })
}

pub(crate) fn with_meta(html: &str, name: &str, content: &str) -> Result<String> {
    let tag = |content: &str| format!(r#"<meta name="{name}" content="{}">"#, escape(content));
    replace(html, &tag(""), &tag(content))
}

/// Trunk copies the page's scripts under fixed names, which one release would share with the next.
pub(crate) fn with_hashed_scripts(mut html: String, site: &mut Site) -> Result<String> {
    let source = |path: &str| format!(r#"<script src="{path}""#);
    let scripts: Vec<String> = (site.files().map(|(path, _)| path.to_owned()))
        .filter(|path| extension(path) == "js" && path != SERVICE_WORKER)
        .filter(|path| html.contains(&source(path)))
        .collect();
    for path in scripts {
        html = replace(&html, &source(&path), &source(&site.hash_name(&path)?))?;
    }
    Ok(html)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const PART: &str = "a<!-- each language --><p lang={{lang}}>{{hi}}</p><!-- end -->z";

    #[test]
    fn a_part_is_repeated_in_every_language() {
        let html = translate(PART, &[("en", "# Note\nhi = A < B"), ("fr", "hi=Salut")]).unwrap();
        assert_eq!(html, "a<p lang=en>A &lt; B</p><p lang=fr>Salut</p>z");
    }

    #[test]
    fn a_missing_message_stops_the_build() {
        let error = translate(PART, &[("fr", "high = Haut")]).unwrap_err();
        assert!(error.to_string().starts_with("locales/fr/boot.ftl needs hi,"));
    }

    #[test]
    fn the_picture_for_previews_is_beside_the_page() {
        let html = include_str!("../../../index.html");
        for given in ["https://example.org/t", "https://example.org/t/play.html"] {
            let whole = format!("{PREVIEW}https://example.org/t/screenshots/wide.png");
            assert!(with_public_address(html, given).unwrap().contains(&whole));
        }
    }

    #[test]
    fn a_public_address_is_a_folder_or_a_page() {
        let read = |given| public_address(given).ok();
        assert_eq!(read("https://example.org/t").unwrap(), "https://example.org/t/");
        assert_eq!(read("https://example.org/t.html").unwrap(), "https://example.org/t.html");
        assert_eq!(read("example.org/t"), None);
        assert_eq!(read("https://example.org/#/"), None);
    }
}
