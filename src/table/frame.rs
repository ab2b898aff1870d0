//! The table's root: the bar on top, the prompt below, and the game's own board between.

use yew::prelude::*;

use super::{Common, Control, Cue, Panel, Prompt, keys, log_list, menu, sharing, telling};
use crate::platform::wake_lock::WakeLock;
use crate::platform::{element, input};
use crate::ui::{home_link, icon_button};

#[derive(PartialEq, Properties)]
pub(crate) struct FrameProps {
    pub(crate) common: Common,
    /// The game's key, which is its class and names its title.
    pub(crate) game: &'static str,
    /// The dive or turn.
    pub(crate) progress: Html,
    pub(crate) prompt: Prompt,
    /// What the open [`Panel::Seat`] says about that player.
    #[prop_or_default]
    pub(crate) seat_details: Html,
    /// What the menu says about the rules in force.
    #[prop_or_default]
    pub(crate) rules_in_force: Html,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Frame(props: &FrameProps) -> Html {
    let FrameProps { common, game, progress, prompt, children, .. } = props;
    let guided = common.guidance.as_ref().map(|guidance| guidance.demand.applied_to(prompt));
    let prompt = guided.as_ref().unwrap_or(prompt);
    keys::use_keys(common);
    telling::use_asking(common, prompt);
    let not_kept = sharing::use_not_kept(common);
    let is_played = common.onlooker.is_none();
    use_effect_with((prompt.signature(common.steps), prompt.question.clone()), move |_| {
        if is_played {
            element::pass_focus(".prompt", &[".target", ".offer", ".choice.go", ".prompt"]);
        }
    });
    use_effect_with(
        is_played && common.roster.people() > 1 && common.cue != Cue::Over,
        |&is_shared| {
            let lock = is_shared.then(WakeLock::new);
            || drop(lock)
        },
    );

    let transport = common.onlooker.as_ref().and_then(|onlooker| onlooker.transport.clone());
    if common.is_glimpse() {
        return html! {<>
            <div class={classes!("table", "glimpse", *game)} data-steps={common.steps.to_string()} inert=true>
                {children.clone()}
            </div>
            <div class="caption" aria-live="polite">{log_list(common.log.iter().take(1), &common.roster)}</div>
        </>};
    }
    let phase = match common.cue {
        Cue::Ask(_) | Cue::Dismiss => "choice",
        Cue::Watch | Cue::Bot | Cue::Chance => "busy",
        Cue::Over => "over",
    };
    let skip = common.on(Control::Skip);
    let onclick = move |click: MouseEvent| {
        if !input::is_within(&click, "button, a, dialog, .book") && input::is_deliberate(&click) {
            skip.emit(());
        }
    };
    let guidance = common.guidance.as_ref();
    let lesson = guidance.map(|guidance| &guidance.strip).or(common.offer.as_ref());
    let with_book = (common.panel == Some(Panel::Rules)).then_some("with-book");
    let with_notice = not_kept.is_some().then_some("with-notice");
    html! {
        <main class={classes!("table", *game, with_book, with_notice, lesson.map(|_| "with-lesson"))}
            data-phase={phase} data-steps={common.steps.to_string()} data-spot={guidance.map(|guidance| guidance.spot)}
            data-seats={common.roster.seats().count().to_string()} {onclick}>
            {bar(common, game, progress)}
            {children.clone()}
            {common.hint.card.clone()}
            <div class="foot">
                {lesson.cloned().unwrap_or_default()}
                {prompt.draw(common.steps, transport)}
            </div>
            // Always one child: Yew matches children from the end, and would draw the board anew.
            {not_kept.unwrap_or_default()}
            {menu::open_panel(props)}
        </main>
    }
}

fn bar(common: &Common, game: &str, progress: &Html) -> Html {
    let rules = (common.panel != Some(Panel::Rules)).then_some(Panel::Rules);
    html! {
        <header class="bar">
            if !common.shell.embedded {
                {home_link()}
            }
            <div class="title"><h1>{t!(format!("{game}-title"))}</h1><p>{progress.clone()}</p></div>
            {match &common.onlooker {
                Some(onlooker) => onlooker.tools.clone(),
                None => icon_button("undo", t!("undo"), common.undo()),
            }}
            {common.hint.button.clone()}
            {icon_button("log", t!("log"), Some(common.opens(Panel::Log)))}
            {icon_button("book", t!("rules"), Some(common.open.reform(move |()| rules)))}
            {common.shell.sound.button()}
            if common.guidance.is_none() {
                {sharing::bar_button(common)}
            }
            {icon_button("menu", t!("menu"), Some(common.opens(Panel::Menu)))}
        </header>
    }
}
