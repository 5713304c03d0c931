//! Chooses, at run time, the code that suits the processor. All `unsafe` of this crate is here.
//!
//! The default x86-64 target may use no instruction that counts bits and no wide vector, although
//! most processors have them. So hot code is compiled more than once from the same source.
//!
//! # Why it is sound
//!
//! A `target_feature` function has one requirement: that the processor has its features. Each set
//! of features has a type here whose values prove that. Its field is private, and only `detect`
//! makes one, after asking the processor for each feature in the very list that `run` enables.
//! Nothing here touches a raw pointer, and `build` reads its room only after writing it.

#![expect(unsafe_code, reason = "`target_feature` functions, and a value built in place")]

use core::mem::MaybeUninit;

/// Declares the proof that the processor has some features.
macro_rules! proof {
    ($(#[$doc:meta])* $Proof:ident: $($feature:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $Proof(Inhabited);

        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        impl $Proof {
            /// The proof, if this processor has the features.
            #[inline(always)]
            pub(crate) fn detect() -> Option<$Proof> {
                use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

                const UNKNOWN: u8 = 0;
                const NO: u8 = 1;
                const YES: u8 = 2;
                static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);

                #[cold]
                fn ask() -> bool {
                    let supported = $(std::is_x86_feature_detected!($feature))&&*;
                    ANSWER.store(if supported { YES } else { NO }, Relaxed);
                    supported
                }

                let answer = ANSWER.load(Relaxed);
                (answer == YES || answer == UNKNOWN && ask()).then_some($Proof(()))
            }

            /// Runs `work`, compiled with the features. Only code that is inlined into it gains,
            /// so the closure and all that it calls on the hot path are `#[inline(always)]`.
            #[inline(always)]
            pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
                #[inline]
                $(#[target_feature(enable = $feature)])*
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }

                // SAFETY: `self` proves that the processor has these features.
                unsafe { with_features(work) }
            }
        }

        impl $Proof {
            /// As `run`, for work that makes a `blank` value and then fills it. Returned in the
            /// usual way it would be copied, in wide loads that stall on the narrow stores.
            #[inline(always)]
            pub(crate) fn build<T>(self, blank: impl FnOnce() -> T, fill: impl FnOnce(&mut T)) -> T {
                let mut room = MaybeUninit::uninit();
                let place = &mut room;
                self.run(
                    #[inline(always)]
                    move || fill(place.write(blank())),
                );
                // SAFETY: `run` returns only after the closure has, which wrote a whole value.
                unsafe { room.assume_init() }
            }
        }

        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        impl $Proof {
            /// Always `None`: the features are those of x86-64, and asking for them needs `std`.
            #[inline(always)]
            pub(crate) fn detect() -> Option<$Proof> {
                None
            }

            /// Cannot be called, since there is no proof.
            #[inline(always)]
            pub(crate) fn run<R>(self, _work: impl FnOnce() -> R) -> R {
                match self.0 {}
            }
        }
    };
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
type Inhabited = ();
#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
type Inhabited = core::convert::Infallible;

proof! {
    /// The processor can count and find set bits, as nearly all since 2013 can.
    BitInstructions: "popcnt" "bmi1" "bmi2"
}

proof! {
    /// The processor has those, and vectors of 64 bytes that it can compress and count bits in:
    /// Intel's from Ice Lake on that have AVX-512, and AMD's from Zen 4 on.
    Avx512: "popcnt" "bmi1" "bmi2" "avx2" "avx512f" "avx512bw" "avx512dq" "avx512vl" "avx512vbmi2"
        "avx512bitalg"
}

impl Avx512 {
    /// The places of the lowest eight set bits of `bits`, each shifted left by `shift` and joined
    /// to `base`. With fewer bits, the rest are just `base`.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[inline(always)]
    pub(crate) fn places(self, bits: u64, shift: u32, base: u16) -> [u16; 8] {
        use core::arch::x86_64::*;
        use core::mem::transmute;

        const PLACES: [u8; 64] = {
            let (mut places, mut place) = ([0; 64], 0);
            while place < places.len() {
                places[place] = place as u8;
                place += 1;
            }
            places
        };
        // SAFETY: `self` proves AVX-512 F and VBMI2, which imply the SSE of the other intrinsics.
        // Each `transmute` is between integers of one total size, for which any bits are valid.
        unsafe {
            let packed = _mm512_maskz_compress_epi8(bits, transmute::<[u8; 64], __m512i>(PLACES));
            let places = _mm_cvtepu8_epi16(_mm512_castsi512_si128(packed));
            let shifted = _mm_sll_epi16(places, _mm_cvtsi32_si128(shift as i32));
            transmute::<__m128i, [u16; 8]>(_mm_or_si128(shifted, _mm_set1_epi16(base as i16)))
        }
    }

    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    pub(crate) fn places(self, _bits: u64, _shift: u32, _base: u16) -> [u16; 8] {
        match self.0 {}
    }
}

/// Runs `work` with the [`BitInstructions`] if the processor has them, and otherwise portably.
#[inline(always)]
pub(crate) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    /// Cold, to keep the copy that seldom runs out of the caller.
    #[cold]
    #[inline]
    fn portably<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    if !cfg!(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))) {
        return work();
    }
    match BitInstructions::detect() {
        Some(proof) => proof.run(work),
        None => portably(work),
    }
}
