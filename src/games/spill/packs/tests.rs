use std::rc::Rc;

use tidetable_packs::Json;
use tidetable_rules::record::SetupCode;
use tidetable_rules::spill::{Ability, Card, Content, Goal, Pack, Setup};
use yew::Reducible;

use super::desk::{Deed, Desk};
use super::part::{List, Part};
use super::{address_of, flaws, list};
use crate::app::GAMES;
use crate::games::spill::{names, words};
use crate::store::address::{Address, Packs, Route};
use crate::store::export::Text;

fn ours() -> Content {
    Content::clone(&Pack::default())
}

fn after(deeds: impl IntoIterator<Item = Deed>) -> Rc<Desk> {
    deeds.into_iter().fold(Desk::new(ours()).into(), Desk::reduce)
}

fn import(text: &str) -> Result<Pack, String> {
    list::read(Text::new(text.into(), text.into()))
}

#[test]
fn all_that_is_done_to_an_open_part_is_undone_as_one() {
    let typed = |letter| Deed::Edit(Box::new(move |content| content.name.push(letter)));
    let open = || Deed::Open(Some(Part::About));
    let deeds = || [open(), typed('a'), typed('b'), open(), typed('c'), Deed::Add(List::Cards)];
    let undone = |count| after(deeds().into_iter().chain((0..count).map(|_| Deed::Undo)));
    assert_eq!(
        [0, 1, 2, 3].map(|count| undone(count).content.name.clone()),
        ["abc", "abc", "ab", ""]
    );
    assert!(*undone(3).content == ours() && !undone(3).can_undo());
}

#[test]
fn every_list_can_be_filled_to_its_limit_with_possible_entries() {
    for list in List::ALL {
        let most = usize::from(*list.limits().end());
        let desk = after((list.len(&ours())..most).map(|_| Deed::Add(list)));
        assert_eq!((list.len(&desk.content), desk.content.flaws()), (most, vec![]));
        assert!(Part::Item(list, most - 1).name(&desk.content).ends_with(&format!(" {most}")));
    }
}

#[test]
fn a_card_keeps_its_name_when_an_earlier_one_is_removed() {
    let desk = after([Deed::Remove(List::Cards, 0)]);
    assert_eq!(names::card(&desk.content, Card::Volunteers), "Night Shift");
}

#[test]
fn a_flaw_is_told_by_the_names_that_the_editor_shows() {
    let mut content = ours();
    content.win_cards[1].label.name = "Pods".into();
    content.win_cards[1].goals = vec![Goal::Removed(3), Goal::Sets(7)];
    let flaw = &content.flaws()[0];
    assert_eq!(
        flaws::in_editor(&content, flaw),
        "Pods › Goal 2 › How many: It must be from 1 to 6."
    );
    assert_eq!(Part::of(flaw), Some(Part::Item(List::WinCards, 1)));
}

#[test]
fn an_ability_says_all_that_it_does() {
    let both = Ability { reach: 1, remove_cost: 2, ..Ability::PLAIN };
    assert_eq!(words::ability(&both), "Removes a die for 2 points. Sails 1 sector a point");
    assert_eq!(words::ability(&Ability::PLAIN), "No special ability");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file = ours().to_json();
    let fenced = format!("My pack:\n```json\n{file}\n```\nEnjoy!");
    let marked = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    for text in [fenced, marked, file.replace('\n', "\r"), file.replace("  ", "\u{a0} ")] {
        assert_eq!(import(&text), Ok(Pack::new(ours()).unwrap()));
    }
    let misspelt = import(&file.replacen("\"cubes\"", "\"cubs\"", 1)).unwrap_err();
    assert!(misspelt.starts_with("resourceCards[1].lines[1]: There is no field called “cubs”"));
    assert!(import("a,b\n{}").unwrap_err().starts_with("This is not the file of a pack"));
}

#[test]
fn a_link_holds_the_whole_pack() {
    let pack = Pack::new(Content { name: "<Kutu> & 盒".into(), ..ours() }).unwrap();
    let route = Address::parse(&address_of(&pack), &GAMES).unwrap().route;
    let Route::Packs(_, Packs::Linked(game)) = route else { panic!("{route:?}") };
    assert_eq!(Setup::from_bytes(&game.setup).unwrap().pack(), pack);
}
