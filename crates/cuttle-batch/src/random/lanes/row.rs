//! A byte for each lane, and a yes or no for each lane. Only this file and the dice know that they
//! are vectors.
//!
//! A debug build is not made to inline these calls, of which a step has thousands.

use std::ops::{Add, BitAnd, BitOr, BitXor, Index, IndexMut, Mul, Not, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u8x64, u32x4, u32x8, u32x16};

/// A vector with a byte for each lane: 16, 32 or 64 of them.
pub(super) trait Vector: Copy + 'static {
    const LANES: usize = Self::Bytes::LEN;
    /// The instructions that it is worked with. A value proves that the processor has them.
    type Level: Simd;
    type Bytes: SimdInt<
            Self::Level,
            Element = u8,
            Block = u8x16<Self::Level>,
            ByteVector = Self::Bytes,
            Mask: SimdMask<Self::Level, Ints: SimdBase<Self::Level, ByteVector = Self::Bytes>>,
        >;
    type Words: SimdInt<Self::Level, Element = u32, ByteVector = Self::Bytes>;
}

type NativeMask<V> = <<V as Vector>::Bytes as SimdBase<<V as Vector>::Level>>::Mask;

macro_rules! vectors {
    ($($Bytes:ident $Words:ident),*) => {$(
        impl<S: Simd> Vector for $Bytes<S> {
            type Level = S;
            type Bytes = Self;
            type Words = $Words<S>;
        }
    )*};
}

vectors!(u8x16 u32x4, u8x32 u32x8, u8x64 u32x16);

/// A number for each lane. Its arithmetic wraps around.
#[derive(Clone, Copy)]
pub(super) struct Row<V: Vector>(pub(super) V::Bytes);

/// Some of the lanes: those whose byte is all ones.
#[derive(Clone, Copy)]
pub(super) struct Mask<V: Vector>(V::Bytes);

/// Sixteen entries, of which each lane reads its own.
#[derive(Clone, Copy)]
pub(super) struct Lookup<V: Vector>(V::Bytes);

/// A row, or one byte for all lanes.
pub(super) trait Operand<V: Vector>: Copy {
    fn vector(self, level: V::Level) -> V::Bytes;
}

impl<V: Vector> Operand<V> for Row<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn vector(self, _: V::Level) -> V::Bytes {
        self.0
    }
}

/// Lets a byte, or an enum that fits in one, stand for a row.
macro_rules! byte_operand {
    ($Byte:ty) => {
        impl<V: Vector> $crate::random::lanes::row::Operand<V> for $Byte {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn vector(self, level: V::Level) -> V::Bytes {
                fearless_simd::SimdFrom::simd_from(level, self as u8)
            }
        }
    };
}

/// The lanes where a row of an enum has one of these variants.
macro_rules! is_any {
    ($row:expr, $($variant:path)|+) => {
        $row.is_in(const { $(1 << $variant as u8)|+ })
    };
}

byte_operand!(u8);
pub(super) use {byte_operand, is_any};

macro_rules! forward {
    ($($method:ident)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub(super) fn $method(self, other: Row<V>) -> Row<V> {
            Row(self.0.$method(other.0))
        }
    )*};
}

impl<V: Vector> Row<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn all(level: V::Level, value: impl Operand<V>) -> Row<V> {
        Row(value.vector(level))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn level(self) -> V::Level {
        self.0.token()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is(self, other: impl Operand<V>) -> Mask<V> {
        Mask::of(self.0.simd_eq(other.vector(self.level())))
    }

    /// Whether the number, which is below 16, is the place of one of `bits`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_in(self, bits: u16) -> Mask<V> {
        Mask(self.look_up(std::array::from_fn(|place| u8::MAX * (bits >> place & 1) as u8)).0)
    }

    /// Compares signed bytes, which takes AVX2 one instruction and not three.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn exceeds(self, other: impl Operand<V>) -> Mask<V> {
        Mask::of(self.0.cast_signed().simd_gt(other.vector(self.level()).cast_signed()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_negative(self) -> Mask<V> {
        Row::all(self.level(), 0).exceeds(self)
    }

    forward!(min saturating_add saturating_sub);

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn shifted_right(self, bits: u32) -> Row<V> {
        Row(self.0 >> bits)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn count_ones(self) -> Row<V> {
        Row(self.0.count_ones())
    }

    /// The entry at this number, which is below 16.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up(self, entries: [u8; 16]) -> Row<V> {
        Lookup::new(self.level(), entries).at(self)
    }

    /// Zero in the other lanes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn only_if(self, lanes: Mask<V>) -> Row<V> {
        Row(self.0 & lanes.0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_if(&mut self, lanes: Mask<V>, value: impl Operand<V>) {
        *self = lanes.select(value, *self);
    }
}

impl<V: Vector> Mask<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(mask: NativeMask<V>) -> Mask<V> {
        Mask(mask.to_vector().bitcast())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn native(self) -> NativeMask<V> {
        NativeMask::<V>::from_vector(self.0.bitcast())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn all(level: V::Level, value: bool) -> Mask<V> {
        Mask::of(NativeMask::<V>::splat(level, value))
    }

    /// From a bit for each lane.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn from_bits(level: V::Level, bits: u64) -> Mask<V> {
        Mask::of(NativeMask::<V>::from_bitmask(level, bits))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn bits(self) -> u64 {
        self.native().to_bitmask()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn select(self, yes: impl Operand<V>, no: impl Operand<V>) -> Row<V> {
        Row(self.native().select(yes.vector(self.0.token()), no.vector(self.0.token())))
    }

    /// `value` in these lanes, and zero in the others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn then(self, value: u8) -> Row<V> {
        Row(self.0) & value
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_if(&mut self, lanes: Mask<V>, value: Mask<V>) {
        self.0 = lanes.select(Row(value.0), Row(self.0)).0;
    }
}

/// The lanes that have a bit in `bits`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn each_lane(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}

impl<V: Vector> Lookup<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(level: V::Level, entries: [u8; 16]) -> Lookup<V> {
        Lookup(V::Bytes::block_splat(u8x16::simd_from(level, entries)))
    }

    /// An `index` past 15 gives another answer on each processor.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at(self, index: Row<V>) -> Row<V> {
        Row(self.0.swizzle_dyn_within_blocks(index.0))
    }
}

macro_rules! operators {
    ($Type:ident, $Other:ty: $($Op:ident $op:ident),* => |$this:ident, $other:ident| $value:expr) => {$(
        impl<V: Vector> $Op<$Other> for $Type<V> {
            type Output = $Type<V>;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $op($this, $other: $Other) -> $Type<V> {
                $Type($this.0.$op($value))
            }
        }
    )*};
}

operators!(Row, Row<V>: Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor
    => |self, other| other.0);
operators!(Row, u8: BitAnd bitand => |self, other| other);
// A mask counts 1 in its lanes.
operators!(Row, Mask<V>: Add add, Sub sub => |self, other| other.then(1).0);
operators!(Mask, Mask<V>: BitAnd bitand, BitOr bitor, BitXor bitxor => |self, other| other.0);

impl<V: Vector> Not for Mask<V> {
    type Output = Mask<V>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Mask<V> {
        Mask(!self.0)
    }
}

impl<V: Vector> Index<usize> for Row<V> {
    type Output = u8;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn index(&self, lane: usize) -> &u8 {
        &self.0[lane % V::LANES]
    }
}

impl<V: Vector> IndexMut<usize> for Row<V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn index_mut(&mut self, lane: usize) -> &mut u8 {
        &mut self.0[lane % V::LANES]
    }
}
