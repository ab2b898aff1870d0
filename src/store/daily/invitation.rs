//! What the address of a daily game or a challenge asks for.

use tidetable_rules::record::Packed;
use tidetable_rules::{GameKind, Seat};

use super::{Contest, Day};
use crate::store::address::{self, Duplicate, Mistake, Query};

/// How a finished game went for one seat. Its game says what the figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) figure: u16,
    pub(crate) is_won: bool,
}

/// Somebody else's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    pub(crate) game: Packed,
    /// The par that it was played against, and the mark of those bots.
    pub(crate) par: Option<(Score, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Today,
    Named(Contest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) kind: GameKind,
    pub(crate) wanted: Wanted,
    pub(crate) rival: Option<Rival>,
    /// The reader's own attempt, as an embed hands it on.
    pub(crate) own: Option<Packed>,
}

/// Why an address leads to no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Address(Mistake),
    Date(String),
    /// A challenge's game is not over.
    Unfinished,
    /// A game in the address had another table, or other luck.
    OtherLuck,
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::Address(mistake)
    }
}

impl Refusal {
    /// A title, and the cause.
    pub(crate) fn words(&self) -> [String; 2] {
        let (first, last) = (Day::FIRST.to_string(), Day::LAST.to_string());
        match self {
            Self::Address(mistake) => [mistake.title(), mistake.explain()],
            Self::Date(given) => [
                t!("address-problem"),
                t!("daily-no-date", given = given, first = &first, last = &last),
            ],
            Self::Unfinished => [t!("link-problem"), t!("challenge-unfinished")],
            Self::OtherLuck => [t!("link-problem"), t!("daily-other-luck")],
        }
    }
}

impl Rival {
    pub(super) fn read(query: &mut Query) -> Result<Option<Self>, Mistake> {
        let (figure, is_won) = (query.number("par")?, query.switch("par-won")?);
        let score = figure.and_then(|it| Some(Score { figure: it.try_into().ok()?, is_won }));
        let par = score.zip(query.text("bots"));
        Ok(record(query, "vs")?.map(|game| Self { game, par }))
    }

    /// As parameters. The record is not the last, since a chat app may drop a final `-` or `_`.
    pub(crate) fn to_text(&self) -> String {
        let mut query = Query::default();
        if let Some((score, bots)) = &self.par {
            query.set("par", Some(score.figure));
            query.set("par-won", score.is_won.then_some(1));
            query.set("bots", Some(bots));
        }
        format!("vs={}&{query}", self.game)
    }
}

impl Invitation {
    /// `None` for the calendar.
    pub(crate) fn read(address: Duplicate) -> Result<Option<Self>, Refusal> {
        let Duplicate { kind, original, mut query } = address;
        let Some(kind) = kind else { return Ok(query.finish().map(|()| None)?) };
        let wanted = match original {
            Some(game) => {
                let seat = seat(&mut query, &game)?;
                Wanted::Named(Contest::Challenge(game, seat))
            }
            None => match query.text("date") {
                Some(given) => Wanted::Named(Contest::Day(
                    kind,
                    Day::parse(&given).ok_or(Refusal::Date(given))?,
                )),
                None => Wanted::Today,
            },
        };
        let (rival, own) = (Rival::read(&mut query)?, record(&mut query, "mine")?);
        query.finish()?;
        Ok(Some(Self { kind, wanted, rival, own }))
    }
}

fn seat(query: &mut Query, game: &Packed) -> Result<Seat, Mistake> {
    let seats: Vec<_> = Seat::all(Seat::MAX).zip(["1", "2", "3", "4", "5", "6"]).collect();
    let seats = seats.get(..game.header.players.len()).unwrap_or(&seats);
    Ok(query.one_of("seat", seats)?.unwrap_or_default())
}

fn record(query: &mut Query, name: &'static str) -> Result<Option<Packed>, Mistake> {
    query.text(name).map(|text| address::tidied(&text).parse().map_err(Mistake::Link)).transpose()
}
