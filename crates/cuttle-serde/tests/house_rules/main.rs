//! House-rule files: what they say, how they may be saved, and why they are refused.

#![cfg(feature = "toml")]

mod cards;
mod reading;
mod refusals;

use arbitrary::Unstructured;
use cuttle_rules::Rules;

/// The same 500 valid tables on every run.
fn arbitrary_tables() -> impl Iterator<Item = Rules> {
    (0..500).map(|seed| {
        let mut bytes = [0; 256];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Unstructured::new(&bytes).arbitrary().unwrap()
    })
}
