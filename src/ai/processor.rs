//! The use of what only some processors can do. None of it changes a result.

/// Evaluates `$body` as code that is compiled for the instructions which `$simd` stands for: wide
/// vectors, and counts of bits in one step. Only what is inlined into it gains from them.
macro_rules! compiled_for {
    ($simd:expr, $body:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $body,
        )
    };
}

/// Evaluates `$body` with `$simd` as the best instructions that this processor has.
macro_rules! with_best_simd {
    (|$simd:ident| $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}

pub(super) use {compiled_for, with_best_simd};

/// Checks that `work` gives one result with every set of instructions that this processor has.
#[cfg(test)]
pub fn assert_same_with_every_simd<T: PartialEq + std::fmt::Debug>(
    work: impl Fn(fearless_simd::Level) -> T,
) {
    use fearless_simd::Level;

    let best = Level::new();
    let others = cfg_select! {
        target_arch = "x86_64" => [
            Some(Level::baseline()),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ],
        _ => [Some(Level::baseline())],
    };
    let expected = work(best);
    for set in others.into_iter().flatten() {
        assert_eq!(work(set), expected, "{set:?}");
    }
}

/// Asks for a value to be brought into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

            fearless_simd::kernel!(
                #[inline(always)]
                fn fetch(_sse2: Sse2, address: *const i8) {
                    _mm_prefetch::<_MM_HINT_T0>(address);
                }
            );
            if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
                fetch(sse2, std::ptr::from_ref(value).cast());
            }
        }
        _ => _ = value,
    }
}

/// Asks for memory that has not been written yet to come in large pages. With small ones, most
/// look-ups in a large table wait for the translation of their address as well as for the data.
#[cfg_attr(target_os = "linux", allow(unsafe_code))]
pub fn prefer_large_pages<T>(memory: &mut [std::mem::MaybeUninit<T>]) {
    cfg_select! {
        target_os = "linux" => {
            const LARGE_PAGE: usize = 2 << 20;
            let start = memory.as_mut_ptr().cast::<libc::c_void>();
            let skipped = start.addr().wrapping_neg() % LARGE_PAGE;
            let length = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
            // SAFETY: the range is empty or lies within `memory`, and this advice changes no byte.
            // A refusal only leaves the pages small.
            unsafe { libc::madvise(start.wrapping_byte_add(skipped), length, libc::MADV_HUGEPAGE) };
        }
        _ => _ = memory,
    }
}
