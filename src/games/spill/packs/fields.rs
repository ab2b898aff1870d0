//! What each field is called, and the controls that every part's form is made of.

use std::ops::RangeInclusive;
use std::rc::Rc;

use tidetable_rules::spill::{Content, Field, Label, limits};
use yew::prelude::*;

use super::desk::Edit;
use crate::table::editing::counted;
use crate::ui::{icon, written};

pub(super) fn name(field: Field) -> String {
    t!("pack-field", field = &field.key())
}

/// The form of a piece of the pack: what it holds, and the way to change it.
pub(super) struct Form<'a, T> {
    pub(super) value: &'a T,
    find: Finder<T>,
    send: Callback<Edit>,
}

/// A change finds its piece afresh, since typing can be ahead of what is drawn.
type Finder<T> = Rc<dyn Fn(&mut Content) -> Option<&mut T>>;

impl<'a> Form<'a, Content> {
    pub(super) fn new(value: &'a Content, send: Callback<Edit>) -> Self {
        Self { value, find: Rc::new(|content| Some(content)), send }
    }
}

impl<T: 'static> Form<'_, T> {
    /// The form of `value`, which is within this one's.
    pub(super) fn within<'b, U>(
        &self,
        value: &'b U,
        find: impl Fn(&mut T) -> Option<&mut U> + 'static,
    ) -> Form<'b, U> {
        let outer = self.find.clone();
        Form { value, find: Rc::new(move |content| find(outer(content)?)), send: self.send.clone() }
    }

    pub(super) fn edit<V: 'static>(
        &self,
        edit: impl Fn(&mut T, V) + Copy + 'static,
    ) -> Callback<V> {
        let find = self.find.clone();
        self.send.reform(move |value| {
            let find = find.clone();
            Box::new(move |content: &mut Content| {
                if let Some(piece) = find(content) {
                    edit(piece, value);
                }
            }) as Edit
        })
    }
}

impl<T: Clone + 'static> Form<'_, T> {
    pub(super) fn number(
        &self,
        field: Field,
        range: RangeInclusive<u8>,
        number: fn(&mut T) -> &mut u8,
    ) -> Html {
        let current = *number(&mut self.value.clone());
        counted(name(field), range, current, self.edit(move |it, new| *number(it) = new))
    }
}

/// `called` is what it goes by while it has no name.
pub(super) fn name_and_note<T: Clone + 'static>(
    form: &Form<T>,
    called: String,
    texts: fn(&mut T) -> [&mut String; 2],
) -> Html {
    let mut value = form.value.clone();
    let [own_name, note] = texts(&mut value);
    // A tab that comes with pasted text is a space to the reader.
    let set = |place: usize| {
        form.edit(move |it, text: String| *texts(it)[place] = text.replace(char::is_control, " "))
    };
    html! {
        <>
            { written(name(Field::Name), limits::NAME, false, own_name, Some(called), set(0)) }
            { written(name(Field::Note), limits::NOTE, false, note, None, set(1)) }
        </>
    }
}

pub(super) fn label<T: Clone + 'static>(form: &Form<Label<T>>, called: String) -> Html {
    name_and_note(form, called, |label| [&mut label.name, &mut label.note])
}

/// Disabled when there is nothing to call.
pub(super) fn button(sign: &str, label: String, press: Option<Callback<()>>) -> Html {
    let (disabled, onclick) = (press.is_none(), press.map(|press| press.reform(drop)));
    html! {
        <button type="button" class={classes!("quiet", format!("is-{sign}"))} {disabled} {onclick}>
            { icon(sign) }
            { label }
        </button>
    }
}

pub(super) fn is_below(count: usize, range: &RangeInclusive<u8>) -> bool {
    count < usize::from(*range.end())
}

pub(super) fn is_above(count: usize, range: &RangeInclusive<u8>) -> bool {
    count > usize::from(*range.start())
}

/// The nearest number within a range, or its least if it is empty.
pub(super) fn nearest(number: u8, range: RangeInclusive<u8>) -> u8 {
    number.min(*range.end()).max(*range.start())
}
