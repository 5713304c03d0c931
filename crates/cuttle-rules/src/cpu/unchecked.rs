//! All the `unsafe` of this crate.
//!
//! # Why it is sound
//!
//! A `target_feature` function has one requirement: that the processor has its features. Each set
//! of features has a type here whose values prove that. Its field is private, and `get` makes
//! one only after `detect` has asked the processor for each feature in the very list that `run` enables.
//!
//! Nothing here touches a raw pointer. `build` reads its room only after writing it, and [`Words`]
//! are only ever the unchanged bytes of a board.

#![expect(
    unsafe_code,
    reason = "`target_feature` functions, a value built in place, a board as words"
)]

use core::mem::{MaybeUninit, offset_of, transmute};
#[cfg(all(feature = "std", target_arch = "x86_64"))]
use core::{
    arch::x86_64::*,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::cards::Card;
use crate::state::Board;

/// Declares the proof that the processor has some features.
macro_rules! proof {
    ($(#[$doc:meta])* $Proof:ident: $($feature:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(super) struct $Proof(Inhabited);

        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        impl $Proof {
            #[inline(always)]
            fn is_supported() -> &'static AtomicBool {
                static IS_SUPPORTED: AtomicBool = AtomicBool::new(false);
                &IS_SUPPORTED
            }

            fn detect() {
                if $(std::is_x86_feature_detected!($feature))&&* {
                    $Proof::is_supported().store(true, Relaxed);
                }
            }

            /// The proof, if [`detect`] has found the features.
            #[inline(always)]
            pub(super) fn get() -> Option<$Proof> {
                $Proof::is_supported().load(Relaxed).then_some($Proof(()))
            }

            /// Runs `work`, compiled with the features. Only code that is inlined into it gains,
            /// so the closure and all that it calls on the hot path are `#[inline(always)]`.
            #[inline(always)]
            pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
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
            pub(super) fn build<T>(self, blank: impl FnOnce() -> T, fill: impl FnOnce(&mut T)) -> T {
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
            fn detect() {}

            /// Always `None`: the features are those of x86-64, and asking for them needs `std`.
            #[inline(always)]
            pub(super) fn get() -> Option<$Proof> {
                None
            }

            /// Cannot be called, since there is no proof.
            #[inline(always)]
            pub(super) fn run<R>(self, _work: impl FnOnce() -> R) -> R {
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

/// Asks the processor what it has. The portable copies call this, so the first call of a program
/// takes one of them, and no later call spends anything on asking.
#[inline]
pub(super) fn detect() {
    BitInstructions::detect();
    Avx512::detect();
}

impl BitInstructions {
    /// Each of eight `bytes`, shifted left by `shift` and joined to `base`. The compiler would move
    /// them into the vector one by one.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[inline(always)]
    pub(super) fn widen(self, bytes: u64, shift: u32, base: u16) -> [u16; 8] {
        // SAFETY: every x86-64 has SSE2, and any bits are valid as integers of the same total size.
        unsafe {
            let wide = _mm_unpacklo_epi8(_mm_cvtsi64_si128(bytes as i64), _mm_setzero_si128());
            let shifted = _mm_sll_epi16(wide, _mm_cvtsi32_si128(shift as i32));
            transmute::<__m128i, [u16; 8]>(_mm_or_si128(shifted, _mm_set1_epi16(base as i16)))
        }
    }

    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    pub(super) fn widen(self, _bytes: u64, _shift: u32, _base: u16) -> [u16; 8] {
        match self.0 {}
    }
}

impl Avx512 {
    /// Its list of features includes theirs.
    #[inline(always)]
    pub(super) fn bit_instructions(self) -> BitInstructions {
        let Avx512(inhabited) = self;
        BitInstructions(inhabited)
    }

    /// The places of the lowest eight set bits of `bits`, a byte each.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[inline(always)]
    pub(super) fn bytes(self, bits: u64) -> u64 {
        const PLACES: [u8; 64] = {
            let (mut places, mut place) = ([0; 64], 0);
            while place < places.len() {
                places[place] = place as u8;
                place += 1;
            }
            places
        };
        // SAFETY: `self` proves AVX-512 F and VBMI2, which imply the SSE of the last intrinsic. The
        // `transmute` is between integers of one total size, for which any bits are valid.
        unsafe {
            let packed = _mm512_maskz_compress_epi8(bits, transmute::<[u8; 64], __m512i>(PLACES));
            _mm_cvtsi128_si64(_mm512_castsi512_si128(packed)) as u64
        }
    }

    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    pub(super) fn bytes(self, _bits: u64) -> u64 {
        match self.0 {}
    }
}

/// All of a [`Board`] but the cards of its stock.
#[derive(Clone, Copy)]
pub(super) struct Words(u64, u64, u64, u64, u64, u64, u64, u64);

#[repr(C)]
struct BoardInWords([u64; 8], [Card; Card::COUNT]);

/// The sum of the sizes of a board's fields. One that is left out fails the build.
macro_rules! size_of_fields {
    ($($field:ident)*) => {{
        let Board { $($field),* } = &Board::EMPTY;
        0 $(+ size_of_val($field))*
    }};
}

// The stock's cards follow eight words that hold no padding.
const _: () = assert!(
    offset_of!(Board, stock.cards) == 64
        && size_of_fields!(hands layouts permanents scrap jacks totals oneoff second_target counters
            left passes frozen turn prompt stock)
            == 64 + Card::COUNT
);

impl Words {
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Words {
        // SAFETY: the first 64 bytes are all initialised, and the cards lie at the same offset.
        let BoardInWords([a, b, c, d, e, f, g, h], _) =
            unsafe { transmute::<Board, BoardInWords>(*board) };
        Words(a, b, c, d, e, f, g, h)
    }

    #[inline(always)]
    pub(super) fn with_stock_of(self, board: &Board) -> Board {
        let Words(a, b, c, d, e, f, g, h) = self;
        // SAFETY: the byte was a `Player`, which is stored as 0 or 1. Saying so spares the caller
        // a test, since a `Result<State, _>` marks an error by another value of this byte.
        unsafe { core::hint::assert_unchecked(h.to_ne_bytes()[offset_of!(Board, turn) - 56] < 2) };
        // SAFETY: each field gets back the bytes that it had in some board.
        unsafe {
            transmute::<BoardInWords, Board>(BoardInWords(
                [a, b, c, d, e, f, g, h],
                board.stock.cards,
            ))
        }
    }
}
