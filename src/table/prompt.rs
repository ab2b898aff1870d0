//! The one prompt at the bottom: who, the question, and the choices.

use yew::prelude::*;

use crate::platform::input;
use crate::ui::{Shortcut, icon};

const REFUSED: &str = "quiet refused";
const WAITING: &str = "quiet waiting";

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Prompt {
    /// The badge of whoever it is about.
    pub(crate) who: Html,
    pub(crate) question: String,
    /// A line under the question.
    pub(crate) detail: Html,
    /// Beside the choices: dice, or points left.
    pub(crate) aside: Html,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    label: String,
    picture: Html,
    footer: Html,
    tab: Html,
    class: &'static str,
    /// For a game's own styles.
    kind: &'static str,
    is_step: bool,
    is_way_out: bool,
    press: Callback<()>,
}

impl Choice {
    /// A yellow button that takes the game forward.
    pub(crate) fn new(label: String, press: Callback<()>) -> Self {
        let (picture, footer, tab) = Default::default();
        Self {
            label,
            picture,
            footer,
            tab,
            class: "go",
            kind: "",
            is_step: true,
            is_way_out: false,
            press,
        }
    }

    pub(crate) fn icon(self, name: &str) -> Self {
        self.picture(icon(name))
    }

    pub(crate) fn picture(self, picture: Html) -> Self {
        Self { picture, ..self }
    }

    /// Small print under the label.
    pub(crate) fn note(self, note: String) -> Self {
        self.footer(html! { <small>{ note }</small> })
    }

    pub(crate) fn footer(self, footer: Html) -> Self {
        Self { footer, ..self }
    }

    /// On the button's edge, where it takes up no room.
    pub(crate) fn tab(self, tab: Html) -> Self {
        Self { tab, ..self }
    }

    pub(crate) fn class(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    /// For what cannot be done now. It keeps its place, and says why.
    pub(crate) fn refused(self, reason: String) -> Self {
        Self { class: REFUSED, is_step: false, press: Callback::noop(), ..self.note(reason) }
    }

    /// For what is no rival to the yellow choices.
    pub(crate) fn quiet(self) -> Self {
        Self { class: "quiet", ..self }
    }

    /// For what does not take the game forward, such as Rematch.
    pub(crate) fn not_a_step(self) -> Self {
        Self { is_step: false, ..self }
    }

    /// For the way out of a question that the player brought up. Escape takes it too.
    pub(crate) fn way_out(self) -> Self {
        Self { is_way_out: true, ..self.not_a_step() }
    }

    fn draw(&self, number: usize) -> Html {
        html! {
            <button
                type="button"
                class={classes!("choice", self.class, self.kind)}
                onclick={once(&self.press)}
                disabled={self.class == WAITING}
                aria-disabled={(self.class == REFUSED).then_some("true")}
                data-step={self.is_step.then_some("")}
                aria-keyshortcuts={number.to_string()}
            >
                { self.picture.clone() }
                <span>{ &self.label }{ self.footer.clone() }</span>
                { self.tab.clone() }
            </button>
        }
    }
}

/// A click handler that takes a double click as one.
pub(crate) fn once(press: &Callback<()>) -> Callback<MouseEvent> {
    let press = press.clone();
    Callback::from(move |click| {
        if input::is_deliberate(&click) {
            press.emit(());
        }
    })
}

impl Prompt {
    /// Leaves only the first choice with the `wanted` label to press, and any way out.
    pub(super) fn narrowed_to(mut self, mut wanted: Option<&str>) -> Self {
        for choice in self.choices.iter_mut().filter(|choice| !choice.is_way_out) {
            match wanted.take_if(|wanted| *wanted == choice.label) {
                Some(_) => choice.class = "go",
                None => (choice.class, choice.is_step) = (WAITING, false),
            }
        }
        self
    }

    fn labels(&self) -> String {
        self.choices.iter().map(|choice| choice.label.as_str()).collect()
    }

    /// Tells one set of choices from the next, which must wait out a stray tap.
    pub(super) fn signature(&self, steps: usize) -> (String, usize) {
        // Buttons that outlast steps, such as Skip, must stay put under the finger.
        (self.labels(), if self.is_asking() { steps } else { 0 })
    }

    /// Each choice has its number as a key.
    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let shortcut = |key: String, choice: &Choice| {
            Shortcut::new(key, (choice.class != WAITING).then(|| choice.press.clone()))
        };
        let numbered = self.choices.iter().zip(1..=9_u8);
        let ways_out = self.choices.iter().filter(|choice| choice.is_way_out);
        (numbered.map(|(choice, number)| shortcut(number.to_string(), choice)))
            .chain(ways_out.map(|choice| shortcut("escape".to_owned(), choice)))
            .collect()
    }

    fn is_asking(&self) -> bool {
        self.choices.iter().any(|choice| choice.class == "go")
    }

    /// `round` counts the signatures so far. An onlooker's `transport` takes the choices' place.
    pub(super) fn draw(&self, round: u32, transport: Option<Html>) -> Html {
        let choices = self.choices.iter().zip(1..).map(|(choice, number)| choice.draw(number));
        let class = classes!("choices", (round % 2 == 1).then_some("odd"));
        let row = html! { <div key={self.labels()} {class}>{ for choices }</div> };
        let kind = match transport {
            Some(_) => Some("with-transport"),
            None => self.is_asking().then_some("asking"),
        };
        let count = transport.is_none().then(|| self.choices.len().to_string());
        html! {
            <section
                class={classes!("prompt", "slate", kind)}
                data-choices={count}
                tabindex="-1"
                aria-labelledby="question"
            >
                { self.who.clone() }
                <div class="words">
                    <h2 id="question">{ &self.question }</h2>
                    <p>{ self.detail.clone() }</p>
                </div>
                { self.aside.clone() }
                <>{ transport.unwrap_or(row) }</>
            </section>
        }
    }
}
