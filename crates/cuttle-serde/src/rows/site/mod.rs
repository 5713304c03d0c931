//! What the site stores: its columns, its names for moves, its positions, times and versions.

pub(crate) mod column;
pub(crate) mod move_type;
pub(crate) mod snapshot;
pub(crate) mod time;
pub(crate) mod version;
