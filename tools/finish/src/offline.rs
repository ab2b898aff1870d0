//! Writes the release's list of files into the service worker.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::site::{Site, extension};
use crate::{PAGE, Result, SERVICE_WORKER, replace};

const BLANK: &str = r#"{ id: "", isLive: false, files: {} }"#;

/// Hosts minify and recompress these, so a checksum would never match. Scripts and styles carry a
/// hash in their names instead.
const REWRITTEN: [&str; 5] = ["css", "js", "png", "svg", "webmanifest"];

pub(crate) fn service_worker(site: &Site, release: &str, is_live: bool) -> Result<String> {
    let mut files = String::new();
    for (path, file) in site.files() {
        if [PAGE, SERVICE_WORKER].contains(&path) || path.starts_with("screenshots/") {
            continue;
        }
        let integrity = if REWRITTEN.contains(&extension(path)) {
            String::new()
        } else {
            format!("sha256-{}", STANDARD.encode(file.sha256))
        };
        files.push_str(&format!("  {path:?}: {integrity:?},\n"));
    }
    let filled = format!("{{ id: {release:?}, isLive: {is_live}, files: {{\n{files}}} }}");
    replace(site.text(SERVICE_WORKER)?, BLANK, &filled)
}
