//! Many games of Cuttle at once.
//!
//! | to | start with |
//! |---|---|
//! | play random games, several times as fast as one by one | [`play_deals`], [`play_from`] or [`play_from_view`] |
//! | step many games for a learner, with observations and masks | [`Batch`] |

mod learning;
#[forbid(unsafe_code)]
mod random;

pub use learning::{ActionSpace, Arrays, Batch, BatchBuilder, BatchError, Buffers, Encoder, Slice};
pub use random::{Tally, Way, play_deals, play_from, play_from_view};
