//! Stored values, records, house-rule files and the rows of cuttle.cards.
//! What one release writes, every later one reads.
//!
//! - [`Stored`] makes a position, a view, a game or a referee a field of your own serde struct.
//!   Cards, moves and events need no wrapper, and [`NumberedEvent`] adds an event's number and sentence.
//! - [`DescribedRules`] is a rule set as data, with its rule card.
//! - [`Record`] is a whole game with tags, and [`RecordReader`] reads files of them.
//! - `rows` imports and exports the database of cuttle.cards.
//! - `house_rules` reads and writes a rule set as TOML.
//!
//! Every error turns into a [`Refusal`](cuttle_rules::Refusal), which has a stable code.
//!
//! JSON is always there. The features `csv`, `postcard` and `toml` add the other formats, and
//! `schemars1` adds JSON Schemas. The default feature `rows` can be left out.

#![forbid(unsafe_code)]

mod client;
mod codes;
mod error;
mod file;
mod json;
mod record;
#[cfg(feature = "rows")]
pub mod rows;
mod rule_set;
#[cfg(feature = "schemars1")]
mod schema;
mod stored;

pub use client::described_rules::DescribedRules;
pub use client::numbered_event::NumberedEvent;
pub use error::{MAX_ITEM_LEN, ReadError, RecordError};
pub use json::to_json;
pub use record::Record;
pub use record::reader::RecordReader;
pub use record::tags::{Tag, Tags};
#[cfg(feature = "toml")]
pub use rule_set::house_rules;
#[cfg(feature = "schemars1")]
pub use schema::json_schema;
pub use stored::Stored;
pub use stored::view::RefereeView;
