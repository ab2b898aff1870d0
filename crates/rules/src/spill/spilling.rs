//! The Spill phase: how many dice fall, and what each does.

use super::{Animal, Depth, Effect, Phase, Sector, Space, Spill, TEAM, Weather};
use crate::{Seat, Sink};

/// The size of a spill, and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// What the track shows.
    pub track: u8,
    /// Whether Current adds to it.
    pub current: bool,
    /// How many a stem keeps in the bag.
    pub stemmed: u8,
    /// How many leave the bag.
    pub drawn: u8,
    pub pool: u8,
}

impl Forecast {
    /// All that drop.
    #[inline]
    pub fn dice(self) -> u8 {
        self.drawn + self.pool
    }
}

impl Spill {
    /// The next specialist's spill, if nothing changes before it.
    #[inline]
    pub fn next_spill(&self) -> Forecast {
        self.forecast(self.seat.after(TEAM))
    }

    #[inline]
    fn forecast(&self, seat: Seat) -> Forecast {
        let track = self.track_steps()[usize::from(self.track)];
        let current = self.member(seat).sky.has(Weather::Current);
        let due = track + self.pack.weather.current * u8::from(current);
        let stemmed = due.min(self.stem);
        Forecast {
            track,
            current,
            stemmed,
            drawn: (due - stemmed).min(self.bag()),
            pool: self.pool,
        }
    }

    #[inline]
    pub(super) fn begin_spill(&mut self, effects: &mut impl Sink<Effect>) {
        let forecast = self.forecast(self.seat);
        self.stem -= forecast.stemmed;
        self.pool = 0;
        self.falling = forecast.dice();
        self.phase = Phase::Spill;
        effects.push(Effect::SpillBegan { seat: self.seat, forecast });
        self.end_spill_if_done(effects);
    }

    #[inline]
    pub(super) fn drop_oil(&mut self, sent: Sector, effects: &mut impl Sink<Effect>) {
        self.mixed_oil -= 1;
        self.falling -= 1;
        let boom = &mut self.booms[sent.quadrant().index()];
        if *boom > 0 {
            *boom -= 1;
            self.caught += 1;
            effects.push(Effect::OilCaught { sent, left: *boom });
        } else {
            self.land(sent, effects);
        }
        self.end_spill_if_done(effects);
    }

    pub(super) fn drop_weather(&mut self, weather: Weather, effects: &mut impl Sink<Effect>) {
        self.mixed_weather -= 1;
        self.falling -= 1;
        for member in &mut self.team {
            let is_proof = self.pack.specialist(member.specialist).ability.weatherproof;
            if weather == Weather::FairWind || !is_proof {
                member.sky = member.sky.with(weather);
            }
        }
        effects.push(Effect::WeatherRolled { weather });
        self.end_spill_if_done(effects);
    }

    #[inline]
    pub(super) fn land(&mut self, sent: Sector, effects: &mut impl Sink<Effect>) {
        let space = self.sea.landing(sent);
        self.sea.set_oil(space, true);
        effects.push(Effect::OilLanded { sent, space });
        match self.sea.animal(space) {
            Some(Animal { species, contaminated: false }) => {
                self.sea.put_animal(space, Animal { species, contaminated: true });
                effects.push(Effect::Contaminated { space, species });
            }
            Some(_) => self.sicken(space, false, effects),
            None => {}
        }
        if space.depth == Depth::Outer {
            let count = self.sea.spill_outs().len();
            effects.push(Effect::SpillOut { sector: space.sector, count });
            self.move_track((self.track + 1).min(self.track_steps().len() as u8 - 1), effects);
        }
    }

    #[inline]
    pub(super) fn sicken(
        &mut self,
        space: Space,
        at_clean_up: bool,
        effects: &mut impl Sink<Effect>,
    ) {
        if let Some(Animal { species, .. }) = self.sea.take_animal(space) {
            self.sick_bay[species] += 1;
            effects.push(Effect::Sickened { space, species, at_clean_up });
        }
    }

    #[inline]
    pub(super) fn move_track(&mut self, to: u8, effects: &mut impl Sink<Effect>) {
        if to != self.track {
            effects.push(Effect::TrackMoved { from: self.track, to });
            self.track = to;
        }
    }

    #[inline]
    fn end_spill_if_done(&mut self, effects: &mut impl Sink<Effect>) {
        if self.falling > 0 {
            return;
        }
        if self.caught > 0 {
            effects.push(Effect::CatchReturned { dice: self.caught });
            self.mixed_oil += std::mem::take(&mut self.caught);
        }
        self.begin_act(effects);
    }
}
