//! Cuts the release wasm into what the page starts with and what the app loads later.

use std::{env, fs};

use crate::site::{Site, extension};
use crate::{Result, glue, languages, page};

/// The parts that no game needs in order to start. Each builds on all that come before it.
const STACKED: [&str; 2] = ["extras", "online"];

/// Each game's folder is a part, and must have a gate.
fn games() -> Result<Vec<String>> {
    let mut games = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/games"))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            games.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    games.sort();
    Ok(games)
}

pub(crate) fn with_parts(html: &str, site: &mut Site) -> Result<String> {
    let (path, bound) =
        site.files().find(|(path, _)| extension(path) == "wasm").ok_or("the build has no wasm")?;
    let path = path.to_owned();
    // Cargo built this program into the same target folder as the app.
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).ok_or("cannot find Cargo's target folder")?;
    let linked = fs::read(target.join("wasm32-unknown-unknown/release/tidetable.wasm"))?;

    let split = tidetable_split::split(&linked, &bound.bytes, &games()?, &STACKED)?;
    let (mut parts, mut early) = (Vec::new(), split.first.clone());
    for (part, bytes) in split.late {
        if !STACKED.contains(&part.as_str()) {
            early.extend(&bytes);
        }
        site.write(&path.replace(".wasm", &format!(".{part}.wasm")), bytes)?;
        parts.push(part);
    }
    site.write(&path, split.first)?;
    languages::cut(site, &early)?;
    glue::rename_imports(site, &split.renamed)?;
    page::with_meta(html, "parts", &parts.join(" "))
}
