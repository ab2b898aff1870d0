//! One language's messages, and filling them in.
//!
//! This covers the Fluent that the language files use: variables, selection, and references to
//! other messages. `fluent-bundle` does more, but brings plural tables and float parsing that the
//! browser already has.

use std::cell::OnceCell;
use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::{Arg, Language};
use crate::keyed::Keyed;
use crate::platform::intl::{self, Numbers};

/// Stops messages that refer to each other in a circle.
const MAX_NESTING: u8 = 8;

pub(super) struct Catalogue {
    language: Language,
    numbers: Numbers,
    messages: HashMap<String, Written>,
}

/// A message is parsed when it is first said, since to parse them all would hold up the page.
struct Written {
    source: String,
    parsed: OnceCell<Option<Pattern<String>>>,
}

impl Written {
    /// `None` if it does not parse.
    fn pattern(&self) -> Option<&Pattern<String>> {
        let parse = || match parse_runtime(self.source.clone()).ok()?.body.pop()? {
            Entry::Message(Message { value, .. }) => value,
            _ => None,
        };
        self.parsed.get_or_init(parse).as_ref()
    }
}

impl Catalogue {
    pub(super) fn new(language: Language, source: &str) -> Self {
        let numbers = Numbers::new(language.key());
        let mut catalogue = Self { language, numbers, messages: HashMap::new() };
        catalogue.add(source);
        catalogue
    }

    /// Each message begins with a letter in the first column.
    pub(super) fn add(&mut self, source: &str) {
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        let is_message =
            |&at: &usize| source.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
        let mut start = 0;
        for end in breaks.filter(is_message).chain([source.len()]) {
            let source = &source[std::mem::replace(&mut start, end)..end];
            if let Some((id, _)) = source.split_once('=') {
                let written = Written { source: source.to_owned(), parsed: OnceCell::new() };
                self.messages.insert(id.trim().to_owned(), written);
            }
        }
    }

    /// Empty until a language is fetched. Tests read English from disk.
    pub(super) fn at_start() -> Self {
        #[cfg(test)]
        let source = &super::tests::source(Language::English);
        #[cfg(not(test))]
        let source = "";
        Self::new(Language::English, source)
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn format(&self, id: &str, args: &[(&str, Arg)]) -> String {
        let mut writer = Writer { catalogue: self, args, nesting: 0, text: String::new() };
        writer.message(id);
        writer.text
    }
}

struct Writer<'a> {
    catalogue: &'a Catalogue,
    args: &'a [(&'a str, Arg<'a>)],
    nesting: u8,
    text: String,
}

impl<'a> Writer<'a> {
    fn message(&mut self, id: &str) {
        match self.catalogue.messages.get(id).and_then(Written::pattern) {
            Some(pattern) if self.nesting < MAX_NESTING => {
                self.nesting += 1;
                self.pattern(pattern);
                self.nesting -= 1;
            }
            _ => {
                intl::report_missing(id);
                self.text.push_str(id);
            }
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &'a Expression<String>) {
        match expression {
            Expression::Select { selector, variants } => {
                if let Some(variant) = self.select(selector, variants) {
                    self.pattern(&variant.value);
                }
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.message(&id.name)
            }
            Expression::Inline(inline) => match self.value(inline) {
                Some(Arg::Text(text) | Arg::Decimal(text, _)) => self.text.push_str(text),
                Some(Arg::Number(number)) => {
                    self.text.push_str(&self.catalogue.numbers.write(number))
                }
                None => self.text.push_str("{?}"),
            },
        }
    }

    fn value(&self, inline: &'a InlineExpression<String>) -> Option<Arg<'a>> {
        match inline {
            InlineExpression::StringLiteral { value } => Some(Arg::Text(value)),
            InlineExpression::VariableReference { id } => {
                let arg = self.args.iter().find(|(name, _)| *name == id.name).map(|&(_, arg)| arg);
                if arg.is_none() {
                    intl::report_missing(&id.name);
                }
                arg
            }
            _ => None,
        }
    }

    fn select(
        &self,
        selector: &'a InlineExpression<String>,
        variants: &'a [Variant<String>],
    ) -> Option<&'a Variant<String>> {
        let value = self.value(selector);
        let number = match value {
            Some(Arg::Number(number)) => Some(number as f64),
            Some(Arg::Decimal(_, number)) => Some(number),
            _ => None,
        };
        let matches = |variant: &&Variant<String>| match (&variant.key, value, number) {
            (VariantKey::Identifier { name }, Some(Arg::Text(text)), _) => name == text,
            // The default wins in the end anyway.
            (VariantKey::Identifier { name }, _, Some(number)) => {
                !variant.default && *name == self.catalogue.numbers.plural(number)
            }
            (VariantKey::NumberLiteral { value }, _, Some(number)) => {
                value.parse::<i32>().map(f64::from) == Ok(number)
            }
            _ => false,
        };
        variants.iter().find(matches).or_else(|| variants.iter().find(|variant| variant.default))
    }
}
