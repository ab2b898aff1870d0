//! Finding what makes a pack impossible.

use std::ops::RangeInclusive;

use super::listed::Listed;
use super::{Content, Field, Flaw, Label, Level, Mission, Reason, Resource, Role, limits};
use crate::spill::Species;

impl Content {
    /// All that keeps it from being a [`Pack`](super::Pack), in the order of its file.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut check = Check { content: self, path: Vec::new(), flaws: Vec::new(), text: 0 };
        check.texts(&self.name, &self.note);
        check.animals();
        check.dice();
        check.list(Field::Difficulties, &self.difficulties, limits::DIFFICULTIES, Check::level);
        check.list(Field::Specialists, &self.specialists, limits::SPECIALISTS, Check::role);
        check.list(Field::ResourceCards, &self.cards, limits::CARDS, Check::resource);
        check.list(Field::WinCards, &self.win_cards, limits::WIN_CARDS, Check::mission);
        if check.text > limits::TEXT {
            check.refuse(None, Reason::TooMuchText { most: limits::TEXT });
        }
        check.flaws
    }
}

struct Check<'a> {
    content: &'a Content,
    /// Where the check has got to.
    path: Vec<(Field, Option<usize>)>,
    flaws: Vec<Flaw>,
    /// The bytes of the names and notes so far.
    text: usize,
}

impl Check<'_> {
    #[inline(never)]
    fn refuse(&mut self, field: Option<Field>, reason: Reason) {
        let mut path = self.path.clone();
        path.extend(field.map(|field| (field, None)));
        self.flaws.push(Flaw { path, reason });
    }

    #[inline(never)]
    fn number(&mut self, field: impl Into<Option<Field>>, value: u8, limit: RangeInclusive<u8>) {
        if !limit.contains(&value) {
            self.refuse(field.into(), Reason::Range { least: *limit.start(), most: *limit.end() });
        }
    }

    fn within(&mut self, field: Field, entry: Option<usize>, check: impl FnOnce(&mut Self)) {
        self.path.push((field, entry));
        check(self);
        self.path.pop();
    }

    fn list<T>(
        &mut self,
        field: Field,
        entries: &[T],
        limit: RangeInclusive<u8>,
        mut check: impl FnMut(&mut Self, &T),
    ) {
        let (least, most) = limit.into_inner();
        if !(least.into()..=most.into()).contains(&entries.len()) {
            self.refuse(Some(field), Reason::Count { least, most });
        }
        for (place, entry) in entries.iter().enumerate().take(most.into()) {
            self.within(field, Some(place), |this| check(this, entry));
        }
    }

    #[inline(never)]
    fn texts(&mut self, name: &str, note: &str) {
        let texts = [(Field::Name, name, limits::NAME), (Field::Note, note, limits::NOTE)];
        for (field, text, most) in texts {
            self.text += text.len();
            if text.chars().nth(most).is_some() {
                self.refuse(Some(field), Reason::TooLong { most });
            } else if text.chars().any(char::is_control) {
                self.refuse(Some(field), Reason::ControlCharacter);
            }
        }
    }

    fn label<T: Listed>(&mut self, label: &Label<T>) {
        if label.ours.is_some_and(|ours| usize::from(ours.place()) >= T::LIST.len()) {
            let words = T::LIST.iter().map(|it| it.word()).collect();
            self.refuse(Some(Field::Ours), Reason::NotOneOf(words));
        }
        self.texts(&label.name, &label.note);
    }

    fn animals(&mut self) {
        for species in Species::ALL {
            let count = self.content.animals_of(species);
            if !limits::EACH_SPECIES.contains(&count) {
                self.refuse(Some(Field::Animals), Reason::Species { species, count });
            }
        }
    }

    fn dice(&mut self) {
        let Content { bag, weather, .. } = *self.content;
        self.within(Field::Bag, None, |this| {
            this.number(Field::Oil, bag.oil, limits::OIL);
            this.number(Field::Weather, bag.weather, limits::WEATHER);
            let (least, most) = limits::FIRST_OIL.into_inner();
            this.number(Field::FirstOil, bag.first_oil, least..=bag.oil.clamp(least, most));
            let per_sector = bag.first_oil_per_sector;
            this.number(Field::FirstOilPerSector, per_sector, limits::FIRST_OIL_PER_SECTOR);
        });
        self.within(Field::Weather, None, |this| {
            this.number(Field::Current, weather.current, limits::WEATHER_STRENGTH);
            this.number(Field::Fog, weather.fog, limits::WEATHER_STRENGTH);
            this.number(Field::FairWind, weather.fair_wind, limits::WEATHER_STRENGTH);
        });
    }

    fn level(&mut self, Level { label, win_level, track, start }: &Level) {
        self.label(label);
        if self.content.win_cards.iter().all(|card| card.level != *win_level) {
            self.refuse(Some(Field::WinLevel), Reason::NoWinCard { level: *win_level });
        }
        self.list(Field::Track, track, limits::TRACK_STEPS, |this, &dice| {
            this.number(None, dice, limits::TRACK_DICE);
        });
        let steps = track.len().clamp(1, (*limits::TRACK_STEPS.end()).into()) as u8;
        self.number(Field::Start, *start, 0..=steps - 1);
    }

    fn role(&mut self, Role { label, ability }: &Role) {
        self.label(label);
        self.number(Field::Reach, ability.reach, limits::REACH);
        self.number(Field::RemoveCost, ability.remove_cost, limits::REMOVE_COST);
        self.number(Field::ContaminatedCost, ability.contaminated_cost, limits::CONTAMINATED_COST);
        self.number(Field::RescueRange, ability.rescue_range, limits::RANGE);
        self.number(Field::ReturnRange, ability.return_range, limits::RANGE);
        self.number(Field::Stem, ability.stem, limits::STEM);
        self.number(Field::RiskyExtras, ability.risky_extras, limits::RISKY_EXTRAS);
        self.number(Field::Dispatch, ability.dispatch, limits::DISPATCH);
    }

    fn resource(&mut self, Resource { label, offers }: &Resource) {
        self.label(label);
        self.list(Field::Lines, offers, limits::LINES, |this, offer| {
            this.number(Field::Cubes, offer.cubes, limits::CUBES);
            this.number(Field::Amount, offer.power.amount, limits::amount(offer.power.kind));
        });
    }

    fn mission(&mut self, Mission { label, level, goals }: &Mission) {
        self.label(label);
        self.number(Field::Level, *level, limits::LEVEL);
        let mut is_asked = [false; crate::spill::Goal::KINDS.len()];
        self.list(Field::Goals, goals, limits::GOALS, |this, &goal| {
            if std::mem::replace(&mut is_asked[goal.kind()], true) {
                this.refuse(Some(Field::Goal), Reason::Repeated);
            }
            this.number(Field::Amount, goal.target(), this.content.targets(goal));
        });
    }
}
