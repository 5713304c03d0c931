//! Chooses, at run time, the code that suits the processor. All `unsafe` of the project is here.
//!
//! Move generation is mostly counting and finding set bits. The default x86-64 target may not use
//! the instructions for that, although nearly every processor since 2013 has them. So the hot
//! entry points are compiled twice from the same source: once portably, and once with them.

/// Runs `work`, compiled for the best instructions that this processor has.
///
/// Only code that is inlined into `work` gains, so the closure and all that it calls on the hot
/// path are `#[inline(always)]`.
#[inline(always)]
pub(crate) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
    return x86::dispatch(work);
    #[cfg(not(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))))]
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
#[expect(unsafe_code, reason = "calling a `target_feature` function")]
mod x86 {
    use core::sync::atomic::{AtomicBool, Ordering};

    /// Set once the processor is known to have every feature of [`with_bit_instructions`].
    static SUPPORTED: AtomicBool = AtomicBool::new(false);

    #[inline(always)]
    pub(super) fn dispatch<R>(work: impl FnOnce() -> R) -> R {
        if SUPPORTED.load(Ordering::Relaxed) || detect() {
            // SAFETY: the function's one requirement is that the processor has the features that
            // it enables. `detect` has checked each of them, now or before it set `SUPPORTED`.
            unsafe { with_bit_instructions(work) }
        } else {
            portably(work)
        }
    }

    #[cold]
    fn detect() -> bool {
        let supported = std::is_x86_feature_detected!("popcnt")
            && std::is_x86_feature_detected!("bmi1")
            && std::is_x86_feature_detected!("bmi2");
        if supported {
            SUPPORTED.store(true, Ordering::Relaxed);
        }
        supported
    }

    #[inline]
    #[target_feature(enable = "popcnt,bmi1,bmi2")]
    fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Cold, to keep the copy that seldom runs out of the caller.
    #[cold]
    #[inline]
    fn portably<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
