//! The pack that is being edited, which need not be a possible one, and the way back through it.

use std::rc::Rc;

use tidetable_rules::spill::Content;
use yew::prelude::*;

use super::part::{List, Part};

#[derive(Clone, PartialEq)]
pub(super) struct Desk {
    pub(super) content: Rc<Content>,
    pub(super) open: Option<Part>,
    earlier: Vec<Rc<Content>>,
    /// All that is done to a part while it is open is undone as one.
    is_noted: bool,
}

pub(super) type Edit = Box<dyn FnOnce(&mut Content)>;

pub(super) enum Deed {
    Open(Option<Part>),
    Edit(Edit),
    Add(List),
    Remove(List, usize),
    Undo,
    /// Another tab has changed it to this.
    Follow(Box<Content>),
}

impl Desk {
    pub(super) fn new(content: Content) -> Self {
        Self { content: content.into(), open: None, earlier: Vec::new(), is_noted: false }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn open(&mut self, part: Option<Part>) {
        (self.open, self.is_noted) = (part, false);
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Content)) {
        let before = self.content.clone();
        edit(Rc::make_mut(&mut self.content));
        if self.content != before && !self.is_noted {
            self.earlier.push(before);
            self.is_noted = self.open.is_some();
        }
    }
}

impl Reducible for Desk {
    type Action = Deed;

    fn reduce(self: Rc<Self>, deed: Deed) -> Rc<Self> {
        let mut desk = Rc::unwrap_or_clone(self);
        match deed {
            Deed::Open(part) => desk.open(part),
            Deed::Edit(edit) => desk.edit(edit),
            Deed::Add(list) => {
                desk.open(Some(Part::Item(list, list.len(&desk.content))));
                desk.edit(|content| list.add(content));
            }
            Deed::Remove(list, place) => {
                desk.open(None);
                desk.edit(|content| list.remove(content, place));
            }
            Deed::Undo => {
                desk.open(None);
                desk.content = desk.earlier.pop().unwrap_or(desk.content);
            }
            Deed::Follow(newer) => {
                desk.open(None);
                desk.edit(|content| *content = *newer);
            }
        }
        desk.into()
    }
}
