use std::fs;
use std::path::Path;

use super::*;

/// All of a language's files, as the app joins them.
pub(super) fn source(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.key());
    let files = fs::read_dir(folder).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn an_exact_number_comes_before_its_plural() {
    let lost = |chips: u8| t!("log-stranded", name = "Bo", chips = chips);
    assert_eq!([0, 1, 2].map(lost), ["Bo did not get home", "Bo lost 1 chip", "Bo lost 2 chips"]);
}

#[test]
fn a_message_passes_its_arguments_to_those_it_refers_to() {
    assert_eq!(
        t!("log-took", name = "{ $kind }", kind = "stack", count = 3),
        "{ $kind } took a stack of 3"
    );
}

#[test]
fn a_broken_file_costs_only_its_broken_messages() {
    let catalogue = Catalogue::new(
        Language::English,
        "loop = { loop }\nbad = { 1 + 1 }\nfine = Fine { $gone }\n",
    );
    assert_eq!(
        ["loop", "bad", "fine"].map(|id| catalogue.format(id, &[])),
        ["loop", "bad", "Fine {?}"]
    );
}

#[test]
fn a_browsers_language_finds_its_translation() {
    let tags = ["fr-CA", "TR", "zh-TW", "zh-Hant-HK", "zh-CN", "de"];
    let (french, turkish, chinese) =
        (Language::French, Language::Turkish, Language::TraditionalChinese);
    assert_eq!(
        tags.map(Language::of_tag),
        [Some(french), Some(turkish), Some(chinese), Some(chinese), None, None]
    );
}

#[test]
fn an_article_agrees_with_its_animal() {
    let french = Catalogue::new(Language::French, &source(Language::French));
    let rescue = |species: &str, oiled: u8| {
        let args = [("species", species.into()), ("oiled", oiled.into()), ("sector", "N 3".into())];
        french.format("do-rescue", &args)
    };
    assert_eq!(rescue("turtle", 1), "Sauver une tortue mazoutée en N 3");
    assert_eq!(rescue("dolphin", 0), "Sauver un dauphin en N 3");
}
