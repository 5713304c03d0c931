//! A batch of games for learning, and the numbers in which a learner sees and plays a game.

mod actions;
mod batch;
mod buffers;
mod builder;
mod encoder;
mod episode;
mod error;
mod games;
mod layout;
mod pool;
mod rows;
mod saved;
mod split;

pub use actions::ActionSpace;
pub use batch::Batch;
pub use buffers::{Arrays, Buffers};
pub use builder::BatchBuilder;
pub use encoder::Encoder;
pub use error::BatchError;
pub use layout::Slice;
