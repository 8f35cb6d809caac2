use super::function::N;
use crate::puzzles::model::{Method, Options, Solution, Verdict};
use crate::puzzles::numbers::{FACTORIAL, FIBONACCI};
use crate::puzzles::tests::solve;
use dashu_int::UBig;

#[test]
fn every_method_gives_the_defined_values() {
    let (mut factorial, mut fibonacci) = (UBig::ONE, (UBig::ZERO, UBig::ONE));
    for n in 0..400u64 {
        for &method in FACTORIAL.methods {
            let is = |kind, expected: &UBig| {
                let verdict = solve(kind, &Options::default().with(&N, n), method);
                matches!(verdict, Verdict::Solved(Solution::Value(value)) if value == *expected)
            };
            assert!(is(&FACTORIAL, &factorial));
            assert!(method == Method::RECURSIVE && n > 20 || is(&FIBONACCI, &fibonacci.0));
        }
        factorial *= n + 1;
        fibonacci = (fibonacci.1.clone(), fibonacci.0 + fibonacci.1);
    }
}
