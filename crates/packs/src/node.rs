//! JSON's values, each with the path to it, so that whatever is wrong can be named.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use tidetable_rules::spill::Listed;
use tidetable_rules::spill::{Field, Flaw, Reason, Shape};

/// How much of an unknown field's name is quoted.
const QUOTED_CHARS: usize = 40;

type Path = Vec<(Field, Option<usize>)>;

pub(crate) struct Node<'a> {
    json: &'a RawValue,
    path: Path,
}

impl<'a> Node<'a> {
    pub(crate) fn root(text: &'a str) -> Result<Self, Flaw> {
        let json = serde_json::from_str(text).map_err(|error| Flaw {
            path: Vec::new(),
            reason: Reason::Syntax { line: error.line(), column: error.column() },
        })?;
        Ok(Self { json, path: Vec::new() })
    }

    pub(crate) fn flaw(&self, reason: Reason) -> Flaw {
        Flaw { path: self.path.clone(), reason }
    }

    fn parsed<T: Deserialize<'a>>(&self, shape: Shape) -> Result<T, Flaw> {
        serde_json::from_str(self.json.get()).map_err(|_| self.flaw(Reason::Expected(shape)))
    }

    pub(crate) fn text(&self) -> Result<String, Flaw> {
        self.parsed(Shape::Text)
    }

    /// As it would be typed, whether or not it is in quotes.
    fn unquoted(&self) -> String {
        self.text().as_deref().unwrap_or(self.json.get()).trim().to_ascii_lowercase()
    }

    /// One that a byte cannot hold becomes 255, which is past every limit. So the check that
    /// follows refuses it with the field's own range.
    pub(crate) fn number(&self) -> Result<u8, Flaw> {
        match self.unquoted().parse::<f64>() {
            Ok(whole) if whole.fract() == 0.0 => {
                Ok(if whole < 0.0 { u8::MAX } else { whole as u8 })
            }
            _ => Err(self.flaw(Reason::Expected(Shape::Number))),
        }
    }

    pub(crate) fn truth(&self) -> Result<bool, Flaw> {
        self.unquoted().parse().map_err(|_| self.flaw(Reason::Expected(Shape::Truth)))
    }

    /// Its place among `words`.
    pub(crate) fn one_of(&self, words: Vec<&'static str>) -> Result<usize, Flaw> {
        let given = self.unquoted();
        let place = words.iter().position(|word| word.eq_ignore_ascii_case(&given));
        place.ok_or_else(|| self.flaw(Reason::NotOneOf(words)))
    }

    pub(crate) fn word<T: Listed>(&self) -> Result<T, Flaw> {
        self.one_of(T::LIST.iter().map(|it| it.word()).collect()).map(|place| T::LIST[place])
    }

    pub(crate) fn list<T>(
        &self,
        mut read: impl FnMut(&Self) -> Result<T, Flaw>,
    ) -> Result<Vec<T>, Flaw> {
        let entry = |(place, json)| {
            let mut path = self.path.clone();
            path.last_mut().into_iter().for_each(|(_, entry)| *entry = Some(place));
            read(&Self { json, path })
        };
        self.parsed::<Vec<_>>(Shape::List)?.into_iter().enumerate().map(entry).collect()
    }

    /// An object, whatever its fields.
    pub(crate) fn any_object(&self) -> Result<Object<'a>, Flaw> {
        let Pairs(pairs) = self.parsed(Shape::Object)?;
        Ok(Object { pairs, path: self.path.clone() })
    }

    /// An object that has no field but these, and none twice.
    pub(crate) fn object(&self, fields: &[Field]) -> Result<Object<'a>, Flaw> {
        let object = self.any_object()?;
        let mut seen = Vec::new();
        for (name, _) in &object.pairs {
            let Some(&field) = fields.iter().find(|&&field| is_named(field, name)) else {
                let name = name.chars().take(QUOTED_CHARS).collect();
                return Err(self.flaw(Reason::Unknown { name }));
            };
            if seen.contains(&field) {
                return Err(Flaw { path: object.path_to(field), reason: Reason::Repeated });
            }
            seen.push(field);
        }
        Ok(object)
    }
}

pub(crate) struct Object<'a> {
    pairs: Vec<(String, &'a RawValue)>,
    path: Path,
}

impl<'a> Object<'a> {
    fn path_to(&self, field: Field) -> Path {
        [&self.path[..], &[(field, None)]].concat()
    }

    /// `null` is the same as absent.
    pub(crate) fn find(&self, field: Field) -> Option<Node<'a>> {
        let &(_, json) = self.pairs.iter().find(|(name, _)| is_named(field, name))?;
        (json.get() != "null").then(|| Node { json, path: self.path_to(field) })
    }

    pub(crate) fn get(&self, field: Field) -> Result<Node<'a>, Flaw> {
        self.find(field).ok_or_else(|| Flaw { path: self.path_to(field), reason: Reason::Missing })
    }

    pub(crate) fn number(&self, field: Field) -> Result<u8, Flaw> {
        self.get(field)?.number()
    }

    pub(crate) fn optional<T>(
        &self,
        field: Field,
        read: fn(&Node<'a>) -> Result<T, Flaw>,
    ) -> Result<Option<T>, Flaw> {
        self.find(field).as_ref().map(read).transpose()
    }
}

fn is_named(field: Field, name: &str) -> bool {
    field.key().eq_ignore_ascii_case(name.trim())
}

/// An object's fields as they are written. A map would hide one that is given twice.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Pairs<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", Shape::Object)
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
