//! Records and views as JSON.

mod lenient;
mod record;
mod view;

pub use record::{Record, RecordError};
