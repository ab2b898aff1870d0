//! The `pack` command, a pack's file, and what its entries are called on the command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use tidetable_bots::spill::varied_pack;
use tidetable_packs::Json;
use tidetable_rules::spill::{Card, Edition, Grade, Label, Pack, Specialist, WinCard, limits};

use crate::run::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The built-in pack of an earlier edition
    #[arg(long)]
    edition: Option<u8>,
    /// The random pack with this number, as `random-packs` plays it
    #[arg(long, value_name = "NUMBER", conflicts_with = "edition")]
    random: Option<u64>,
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let pack = match (args.edition, args.random) {
        (Some(number), _) => {
            Edition::new(number).ok_or(format!("--edition: there is no edition {number}"))?.pack()
        }
        (_, Some(seed)) => varied_pack(seed)?,
        _ => Pack::default(),
    };
    Ok(pack.to_json())
}

pub(super) fn read(path: &Path) -> Result<Pack, Failure> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::FILE as u64 + 1).read_to_end(&mut bytes)?;
    // A byte-order mark says if it is UTF-16.
    match encoding_rs::UTF_8.decode(&bytes) {
        _ if bytes.len() > limits::FILE => Err(format!("it has over {} bytes", limits::FILE))?,
        (_, _, true) => Err("it is not text in UTF-8 or UTF-16")?,
        (text, ..) => Ok(Pack::from_json(&text)?),
    }
}

/// For each of a pack's lists, a different name for every entry.
pub(super) struct Names {
    pub(super) difficulties: Vec<String>,
    pub(super) specialists: Vec<String>,
    pub(super) cards: Vec<String>,
    pub(super) win_cards: Vec<String>,
}

impl Names {
    pub(super) fn of(pack: &Pack) -> Self {
        Self {
            difficulties: names(pack.difficulties.iter().map(|it| &it.label), Grade::key),
            specialists: names(pack.specialists.iter().map(|it| &it.label), Specialist::key),
            cards: names(pack.cards.iter().map(|it| &it.label), Card::key),
            win_cards: names(pack.win_cards.iter().map(|it| &it.label), WinCard::key),
        }
    }
}

/// One with no name, or with that of an earlier one, has its number from 1.
fn names<'a, T: Copy + 'a>(
    labels: impl Iterator<Item = &'a Label<T>>,
    key: fn(T) -> &'static str,
) -> Vec<String> {
    let mut names = Vec::new();
    for (label, number) in labels.zip(1..) {
        let own = Some(label.name.as_str()).filter(|name| !name.is_empty());
        names.push(match own.or(label.ours.map(key)).map(str::to_owned) {
            Some(name) if names.contains(&name) => format!("{name} ({number})"),
            Some(name) => name,
            None => format!("{number}"),
        });
    }
    names
}

/// The place of the entry that a flag gives, by its name in any letter case or by its number.
pub(super) fn place(flag: &str, given: &str, names: &[String]) -> Result<usize, Failure> {
    let named = names.iter().position(|name| name.to_lowercase() == given.trim().to_lowercase());
    let numbered = given.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let place = named.or(numbered.filter(|&place| place < names.len()));
    Ok(place.ok_or_else(|| format!("{flag}: '{given}' is not one of {}", names.join(", ")))?)
}
