//! Tidetable in the browser. The same module draws the page and, in a worker, thinks for the bots.
//!
//! Each layer imports only from those after it: `app`, `games`, `screens`, `table`, `play`,
//! `store`, `ui`, `i18n`, `keyed` and `platform`. `tests/layers.rs` holds the code to that.

#[macro_use]
mod i18n;

mod app;
mod games;
mod keyed;
mod platform;
mod play;
#[cfg(test)]
mod samples;
mod screens;
mod store;
mod table;
mod ui;

fn main() {
    platform::boot::report_panics();
    match platform::page::app_root() {
        Some(root) => drop(yew::Renderer::<app::App>::with_root(root).render()),
        None => play::jobs::serve(|kind| app::GAMES.of(kind).jobs),
    }
}
