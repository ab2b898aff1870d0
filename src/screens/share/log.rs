//! The whole log, as plain text or Markdown.

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::i18n::side_by_side;
use crate::table::{LogLine, Roster, TableGame};
use crate::ui::{CopyField, Download, at_once, segmented};

/// What may begin markup in the middle of a line.
const MARKUP: &str = "\\`*_[]<>&~|$";

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Text,
    Markdown,
}

#[derive(PartialEq, Properties)]
pub(super) struct LogExportProps {
    pub(super) game: Packed,
}

#[component]
pub(super) fn LogExport<G: TableGame>(LogExportProps { game }: &LogExportProps) -> Html {
    let style = use_state(|| None);
    let setter = style.setter();
    let pick = Callback::from(move |style| setter.set(Some(style)));
    let Some((style, Ok(record))) = style.map(|style| (style, Record::<G>::unpack(game))) else {
        let onclick = pick.reform(|_| Style::Text);
        return html! {
            <div class="field log-export">
                <button type="button" class="quiet" {onclick}>{ t!("log-export") }</button>
            </div>
        };
    };
    let text = write(&record, style);
    let ending = if style == Style::Text { "txt" } else { "md" };
    let file = (format!("tidetable-{}-log.{ending}", G::KIND.key()), text.clone());
    let styles = [(Style::Text, t!("log-as-text")), (Style::Markdown, t!("log-as-markdown"))];
    let styles = styles.into_iter().map(|(style, name)| (style, name.into()));
    html! {
        <div class="field log-export">
            { segmented(t!("log-export"), styles, style, &pick) }
            <CopyField label={t!("log")} action={t!("log-copy")} {text} />
            <Download label={t!("log-download")} make={at_once(move || file.clone())} />
        </div>
    }
}

fn write<G: TableGame>(record: &Record<G>, style: Style) -> String {
    let (roster, mut effects) = (Roster::new(&record.header().players), Vec::new());
    let game = record.replay(record.steps().len(), &mut effects);
    let names: Vec<String> = roster.seats().map(|seat| roster.name(seat).to_owned()).collect();
    // A name may begin a line, or look like an address, so none of its punctuation is trusted.
    let unsafe_letters = names.concat() + MARKUP;
    let (title, heading, item, escaped) = match style {
        Style::Text => ("", "", "", ""),
        Style::Markdown => ("# ", "## ", "- ", &*unsafe_letters),
    };
    let escape = |text: &str| -> String {
        let is_escaped = |letter: char| letter.is_ascii_punctuation() && escaped.contains(letter);
        text.chars().flat_map(|it| is_escaped(it).then_some('\\').into_iter().chain([it])).collect()
    };
    let mut out = format!("{title}{}\n\n{}\n\n", t!(G::ABOUT.title), escape(&side_by_side(names)));
    if record.header().is_by_hand() {
        out += &format!("{}\n\n", t!("by-hand"));
    }
    let lines = effects.into_iter().filter_map(|effect| game.narrate(effect, &roster));
    for LogLine { text, is_heading, .. } in lines {
        if is_heading {
            out = format!("{}\n\n{heading}{}\n\n", out.trim_end(), escape(&text));
        } else {
            out += &format!("{item}{}\n", escape(&text));
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::DeepSea;
    use tidetable_rules::record::Name;

    use super::*;
    use crate::samples::deep_sea;

    #[test]
    fn a_name_stays_text_in_markdown() {
        let mut game = deep_sea(1);
        let names = ["<b>*A*</b>", "[x](http://y)", "1. # `z`", "www.a.bc"];
        for (player, name) in game.header.players.iter_mut().zip(names) {
            player.name = Name::new(name).unwrap();
        }
        let record = Record::<DeepSea>::unpack(&game).unwrap();
        let [text, markdown] = [Style::Text, Style::Markdown].map(|style| write(&record, style));
        assert!(markdown.starts_with("# Deep Sea Adventure\n\n"));
        assert_eq!(markdown.matches("\n\n## ").count(), text.matches("\n\n").count() / 2);
        let escaped =
            [r"\<b\>\*A\*\<\/b\>", r"\[x\]\(http\:\/\/y\)", r"1\. \# \`z\`", r"www\.a\.bc"];
        for (name, escaped) in names.into_iter().zip(escaped) {
            assert!(text.contains(&format!("\n{name} rolled")), "{text}");
            assert_eq!(markdown.matches(escaped).count(), text.matches(name).count());
            assert!(!markdown.contains(name));
        }
    }
}
