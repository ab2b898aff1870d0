//! The review of a finished game: was it the player, or the dice?

pub(crate) mod better;
mod deep_sea;
mod dice;
pub(crate) mod figures;
pub(crate) mod graph;
mod ledger;
mod moments;
mod spill;
mod story;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod work;

use tidetable_bots::review::Moment;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use self::graph::Graph;
use self::story::Outline;
use crate::app::Shell;
use crate::games::with_game;
use crate::keyed::Keyed;
use crate::platform::element;
use crate::screens::replay::{PlayOn, Stops};
use crate::store::address;
use crate::store::saves::{self, Slot};
use crate::table::{self, Onlooker};
use crate::ui::{self, icon, icon_button};

/// The review of `game`, saved or not, or why there is none.
pub(crate) fn open(shell: Shell, game: &Packed) -> Html {
    match Stops::of(game).and_then(|stops| Ok((stops, Outline::of(game)?))) {
        Ok((stops, Some(outline))) => {
            html! { <Review key={game.to_string()} {shell} game={game.clone()} {stops} {outline} /> }
        }
        Ok(_) => ui::problem(t!("review-problem"), t!("review-unfinished")),
        Err(problem) => ui::problem(t!("save-problem"), saves::explain(problem)),
    }
}

#[derive(PartialEq, Properties)]
struct ReviewProps {
    shell: Shell,
    game: Packed,
    stops: Stops,
    outline: Outline,
}

#[component]
fn Review(props: &ReviewProps) -> Html {
    let ReviewProps { shell, game, stops, outline } = props;
    let passages = work::use_passages(game, true);
    let (reach, steps) = (work::reach(&passages), game.steps.len());
    let is_done = reach == steps;
    let tales = use_memo((is_done, shell.language), |_| {
        if is_done { outline.tales(game, &passages) } else { Vec::new() }
    });
    let cursor = use_state_eq(|| None);
    let retried = use_state(|| None::<Moment>);
    use_effect_with((), |()| element::arrive_at(".review h1"));

    let first_turn =
        outline.chapters.iter().find(|&&(_, number)| number > 0).map_or(0, |&(at, _)| at);
    let at =
        cursor.or(tales.first().map(|tale| moments::position(&tale.moment))).unwrap_or(first_turn);
    let jump = Callback::from(move |at| cursor.set(Some(at)));
    let show = jump.reform(|at| {
        element::bring_into_view(".review .stage");
        at
    });
    let retry = Callback::from({
        let retried = retried.clone();
        move |moment| retried.set(moment)
    });
    let entries = outline.entries(&passages);
    let graph = Graph {
        game: game.kind.key(),
        outline,
        stops,
        passages: &passages,
        tales: &tales,
        at,
        jump: &jump,
    };
    let onlooker = Onlooker { at, ..Onlooker::default() };
    html! {
        <main class="review page" data-rated={is_done.to_string()}>
            {header(props, at, is_done.then(|| outline.verdict(&entries)))}
            <div class="stage">
                {graph.draw()}
                <section class="peek" aria-label={t!("review-board")}>
                    {with_game!(game.kind, G => table::look::<G>(shell, game, onlooker))}
                </section>
            </div>
            {ledger::table(outline, &entries, &passages)}
            if is_done {
                {moments::slate(game, outline, &tales, &show, &retry)}
                {ledger::sums(outline, &entries)}
            } else {
                <label class="moments slate">
                    {t!("review-working")}<progress max={steps.to_string()} value={reach.to_string()} />
                </label>
            }
            {dice::slate(outline)}
            if let Some(Moment { passage, .. }) = *retried {
                <PlayOn game={game.clone()} at={passage.from} seat={Some(passage.seat)}
                    start={shell.start.clone()} on_close={retry.reform(|()| None)} />
            }
        </main>
    }
}

fn header(
    ReviewProps { shell, game, outline, .. }: &ReviewProps,
    at: usize,
    verdict: Option<String>,
) -> Html {
    let id = game.header.id;
    let has_replay = !shell.embedded && saves::read(&Slot::Own(id)).is_some();
    let rematch = outline.rematch.clone();
    let portrait = outline.winners.first().filter(|_| !outline.is_team);
    html! {
        <header>
            {icon_button("back", t!("review-back"), Some(shell.review.reform(|()| None)))}
            {portrait.map(|&seat| html! { <span class={outline.roster.colour(seat)}>{ui::art("portrait", "diver")}</span> })}
            <div class="headline">
                <h1 tabindex="-1">{&outline.headline}</h1>
                <p>{&outline.standings}</p>
            </div>
            <p class="finding" role="status">{verdict}</p>
            <div class="actions">
                if has_replay {
                    <a class="quiet" href={format!("{}?step={at}", address::of_replay(id))}>{icon("play")}{t!("replay")}</a>
                }
                <button type="button" class="go" onclick={shell.start.reform(move |_| rematch.clone())}>{t!("rematch")}</button>
            </div>
        </header>
    }
}
