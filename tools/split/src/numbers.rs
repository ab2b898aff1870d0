//! A part's own numbers for the functions that it has.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};

/// By the whole module's number.
pub(crate) struct Numbers(HashMap<u32, u32>);

impl Numbers {
    /// Numbers them in the order given.
    pub(crate) fn new(functions: &[u32]) -> Self {
        Self(functions.iter().copied().zip(0..).collect())
    }

    pub(crate) fn of(&self, function: u32) -> u32 {
        self.0[&function]
    }
}

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.of(function))
    }
}
