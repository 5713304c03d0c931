//! The statistics that only a study needs.

mod estimates;
pub(super) mod paired;
pub(super) mod regression;

pub(super) use estimates::{combine, correlation, lead, normal};
