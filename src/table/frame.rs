//! The table's layout: the bar on top, the prompt below, and the game's own board between.

use yew::prelude::*;

use super::bar::Bar;
use super::by_hand::{self, Aids};
use super::coach::Hint;
use super::keys::KeyHelp;
use super::root::Purpose;
use super::{
    Panel, Prompt, TableGame, View, announce, ask_name, ending, keys, log_list, menu, offer,
    passing, share,
};
use crate::platform::wake_lock::WakeLock;
use crate::platform::{element, input};
use crate::play::{Control, Cue};
use crate::ui::use_shortcuts;

#[derive(PartialEq, Properties)]
pub(crate) struct FrameProps<G: TableGame> {
    pub(crate) view: View<G>,
    /// The round, for the bar.
    pub(crate) progress: Html,
    pub(crate) prompt: Prompt,
    /// `None` in a game that has no coach.
    #[prop_or_default]
    pub(crate) hint: Option<Hint<G>>,
    /// What the open [`Panel::Seat`] says about that player.
    #[prop_or_default]
    pub(crate) seat_details: Html,
    /// What the menu says about the rules in force.
    #[prop_or_default]
    pub(crate) rules_in_force: Html,
    /// The game's own keys, for the list of them.
    #[prop_or_default]
    pub(crate) keys: &'static [KeyHelp],
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Frame<G: TableGame>(props: &FrameProps<G>) -> Html {
    let FrameProps { view, progress, prompt, hint, children, .. } = props;
    let (cue, steps) = (view.session.cue(), view.session.steps());
    let guidance = match &view.purpose {
        Purpose::Tutorial(script) => Some(script.guide.emit(view.clone())),
        _ => None,
    };
    let aids = Aids::of(view, prompt);
    let prompt = aids.prompt.as_ref().unwrap_or(prompt);
    let ending = (cue == Cue::Over).then(|| ending::prompt(view, prompt));
    let ending = ending.or_else(|| ending::at_limit(view));
    let prompt = ending.as_ref().unwrap_or(prompt);
    let remedied = view.remote().and_then(|remote| remote.remedied(prompt, cue));
    let prompt = remedied.as_ref().unwrap_or(prompt);
    let guided = guidance.as_ref().map(|guidance| guidance.demand.applied_to(prompt));
    let prompt = guided.as_ref().unwrap_or(prompt);
    let lesson = guidance.as_ref().map(|guidance| guidance.strip.clone());
    let transport = view.onlooker().and_then(|onlooker| onlooker.transport.clone());
    let is_asked = view.onlooker().is_none();
    let hint = hint.as_ref().filter(|_| view.gives_hints());
    let bar = Bar::of(view, hint);
    let skip = view.on(Control::Skip);

    let choices = if is_asked { prompt.shortcuts() } else { Vec::new() };
    use_shortcuts(if view.is_glimpse() {
        Vec::new()
    } else {
        [bar.shortcuts(), keys::others(&skip), choices].concat()
    });
    announce::use_asking((is_asked && !cue.is_busy()).then_some((cue, steps)), prompt, &lesson);
    let offer = offer::use_offer(view);
    let passing = passing::use_passing(view);
    let name_question = ask_name::use_name_question(view);
    let not_kept = share::use_not_kept(view);
    let rounds = use_mut_ref(|| 0);
    let round = *use_memo(prompt.signature(steps), |_| rounds.replace_with(|count| *count + 1));
    use_effect_with((round, prompt.question.clone()), move |_| {
        if is_asked {
            let answers = [".target", ".offer", ".choice.go", ".prompt"];
            element::before_paint(move || element::pass_focus(".prompt", &answers));
        }
    });
    let lies_on_table = view.roster.people() > 1 || view.session.is_by_hand();
    use_effect_with(is_asked && lies_on_table && cue != Cue::Over, |&stays_awake| {
        let lock = stays_awake.then(WakeLock::new);
        || drop(lock)
    });

    let game = G::KIND.key();
    if view.is_glimpse() {
        return html! {
            <>
                <div
                    class={classes!("table", "glimpse", game)}
                    data-steps={steps.to_string()}
                    inert=true
                >
                    { children.clone() }
                </div>
                <div class="caption" aria-live="polite">
                    { log_list(view.log.iter().take(1), &view.roster) }
                </div>
            </>
        };
    }
    let onclick = move |click: MouseEvent| {
        if !input::is_within(&click, "button, a, dialog, .book") && input::is_deliberate(&click) {
            skip.emit(());
        }
    };
    let strip = view.remote().map(|remote| remote.strip.clone());
    let is_opening = view.session.moves_made() == 0 && !view.session.is_over();
    let strip = strip.or(view.duplicate().filter(|_| is_opening).map(|it| it.terms.clone()));
    let title = view.duplicate().map_or_else(|| t!(G::ABOUT.title), |it| it.title.clone());
    let is_hinting = hint.is_some_and(|hint| hint.close.is_some());
    let aside = aids.errands.or(passing).or(name_question).or(offer);
    let lesson = lesson.or(strip).or(aside.filter(|_| !is_hinting));
    let mark = by_hand::mark(view.session.record().header());
    let class = classes!(
        "table",
        game,
        (view.panel() == Some(Panel::Rules)).then_some("with-book"),
        not_kept.is_some().then_some("with-notice"),
        is_hinting.then_some("with-hint"),
        lesson.is_some().then_some("with-lesson"),
    );
    html! {
        <main
            {class}
            data-phase={phase(cue)}
            data-steps={steps.to_string()}
            data-spot={guidance.map(|guidance| guidance.spot)}
            data-seats={view.roster.seats().count().to_string()}
            {onclick}
        >
            { bar.draw(title, progress, mark) }
            { children.clone() }
            <div class="foot">
                { hint.map(|hint| hint.card.clone()).unwrap_or_default() }
                { lesson.unwrap_or_default() }
                { prompt.draw(round, transport) }
            </div>
            // Always one child: Yew matches children from the end, and would draw the board anew.
            { not_kept.unwrap_or_default() }
            { menu::open_panel(props) }
        </main>
    }
}

fn phase(cue: Cue) -> &'static str {
    match cue {
        Cue::Over => "over",
        _ if cue.is_busy() => "busy",
        _ => "choice",
    }
}
