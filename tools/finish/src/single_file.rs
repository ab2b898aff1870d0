//! The whole app as one page, which fetches nothing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::page::PREVIEW;
use crate::site::{Site, extension};
use crate::{PAGE, Result, SERVICE_WORKER, replace};

/// What only installing needs.
const LEFT_OUT: [&str; 5] = [PAGE, SERVICE_WORKER, "manifest.", "icons/", "screenshots/"];

pub(crate) fn of(html: &str, site: &Site) -> Result<String> {
    let (head, body) = html.split_once("</head>").ok_or("index.html has no </head>")?;
    let mut inlined = Vec::new();
    let (mut page, mut scripts) = (String::new(), String::new());
    for tag in head.split_inclusive('>').filter(|tag| !tag.contains(PREVIEW)) {
        let address = attribute(tag, "src").or_else(|| attribute(tag, "href"));
        let Some(path) = address.map(|address| address.trim_start_matches("./")) else {
            // The scripts move to the end, where they run as late as deferred ones do.
            page.push_str(if tag.trim() == "</script>" { "" } else { tag });
            continue;
        };
        match (extension(path), attribute(tag, "rel")) {
            ("js", None) => {
                let code = site.text(path)?.replace("</script", r"<\/script");
                let tag = tag.replace(" src=", " data-source=").replace(" defer", "");
                scripts.push_str(&format!("{tag}{code}</script>"));
            }
            (_, Some("stylesheet")) => {
                page.push_str(&format!("<style>{}</style>", site.text(path)?));
            }
            ("svg", Some("icon")) => {
                let picture = STANDARD.encode(site.text(path)?);
                page.push_str(&tag.replace(path, &format!("data:image/svg+xml;base64,{picture}")));
            }
            _ => continue,
        }
        inlined.push(path);
    }

    let mut files = String::new();
    for (path, file) in site.files() {
        if !inlined.contains(&path) && !LEFT_OUT.iter().any(|start| path.starts_with(start)) {
            let content = STANDARD.encode(&file.bytes);
            files.push_str(&format!(
                "<script type=\"text/plain\" data-file=\"{path}\">{content}</script>\n"
            ));
        }
    }
    Ok(page + "</head>" + &replace(body, "</body>", &format!("{files}{scripts}</body>"))?)
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}
