//! Plays Tidetable's bots against each other, on the same rules as the browser.

mod book;
mod calibration;
mod chances;
mod deep_sea;
mod mean;
mod odds;
mod response;
mod review;
mod run;
mod spill;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Plays bots against each other and reports the results with 95% intervals.
#[derive(Parser)]
#[command(name = "arena", bin_name = "./x arena")]
enum Command {
    /// Deep Sea Adventure: one player a seat
    DeepSea(deep_sea::Args),
    /// The Spill: one player for the whole team
    Spill(spill::Args),
    /// The Spill: `medium` and `hard` at every difficulty, and what they make of each card
    SpillLevels(spill::levels::Args),
    /// The Spill: prints the built-in pack as JSON, to edit and give to `spill --pack`
    Pack(spill::pack::Args),
    /// The Spill: sets `hard` beside `medium` on random packs
    RandomPacks(spill::random_packs::Args),
    /// Deep Sea Adventure: tests the chance of getting home that the first seat is shown
    Odds(deep_sea::Args),
    /// Deep Sea Adventure: trains a network against `hard` alone, and plays it
    BestResponse(response::Args),
    /// Tests the win chance that is shown, at even and uneven tables
    Chances(chances::Args),
    /// Reviews games between bots, and measures what the review leaves unexplained
    Review(review::Args),
    /// Searches games between bots for puzzles, and prints them as a book
    Mine(book::mine::Args),
    /// Tests every answer of a book of puzzles by playing whole games
    Verify(book::verify::Args),
    /// Learns new weights for The Spill's `hard`, on one thread
    TrainSpill(spill::training::Args),
}

fn main() -> ExitCode {
    let report = match Command::parse() {
        Command::DeepSea(args) => deep_sea::report(&args),
        Command::Spill(args) => spill::report(&args),
        Command::SpillLevels(args) => spill::levels::report(&args),
        Command::Pack(args) => spill::pack::report(&args),
        Command::RandomPacks(args) => spill::random_packs::report(&args),
        Command::Odds(args) => odds::report(&args),
        Command::BestResponse(args) => response::report(&args),
        Command::Chances(args) => chances::report(&args),
        Command::Review(args) => review::report(&args),
        Command::Mine(args) => book::mine::report(&args),
        Command::Verify(args) => book::verify::report(&args),
        Command::TrainSpill(args) => spill::training::report(&args),
    };
    match report.and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::from(2)
        }
    }
}

fn print(report: String) -> Result<(), run::Failure> {
    match writeln!(io::stdout(), "{}", report.trim_end()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
