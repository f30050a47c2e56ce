//! The product of two cubes, for their corners or for their edges.

#![cfg_attr(
    target_arch = "x86_64",
    expect(
        unsafe_code,
        reason = "the standard library has no safe vector shuffle"
    )
)]

use super::Cubie;

/// Each slot takes the cubie from the slot that `next` names, and turns it as `next` does.
#[inline(always)]
pub(super) fn product<const N: usize>(
    first: &[Cubie; N],
    next: &[Cubie; N],
    sides: u8,
) -> [Cubie; N] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("ssse3") {
        // SAFETY: the processor has the feature that the function is compiled for.
        return unsafe { shuffled(first, next, sides) };
    }
    next.map(|to| first[to.home()].turned(to.orientation(), sides))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "ssse3")]
#[inline]
fn shuffled<const N: usize>(first: &[Cubie; N], next: &[Cubie; N], sides: u8) -> [Cubie; N] {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    let vector = |cubies: &[Cubie; N]| {
        let mut lanes = [Cubie(0); 16];
        lanes[..N].copy_from_slice(cubies);
        // SAFETY: both types are any 16 bytes.
        unsafe { transmute::<[Cubie; 16], __m128i>(lanes) }
    };
    let turns = _mm_and_si128(vector(next), _mm_set1_epi8(0x30));
    let sums = _mm_add_epi8(_mm_shuffle_epi8(vector(first), vector(next)), turns);
    let reduced = _mm_min_epu8(sums, _mm_sub_epi8(sums, _mm_set1_epi8(sides as i8 * 16)));
    // SAFETY: as above.
    let lanes = unsafe { transmute::<__m128i, [Cubie; 16]>(reduced) };
    std::array::from_fn(|slot| lanes[slot])
}
