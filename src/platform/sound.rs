//! The sounds that `assets/sound.js` makes.

use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Dice,
    Air,
    Alarm,
    Treasure,
    Oil,
    Sinking,
    Win,
    Loss,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tidetableSound)]
    fn play_named(name: &str);
}

pub(crate) fn play(sound: Sound) {
    play_named(match sound {
        Sound::Dice => "dice",
        Sound::Air => "air",
        Sound::Alarm => "alarm",
        Sound::Treasure => "treasure",
        Sound::Oil => "oil",
        Sound::Sinking => "sinking",
        Sound::Win => "win",
        Sound::Loss => "loss",
    });
}
