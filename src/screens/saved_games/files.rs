//! Many games into a file and out of one, with word of how far it has come.

use yew::Callback;

use super::News;
use crate::platform::transfer::Blob;
use crate::platform::{storage, time};
use crate::screens::Games;
use crate::store::export::{self, MAX_MEGABYTES, Problem, Text, Writer};
use crate::store::saves::{self, Batch, Save, Standing};
use crate::store::{Formats, player};

/// How long work goes on before the page gets to draw and to take input.
const SLICE_MILLIS: f64 = 100.0;

/// The items in turn, with a report after each slice of time.
async fn in_slices<T, E>(
    items: impl ExactSizeIterator<Item = T>,
    report: &Callback<News>,
    mut work: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (total, mut began) = (items.len(), time::millis());
    for (done, item) in items.enumerate() {
        work(item)?;
        if (time::millis() - began).abs() > SLICE_MILLIS {
            report.emit(News::Working { done, total });
            time::next_task().await;
            began = time::millis();
        }
    }
    Ok(())
}

/// Takes in all of a file's games, or none.
pub(super) async fn import(file: Blob, games: Games, report: Callback<News>) {
    report.emit(match saves_in(file, games, &report).await.and_then(keep_all) {
        Ok(text) => News::Done(text),
        Err(problem) => News::Problem(t!("import-refused", cause = &problem.explain())),
    });
}

async fn saves_in(file: Blob, games: Games, report: &Callback<News>) -> Result<Vec<Save>, Problem> {
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(Problem::TooBig);
    }
    report.emit(News::Working { done: 0, total: 0 });
    let (bytes, decoded) = file.read().await.ok_or(Problem::Unopened)?;
    let (text, mut saves) = (Text::new(bytes, decoded)?, Vec::new());
    in_slices(export::read(&text, &games)?, report, |game| {
        let game = game?;
        saves.extend(games.summarise(&game).map(|summary| Save::received(game, summary)));
        Ok(())
    })
    .await?;
    Ok(saves)
}

/// In one go, so that no other tab can save between the comparing and the keeping.
fn keep_all(saves: Vec<Save>) -> Result<String, Problem> {
    let (mut added, mut extended, mut known) = (0_usize, 0_usize, 0_usize);
    let mut batch = Batch::default();
    for mut save in saves {
        save.notes.claim.seats = player::are_strangers(&save.game.header.players).then_some(0);
        match batch.add(save) {
            Standing::New | Standing::Parted => added += 1,
            Standing::Ahead => extended += 1,
            Standing::Known => known += 1,
        }
    }
    if !batch.keep() {
        return Err(Problem::NoRoom);
    }
    if added + extended > 0 {
        storage::ask_to_persist();
    }
    Ok(t!("imported", added = added, extended = extended, known = known))
}

/// Leaves out what does not replay, since one such game would keep the file from being imported.
pub(super) async fn export_all(games: Games, report: Callback<News>) -> String {
    let (stored, mut writer, mut count) = (saves::all(&games), Writer::default(), 0_usize);
    let total = stored.len();
    let Ok(()) = in_slices(stored.into_iter(), &report, |stored| {
        if let Ok(Save { game, .. }) = stored.save.and_then(|save| save.checked(&games)) {
            writer.add(&game, games.format(game.kind));
            count += 1;
        }
        Ok::<_, std::convert::Infallible>(())
    })
    .await;
    report.emit(match total - count {
        0 => News::Done(t!("exported", count = count)),
        left => News::Problem(t!("exported-some", count = count, left = left)),
    });
    writer.finish()
}
