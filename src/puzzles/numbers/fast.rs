//! The `fast` method. It multiplies numbers of similar size, which is what big integers do most efficiently.

use dashu_int::UBig;

pub fn factorial(n: u64) -> UBig {
    fn product(first: u64, last: u64) -> UBig {
        if last - first < 8 {
            return (first..=last).map(UBig::from).product();
        }
        let middle = first.midpoint(last);
        product(first, middle) * product(middle + 1, last)
    }
    product(1, n.max(1))
}

/// Fast doubling, one bit of n at a time: F(2k) = F(k)(2F(k+1) - F(k)), and F(2k+1) = F(k)^2 + F(k+1)^2.
pub fn fibonacci(n: u64) -> UBig {
    let (mut this, mut next) = (UBig::ZERO, UBig::ONE);
    for bit in (0..u64::BITS - n.leading_zeros()).rev() {
        (this, next) = (&this * (&next * 2u8 - &this), this.sqr() + next.sqr());
        if (n >> bit) & 1 == 1 {
            (this, next) = (next.clone(), this + next);
        }
    }
    this
}
