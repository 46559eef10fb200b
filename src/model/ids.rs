//! Random names.

use rand::distr::{Alphanumeric, SampleString};

/// 71 bits, which can't be guessed over a network.
const ID_LENGTH: usize = 12;

pub fn new() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), ID_LENGTH)
}

pub fn secret() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 64)
}
