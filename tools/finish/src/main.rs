//! The build's last step, which Trunk runs on its output before that becomes `dist/`.
//!
//! Whatever files it finds there go into the service worker's list and into the single file.

mod glue;
mod languages;
mod offline;
mod page;
mod parts;
mod scripts;
mod single_file;
mod site;
mod styles;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use site::Site;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const SINGLE_FILE: &str = "tidetable.html";

fn main() -> ExitCode {
    match finish() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR").ok_or("this program is run by `trunk build`")?;
    let mut site = Site::read(PathBuf::from(folder))?;

    let html = page::with_messages(site.text(PAGE)?, &site)?;
    languages::join(&mut site)?;
    let html = page::with_public_address(&html, &env::var("TIDETABLE_URL").unwrap_or_default())?;
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let html = if is_release { parts::with_parts(&html, &mut site)? } else { html };
    let html = styles::with_stylesheets(&html, &mut site, is_release)?;
    glue::forget_address(&mut site)?;
    scripts::minify_all(&mut site)?;
    let html = page::with_hashed_scripts(html, &mut site)?;
    site.write(PAGE, html.clone())?;

    let release = site.fingerprint();
    let html = page::with_meta(&html, "release", &release)?;
    site.write(PAGE, html.clone())?;

    // `trunk serve` adds a script that reloads the page after each rebuild.
    let is_live = html.contains(".well-known/trunk/ws");
    let worker = offline::service_worker(&site, &release, is_live)?;
    site.write(SERVICE_WORKER, scripts::minify(SERVICE_WORKER, &worker)?)?;
    if !is_live {
        site.write(SINGLE_FILE, single_file::of(&html, &site)?)?;
    }
    Ok(())
}

/// Replaces a part that the source files are known to have.
fn replace(text: &str, part: &str, with: &str) -> Result<String> {
    let (before, after) = text.split_once(part).ok_or_else(|| format!("cannot find {part}"))?;
    Ok([before, with, after].concat())
}
