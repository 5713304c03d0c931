//! The options that several commands share.

pub(crate) mod bots;
pub(crate) mod rules;
pub(crate) mod threads;

use anyhow::{Result, anyhow};

/// What stands in for `--seed` where nobody may foresee the games.
pub(crate) fn system_seed() -> Result<u64> {
    getrandom::u64()
        .map_err(|cause| anyhow!("the system gives no randomness ({cause}): use --seed"))
}
