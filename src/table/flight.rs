//! A piece that flies from one element of the page to another.

use yew::prelude::*;

use crate::platform::element;

#[derive(PartialEq, Properties)]
pub(crate) struct FlightProps {
    /// CSS selectors of the two ends.
    pub(crate) from: String,
    pub(crate) to: String,
    pub(crate) children: Html,
}

/// Flies once, when it is first drawn: give each flight its own key.
#[component]
pub(crate) fn Flight(FlightProps { from, to, children }: &FlightProps) -> Html {
    let ends = use_state(|| None);
    let setter = ends.setter();
    use_effect_with((from.clone(), to.clone()), move |selectors| {
        let (from, to) = selectors.clone();
        element::before_paint(move || {
            setter.set(element::centre_of(&from).zip(element::centre_of(&to)));
        });
    });
    let Some(((x0, y0), (x1, y1))) = *ends else { return Html::default() };
    let style = format!("--from:{x0}px {y0}px;--to:{x1}px {y1}px");
    html! { <div class="flight" {style} aria-hidden="true">{ children.clone() }</div> }
}
