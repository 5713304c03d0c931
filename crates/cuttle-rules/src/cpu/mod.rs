//! How the rules are made fast. Nothing here says what is legal, or what a move does.
//!
//! The default x86-64 target may use no instruction that counts bits and no wide vector, although
//! most processors have them. So hot code is compiled more than once from the same source, and a
//! copy is chosen at run time. Only code that is inlined into a copy gains, which is why the rules
//! are `#[inline(always)]`.
//!
//! | file | holds |
//! |---|---|
//! | `list.rs` | the writing of legal moves into a list, with few branches |
//! | `step.rs` | the checking and making of a move, with one jump on its kind |
//! | `unchecked.rs` | all the `unsafe` of the crate, and why it is sound |

mod list;
mod step;
#[cfg(test)]
mod tests;
mod unchecked;

pub(crate) use list::{list, list_inline};
pub(crate) use step::{apply, play};
use unchecked::BitInstructions;

/// Evaluates an expression with the processor's bit instructions, if it has them.
macro_rules! tuned {
    ($work:expr) => {
        $crate::cpu::run_tuned(
            #[inline(always)]
            move || $work,
        )
    };
}

pub(crate) use tuned;

#[inline(always)]
pub(crate) fn run_tuned<R>(work: impl FnOnce() -> R) -> R {
    /// Cold, to keep the copy that seldom runs out of the caller.
    #[cold]
    #[inline]
    fn portably<R>(work: impl FnOnce() -> R) -> R {
        unchecked::detect();
        work()
    }

    if !cfg!(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))) {
        return work();
    }
    match BitInstructions::get() {
        Some(proof) => proof.run(work),
        None => portably(work),
    }
}

/// Marks a branch that is seldom taken. Rust has it in `core::hint` only from 1.95.
#[cold]
#[inline(always)]
pub(crate) fn cold_path() {}
