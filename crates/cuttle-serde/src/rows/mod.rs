//! Exports of cuttle.cards' table `gamestaterow`, in and out.
//!
//! The site stores a row for each action, with the whole position after it. [`import`] turns rows
//! into [`Record`](crate::Record)s, and an [`Exporter`] goes back.
//!
//! ```
//! use cuttle_rules::{Move, State};
//! use cuttle_serde::Record;
//! use cuttle_serde::rows::{Exporter, Format, import};
//! use cuttle_variants::CUTTLE_CARDS;
//!
//! let record = Record::new(State::deal(&CUTTLE_CARDS, 42), vec![Move::DRAW], None)?;
//! let mut exporter = Exporter::new(Vec::new(), Format::JsonLines)?;
//! exporter.write(&record)?;
//! let rows = exporter.finish()?;
//!
//! for game in import(rows.as_slice())? {
//!     match game {
//!         Ok(imported) => assert_eq!(imported.moves(), record.moves()),
//!         Err(left_out) => eprintln!("{left_out}"),
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codes;
mod error;
mod export;
mod import;
mod read;
mod site;

pub use error::{ExportError, LeftOut, Misfit};
pub use export::{Exporter, Format};
pub use import::{Games, import, import_under};
pub use site::column::{DATE_TAG, GAME_ID_TAG};
pub use site::version::rules_version;
