//! Measured values and their 95% intervals.

pub(crate) mod estimate;
pub(crate) mod ratio;
