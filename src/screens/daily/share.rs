//! Passing a contest on: as a result that spoils nothing, as a bare link, or as an embed.

use std::rc::Rc;

use yew::prelude::*;

use super::game::DailyGame;
use super::outcome::Outcome;
use super::words;
use crate::i18n::{Language, side_by_side};
use crate::platform::page;
use crate::screens::Games;
use crate::store::address;
use crate::store::daily::{Attempt, Contest, Day, Streak};
use crate::table::publish::{self, EmbedMaker};
use crate::table::{Sharing, Shell, Way};
use crate::ui::{CopyField, SendButton, Sheet};

/// Takes the place of the usual dialog, whose links would show the luck, or lead to hints.
pub(super) fn dialog<G: DailyGame>(
    games: Games,
    contest: Contest,
    outcome: Option<Rc<Outcome<G>>>,
) -> Callback<(Shell, Sharing), Html> {
    Callback::from(move |(shell, Sharing { way, on_close, .. }): (Shell, Sharing)| {
        let streak = contest.day().filter(|_| !shell.embedded).map_or(0, |_| {
            let all = Attempt::all(G::KIND, &games);
            Streak::of(Attempt::days_played(&all), Day::today()).current
        });
        let result = outcome.as_ref().map(|outcome| (lines(outcome, streak), fragment(outcome)));
        let (language, contest, game) = (shell.language, contest.clone(), t!(G::ABOUT.title));
        html! { <Share {language} {contest} {game} {result} {way} {on_close} /> }
    })
}

/// The address at which a friend plays, and then sees this game beside theirs.
pub(super) fn fragment<G: DailyGame>(outcome: &Outcome<G>) -> String {
    address::with_parameters(outcome.contest.address(), [outcome.as_rival().to_text()])
}

/// They say how well it went, and nothing of what was rolled, found or chosen.
pub(super) fn lines<G: DailyGame>(outcome: &Outcome<G>, streak: usize) -> String {
    let Outcome { contest, own, par, .. } = outcome;
    let occasion = contest.day().map_or_else(|| t!("challenge"), |day| day.to_string());
    let squares = own.record.state().squares(par.record.state(), contest.seat());
    let score = vec![G::score_words(own.score), words::standing(outcome.against_par())];
    let mut lines = vec![
        side_by_side(vec![t!("app-name"), t!(G::ABOUT.title), occasion]),
        format!("{squares} {}", side_by_side(score)),
    ];
    lines.extend((streak > 1).then(|| format!("🌊 {}", t!("daily-streak", days = streak))));
    lines.join("\n")
}

#[derive(PartialEq, Properties)]
pub(super) struct ShareProps {
    pub(super) language: Language,
    pub(super) contest: Contest,
    /// Its title.
    pub(super) game: String,
    /// A finished attempt's lines and fragment.
    #[prop_or_default]
    pub(super) result: Option<(String, String)>,
    pub(super) way: Way,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn Share(props: &ShareProps) -> Html {
    let ShareProps { language, contest, game, result, way, on_close } = props;
    let way = use_state(|| *way);
    let body = match (*way, result) {
        (Way::Embed, _) => embed(*language, contest, game),
        (_, Some((lines, fragment))) => {
            let link = page::public_address() + fragment;
            let text = format!("{lines}\n{link}");
            html! {
                <>
                    <p>{ t!("daily-share-explained") }</p>
                    { publish::if_long(&text) }
                    <div class="daily-text">
                        <CopyField label={t!("daily-result")} action={t!("daily-copy")} {text} />
                    </div>
                    <SendButton {link} words={lines.clone()} />
                </>
            }
        }
        (_, None) => html! {
            <><p>{ t!("daily-invite-explained") }</p>{ publish::link(&contest.address()) }</>
        },
    };
    html! {
        <Sheet title={t!("share")} on_close={on_close.clone()}>
            { publish::ways(&[Way::Link, Way::Embed], &way) }
            { publish::if_private() }
            { body }
        </Sheet>
    }
}

fn embed(language: Language, contest: &Contest, game: &str) -> Html {
    let (opened, title, explanation) = match *contest {
        Contest::Day(kind, _) => (
            address::of_daily(kind),
            t!("embed-daily-title", game = game),
            t!("embed-daily-explained"),
        ),
        Contest::Challenge(..) => {
            (contest.address(), t!("embed-new-title", game = game), t!("challenge-explained"))
        }
    };
    let opened = Callback::from(move |()| opened.clone());
    html! { <EmbedMaker {language} {opened} {title}><p>{ explanation }</p></EmbedMaker> }
}
