//! Tidetable in the browser. The same module draws the page and, in a worker, thinks for the bots.

#[macro_use]
mod i18n;

mod address;
mod app;
mod archive;
mod coach;
mod deep_sea;
mod games;
mod home;
mod keyed;
mod late;
mod library;
mod links;
mod platform;
mod puzzle;
mod replay;
mod review;
mod rulebook;
mod saves;
mod settings;
mod share;
mod spill;
mod table;
mod tally;
mod thinking;
mod tutorial;
mod ui;

fn main() {
    platform::boot::report_panics();
    match platform::page::app_root() {
        Some(root) => drop(yew::Renderer::<app::App>::with_root(root).render()),
        None => thinking::serve(),
    }
}
