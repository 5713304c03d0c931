//! Many games of Cuttle at once.

mod learning;

pub use learning::{ActionSpace, Arrays, Batch, BatchBuilder, BatchError, Buffers, Encoder, Slice};
