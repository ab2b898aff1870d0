//! Taking in a file's games: all of them, or none.

use tidetable_rules::record::{GameId, Packed};

use super::News;
use crate::platform::storage;
use crate::platform::transfer::Blob;
use crate::screens::Games;
use crate::store::Formats;
use crate::store::export::{self, MAX_MEGABYTES, Problem, Text};
use crate::store::saves::{self, Arrival, Slot, Standing, Stored};

pub(super) async fn import(file: Blob, games: Games) -> News {
    match records_in(file, games).await.and_then(|records| keep_all(&records, games)) {
        Ok(text) => News { text, is_problem: false },
        Err(problem) => {
            News { text: t!("import-refused", cause = &problem.explain()), is_problem: true }
        }
    }
}

async fn records_in(file: Blob, games: Games) -> Result<Vec<Packed>, Problem> {
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(Problem::TooBig);
    }
    let (bytes, decoded) = file.read().await.ok_or(Problem::Unopened)?;
    export::read(&Text::new(bytes, decoded)?, &games)?.collect()
}

fn keep_all(records: &[Packed], games: Games) -> Result<String, Problem> {
    let (mut added, mut extended, mut known) = (0_usize, 0_usize, 0_usize);
    let mut replaced = Vec::new();
    let arrival = |record| Some(Arrival::of(record, games.summarise(record).ok()?));
    for arrival in records.iter().filter_map(arrival) {
        match arrival.standing {
            Standing::New | Standing::Parted => added += 1,
            Standing::Ahead => extended += 1,
            Standing::Known => {
                known += 1;
                continue;
            }
        }
        let id = arrival.save.game.header.id;
        replaced.push((id, Stored::of(id)));
        // Where storage is denied altogether, games are played from memory, and the list says so.
        if !arrival.keep() && storage::is_allowed() {
            put_back(replaced);
            return Err(Problem::NoRoom);
        }
    }
    if !replaced.is_empty() {
        storage::ask_to_persist();
    }
    Ok(t!("imported", added = added, extended = extended, known = known))
}

fn put_back(replaced: Vec<(GameId, Option<Stored>)>) {
    for (id, before) in replaced.into_iter().rev() {
        saves::remove(&Slot::Own(id));
        if let Some(before) = before {
            before.restore();
        }
    }
}
