//! Parts of a screen that are drawn again only when what they show has changed.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::{self, Language};

/// What `draw` makes of `shown`. Until that or the language changes, it is neither called again nor
/// compared with the page. So that it cannot go stale, `draw` may capture nothing.
pub(crate) fn memo<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static>(shown: T, draw: F) -> Html {
    const { assert!(size_of::<F>() == 0, "all that is drawn must be in `shown`") };
    part(Rc::new((shown, draw)))
}

/// One component serves them all, since each type of component adds to the download.
fn part(drawing: Rc<dyn Drawing>) -> Html {
    html! { <Memo {drawing} language={i18n::current()} /> }
}

trait Drawing: Any {
    fn draw(&self) -> Html;

    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static> Drawing for (T, F) {
    fn draw(&self) -> Html {
        self.1(&self.0)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

#[derive(Properties)]
struct MemoProps {
    drawing: Rc<dyn Drawing>,
    language: Language,
}

impl PartialEq for MemoProps {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.drawing.is_same(&*other.drawing)
    }
}

#[component]
fn Memo(props: &MemoProps) -> Html {
    props.drawing.draw()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_the_same_while_it_draws_the_same_thing_in_the_same_way() {
        let number = |number: u8| memo(number, |&number| number.into());
        assert!(number(1) == number(1));
        assert!(number(1) != number(2));
        assert!(number(1) != memo(1_u8, |&number| (number + 1).into()));
    }
}
