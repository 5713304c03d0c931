//! Measured values and their 95% intervals.

#![cfg_attr(not(feature = "study"), allow(dead_code, reason = "only a study needs all of it"))]

pub(crate) mod estimate;
pub(crate) mod paired;
pub(crate) mod ratio;
pub(crate) mod regression;
