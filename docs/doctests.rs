//! Runs the programs of the READMEs and of the manual as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../crates/cuttle-ai/README.md")]
#[doc = include_str!("../crates/cuttle-batch/README.md")]
#[doc = include_str!("../crates/cuttle-multiplayer/README.md")]
#[doc = include_str!("../crates/cuttle-rules/README.md")]
#[doc = include_str!("../crates/cuttle-serde/README.md")]
#[doc = include_str!("../crates/cuttle-variants/README.md")]
#[doc = include_str!("bots.md")]
#[doc = include_str!("errors.md")]
#[doc = include_str!("house-rules.md")]
#[doc = include_str!("learning.md")]
#[doc = include_str!("multiplayer.md")]
#[doc = include_str!("review.md")]
#[doc = include_str!("server.md")]
struct Manual;

/// The manual has each slice of an observation as the code does.
///
/// ```
/// for slice in cuttle_batch::Encoder::V1.slices() {
///     let (name, range, max, meaning) = (slice.name(), slice.range(), slice.max(), slice.meaning());
///     let row = format!("| `{name}` | {} | {} | {max} | {meaning} |", range.start, range.len());
///     assert!(include_str!("learning.md").contains(&row), "{row}");
/// }
/// ```
#[cfg(doctest)]
struct Slices;
