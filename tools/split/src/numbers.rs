//! A part's own numbers for the functions that it has.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};

/// The whole module's number of each function, in rising order.
pub(crate) struct Numbers(Vec<u32>);

impl Numbers {
    pub(crate) fn held(&self) -> Vec<u32> {
        self.0.clone()
    }

    pub(crate) fn of(&self, function: u32) -> u32 {
        self.0.partition_point(|&held| held < function) as u32
    }
}

impl FromIterator<u32> for Numbers {
    fn from_iter<I: IntoIterator<Item = u32>>(functions: I) -> Self {
        Self(functions.into_iter().collect())
    }
}

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.of(function))
    }
}
