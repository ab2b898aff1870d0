//! The frozen bytes of a pack. `docs/formats.md` lists them.

use super::listed::Listed;
use super::{Bag, Climate, Content, Label, Level, Mission, Pack, Resource, Role};
use crate::record::SetupCode;
use crate::spill::{Ability, Goal, Offer, Power, Weather};

const VERSION: u8 = 1;

/// What is read is always an owner's pack, even if a built-in one was written.
impl SetupCode for Pack {
    fn to_bytes(&self) -> Vec<u8> {
        let Content { bag, weather, .. } = **self;
        let mut out = Writer(vec![VERSION]);
        out.texts(&self.name, &self.note);
        for [middle, outer] in self.animals {
            out.put(&[code(middle) << 4 | code(outer)]);
        }
        out.put(&[bag.oil, bag.weather, bag.first_oil, bag.first_oil_per_sector]);
        out.put(&weather.faces.map(Weather::place));
        out.put(&[weather.current, weather.fog, weather.fair_wind]);
        out.list(&self.difficulties, |out, level| {
            out.label(&level.label);
            out.put(&[level.win_level, level.start, level.track.len() as u8]);
            out.put(&level.track);
        });
        out.list(&self.specialists, |out, Role { label, ability: it }| {
            out.label(label);
            out.put(&[it.reach, it.remove_cost, it.contaminated_cost, it.rescue_range]);
            out.put(&[it.return_range, it.weatherproof.into(), it.stem, it.risky_extras]);
            out.put(&[it.dispatch]);
        });
        out.list(&self.cards, |out, card| {
            out.label(&card.label);
            out.list(&card.offers, |out, &Offer { cubes, power }| {
                out.put(&[cubes, power.kind.place(), power.amount]);
            });
        });
        out.list(&self.win_cards, |out, card| {
            out.label(&card.label);
            out.put(&[card.level]);
            out.list(&card.goals, |out, goal| out.put(&[goal.kind() as u8, goal.target()]));
        });
        out.0
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pack = Self::new(Reader(bytes.strip_prefix(&[VERSION])?).content()?).ok()?;
        // Refuses stray bits and bytes, so that a pack has just one spelling.
        (pack.to_bytes() == bytes).then_some(pack)
    }
}

/// 0 for none, and then from 1.
fn code(word: Option<impl Listed>) -> u8 {
    word.map_or(0, |word| word.place() + 1)
}

fn from_code<T: Listed>(code: u8) -> Option<T> {
    nth(code.checked_sub(1)?)
}

fn nth<T: Listed>(place: u8) -> Option<T> {
    T::LIST.get(usize::from(place)).copied()
}

struct Writer(Vec<u8>);

impl Writer {
    #[inline(never)]
    fn put(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline(never)]
    fn texts(&mut self, name: &str, note: &str) {
        let [high, low] = (note.len() as u16).to_be_bytes();
        self.put(&[name.len() as u8, high, low]);
        self.put(name.as_bytes());
        self.put(note.as_bytes());
    }

    fn label(&mut self, label: &Label<impl Listed>) {
        self.put(&[code(label.ours)]);
        self.texts(&label.name, &label.note);
    }

    fn list<T>(&mut self, entries: &[T], write: impl Fn(&mut Self, &T)) {
        self.put(&[entries.len() as u8]);
        entries.iter().for_each(|entry| write(self, entry));
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    #[inline(never)]
    fn text(&mut self, length: usize) -> Option<String> {
        str::from_utf8(self.0.split_off(..length)?).ok().map(str::to_owned)
    }

    #[inline(never)]
    fn texts(&mut self) -> Option<(String, String)> {
        let [name, high, low] = self.bytes()?;
        Some((self.text(name.into())?, self.text(u16::from_be_bytes([high, low]).into())?))
    }

    fn label<T: Listed>(&mut self) -> Option<Label<T>> {
        let [ours] = self.bytes()?;
        self.texts().map(|(name, note)| Label { ours: from_code(ours), name, note })
    }

    fn list<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let [count] = self.bytes()?;
        let mut entries = Vec::new();
        for _ in 0..count {
            entries.push(read(self)?);
        }
        Some(entries)
    }

    fn content(&mut self) -> Option<Content> {
        let (name, note) = self.texts()?;
        let animals = self.bytes()?.map(|byte| [byte >> 4, byte & 0xf].map(from_code));
        let [oil, weather, first_oil, first_oil_per_sector] = self.bytes()?;
        let faces = self.bytes()?.map(|face| nth(face).unwrap_or(Weather::Calm));
        let [current, fog, fair_wind] = self.bytes()?;
        Some(Content {
            name,
            note,
            animals,
            bag: Bag { oil, weather, first_oil, first_oil_per_sector },
            weather: Climate { faces, current, fog, fair_wind },
            difficulties: self.list(Self::level)?,
            specialists: self.list(Self::role)?,
            cards: self.list(Self::resource)?,
            win_cards: self.list(Self::mission)?,
        })
    }

    fn level(&mut self) -> Option<Level> {
        let (label, [win_level, start, steps]) = (self.label()?, self.bytes()?);
        Some(Level { label, win_level, start, track: self.0.split_off(..steps.into())?.to_vec() })
    }

    fn role(&mut self) -> Option<Role> {
        let label = self.label()?;
        let [reach, remove_cost, contaminated_cost, rescue_range, return_range] = self.bytes()?;
        let [weatherproof, stem, risky_extras, dispatch] = self.bytes()?;
        let ability = Ability {
            reach,
            remove_cost,
            contaminated_cost,
            rescue_range,
            return_range,
            weatherproof: weatherproof == 1,
            stem,
            risky_extras,
            dispatch,
        };
        Some(Role { label, ability })
    }

    fn resource(&mut self) -> Option<Resource> {
        let offer = |this: &mut Self| {
            let [cubes, kind, amount] = this.bytes()?;
            Some(Offer { cubes, power: Power { kind: nth(kind)?, amount } })
        };
        Some(Resource { label: self.label()?, offers: self.list(offer)? })
    }

    fn mission(&mut self) -> Option<Mission> {
        let goal = |this: &mut Self| {
            let [kind, target] = this.bytes()?;
            Goal::KINDS.get(usize::from(kind)).map(|kind| kind(target))
        };
        let (label, [level]) = (self.label()?, self.bytes()?);
        Some(Mission { label, level, goals: self.list(goal)? })
    }
}
