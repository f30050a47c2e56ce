//! Turns on vector instructions, and gives hints to the processor and the kernel.
//!
//! The optimal search reads single bytes from all over its table. Without the prefetch and the
//! huge pages, each read takes about twice as long. None of this changes a result, and a system
//! that lacks a feature does without it.

#![expect(unsafe_code, reason = "the standard library has no safe form of these")]

/// Runs some work, with all that is inlined into it compiled for AVX2 if the processor has that.
#[inline(always)]
pub(crate) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    use std::arch::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to fetch a value, so that it is in the cache when it is read.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither faults nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(value).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 processor has this instruction, and it neither faults nor writes.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) value, options(nostack, readonly, preserves_flags));
    }
    _ = value;
}

/// Asks for huge pages, of which the processor can keep a whole table's addresses at hand.
#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge_pages<T>(memory: &mut [T]) {
    use std::ffi::{c_int, c_void};
    const MADV_HUGEPAGE: c_int = 14;
    const HUGE_PAGE: usize = 2 << 20;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
    }
    let start = memory.as_ptr().align_offset(HUGE_PAGE).min(memory.len());
    let length = size_of_val(&memory[start..]) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies inside `memory`, and this advice leaves its contents as they are.
    _ = unsafe { madvise(memory[start..].as_mut_ptr().cast(), length, MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_memory: &mut [T]) {}
