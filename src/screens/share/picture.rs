//! A picture of the board with a link to play it, for blogs that strip frames.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::kinds;
use crate::platform::page;
use crate::store::address::{self, Purpose};
use crate::store::figure::Note;
use crate::table::{Illustrated, Subject, use_still};
use crate::ui::CopyField;

pub(super) fn open<G: Illustrated>(subject: &Subject) -> Html {
    let Ok(record) = Record::<G>::unpack(&subject.game) else { return Html::default() };
    let fragment = kinds::position::<G>(subject)
        .unwrap_or_else(|| address::of_record(Purpose::Watch, &subject.game));
    html! {
        <>
            <p>{ t!("picture-explained") }</p>
            <Plain<G> record={Rc::new(record)} at={subject.at.unwrap_or(0)} />
            <CopyField
                label={t!("picture-link")}
                action={t!("copy-link")}
                text={page::public_address() + &fragment}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PlainProps<G: Illustrated> {
    record: Rc<Record<G>>,
    at: usize,
}

#[component]
fn Plain<G: Illustrated>(PlainProps { record, at }: &PlainProps<G>) -> Html {
    let still = use_still(record, Note::blank(*at));
    still.picture_maker()
}
