//! Counts the solutions, a border at a time.
//!
//! `border` lists the ways to put queens on the four edges, one from each family of mirror images.
//! `lanes` counts the ways to fill the rows inside a border. The borders are independent, so they are
//! what threads and `--part` share out.

mod border;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::problem::{Part, Problem};
use crate::puzzles::model::Progress;
use anyhow::{Result, ensure};
use border::Border;
use lanes::{Interior, Portable};
use rayon::prelude::*;

const MAX_SIZE: i32 = 22;
/// The limit with `--part`, which is the largest size that anyone has counted.
const MAX_SIZE_IN_PARTS: i32 = 27;

pub fn solutions(problem: Problem, progress: &Progress) -> Result<u128> {
    let Problem { size, part, .. } = problem;
    ensure!(
        size <= MAX_SIZE || part.is_some() && size <= MAX_SIZE_IN_PARTS,
        "the limit for counting is {MAX_SIZE} queens, or {MAX_SIZE_IN_PARTS} with --part"
    );
    let part = part.unwrap_or(Part { number: 1, of: 1 });
    // Each part takes every Nth border, which keeps the parts about equal in work.
    let borders: Vec<Border> = border::all(size)
        .into_iter()
        .skip(part.number as usize - 1)
        .step_by(part.of as usize)
        .collect();
    progress.expect(borders.len() as u64);
    let count = |border: &Border| {
        let completions = completions(&border.interior());
        progress.advance(1);
        if problem.distinct {
            u128::from(border.distinct(completions))
        } else {
            u128::from(completions) * border.images()
        }
    };
    Ok(borders.par_iter().with_max_len(1).map(count).sum())
}

fn completions(interior: &Interior) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(count) = x86::count_avx512(interior).or_else(|| x86::count_avx2(interior)) {
        return count;
    }
    interior.count(Portable)
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::puzzles::simd_tests::report_skip;

    fn assert_agrees(instructions: &str, count: fn(&Interior) -> Option<u64>) {
        for border in (1..=13).flat_map(border::all) {
            let interior = border.interior();
            let Some(vector) = count(&interior) else {
                return report_skip(instructions);
            };
            assert_eq!(vector, interior.count(Portable));
        }
    }

    #[test]
    fn the_avx2_kernel_agrees_with_the_portable_one() {
        assert_agrees("AVX2", x86::count_avx2);
    }

    #[test]
    fn the_avx512_kernel_agrees_with_the_portable_one() {
        assert_agrees("AVX-512", x86::count_avx512);
    }
}
