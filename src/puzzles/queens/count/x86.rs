//! The search step in AVX-512 and AVX2.
//!
//! Safety: a kernel's value is made only after the processor has been seen to have its
//! instructions, and every load and store goes through a checked slice of the vector's length.
#![allow(unsafe_code)]

use super::lanes::{Interior, Kernel, PileWriter, Row};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
struct Avx512;

#[derive(Clone, Copy)]
struct Avx2;

pub fn count_avx512(interior: &Interior) -> Option<u64> {
    #[target_feature(enable = "avx512f,popcnt")]
    fn count(interior: &Interior) -> u64 {
        interior.count(Avx512)
    }
    // SAFETY: called only if the features are there.
    (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt"))
        .then(|| unsafe { count(interior) })
}

pub fn count_avx2(interior: &Interior) -> Option<u64> {
    #[target_feature(enable = "avx2,popcnt")]
    fn count(interior: &Interior) -> u64 {
        interior.count(Avx2)
    }
    // SAFETY: called only if the features are there.
    (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
        .then(|| unsafe { count(interior) })
}

impl Avx512 {
    /// Adds the boards that have a square to try.
    #[inline(always)]
    fn push(self, pile: &mut PileWriter, boards: [__m512i; 4]) {
        let at = pile.boards;
        // SAFETY: see the top of the file.
        unsafe {
            let kept = _mm512_test_epi32_mask(boards[3], boards[3]);
            for (masks, vector) in pile.masks.iter_mut().zip(boards) {
                // The form that zeroes the spare lanes makes an AMD processor wait for the register's old value.
                let packed = _mm512_mask_compress_epi32(vector, kept, vector);
                _mm512_storeu_si512(masks[at..][..16].as_mut_ptr().cast(), packed);
            }
            pile.boards = at + kept.count_ones() as usize;
        }
    }
}

impl Kernel for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn step(self, first: usize, pile: &mut PileWriter, next: &mut PileWriter, row: Row) {
        // SAFETY: see the top of the file.
        unsafe {
            let mut boards = [_mm512_setzero_si512(); 4];
            for (vector, masks) in boards.iter_mut().zip(&*pile.masks) {
                *vector = _mm512_loadu_si512(masks[first..][..16].as_ptr().cast());
            }
            let [columns, left, right, untried] = boards;
            let queen =
                _mm512_and_si512(untried, _mm512_sub_epi32(_mm512_setzero_si512(), untried));
            self.push(
                pile,
                [columns, left, right, _mm512_xor_si512(untried, queen)],
            );
            let gap = _mm512_set1_epi32(row.gap as i32);
            let columns = _mm512_or_si512(columns, queen);
            let left = _mm512_sllv_epi32(_mm512_or_si512(left, queen), gap);
            let right = _mm512_srlv_epi32(_mm512_or_si512(right, queen), gap);
            let attacked = _mm512_or_si512(columns, _mm512_or_si512(left, right));
            self.push(
                next,
                [
                    columns,
                    left,
                    right,
                    _mm512_andnot_si512(attacked, _mm512_set1_epi32(row.open as i32)),
                ],
            );
        }
    }
}

/// For each subset of the eight lanes, the shuffle that brings it to the front. AVX2 has no compress.
static COMPRESS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0usize;
    while entry < 256 * 8 {
        let (kept, lane) = (entry / 8, entry % 8);
        if (kept >> lane) & 1 == 1 {
            table[kept][(kept & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
};

impl Avx2 {
    /// Adds the boards that have a square to try.
    #[inline(always)]
    fn push(self, pile: &mut PileWriter, boards: [__m256i; 4]) {
        let at = pile.boards;
        // SAFETY: see the top of the file.
        unsafe {
            let stuck = _mm256_cmpeq_epi32(boards[3], _mm256_setzero_si256());
            let kept = !_mm256_movemask_ps(_mm256_castsi256_ps(stuck)) as u8;
            let shuffle = _mm256_loadu_si256(COMPRESS[usize::from(kept)].as_ptr().cast());
            for (masks, vector) in pile.masks.iter_mut().zip(boards) {
                _mm256_storeu_si256(
                    masks[at..][..8].as_mut_ptr().cast(),
                    _mm256_permutevar8x32_epi32(vector, shuffle),
                );
            }
            pile.boards = at + kept.count_ones() as usize;
        }
    }
}

impl Kernel for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn step(self, first: usize, pile: &mut PileWriter, next: &mut PileWriter, row: Row) {
        // SAFETY: see the top of the file.
        unsafe {
            let mut boards = [_mm256_setzero_si256(); 4];
            for (vector, masks) in boards.iter_mut().zip(&*pile.masks) {
                *vector = _mm256_loadu_si256(masks[first..][..8].as_ptr().cast());
            }
            let [columns, left, right, untried] = boards;
            let queen =
                _mm256_and_si256(untried, _mm256_sub_epi32(_mm256_setzero_si256(), untried));
            self.push(
                pile,
                [columns, left, right, _mm256_xor_si256(untried, queen)],
            );
            let gap = _mm256_set1_epi32(row.gap as i32);
            let columns = _mm256_or_si256(columns, queen);
            let left = _mm256_sllv_epi32(_mm256_or_si256(left, queen), gap);
            let right = _mm256_srlv_epi32(_mm256_or_si256(right, queen), gap);
            let attacked = _mm256_or_si256(columns, _mm256_or_si256(left, right));
            self.push(
                next,
                [
                    columns,
                    left,
                    right,
                    _mm256_andnot_si256(attacked, _mm256_set1_epi32(row.open as i32)),
                ],
            );
        }
    }
}
