//! Reals of five bytes: an exponent, and a mantissa of 32 bits whose first holds the sign.
//! They are worked on as `f64`, and rounded after each operation.

use crate::basic::faults::TOO_BIG;
use crate::os::Result;

pub type Packed = [u8; 5];

/// The bits of an `f64`'s mantissa that a real lacks.
const SPARE_BITS: u32 = 21;
const LAST_PLACE: u64 = 1 << SPARE_BITS;
const HALF: u64 = LAST_PLACE / 2;
/// Adding this to a real's exponent gives an `f64`'s.
const BIAS: u64 = 894;
const SIGN: u32 = 1 << 31;

/// Rounds to a real's 32 bits. As on the machine, a tie sets the last bit.
#[inline(always)]
pub fn rounded(number: f64) -> Result<f64> {
    let bits = number.to_bits();
    let bits = if bits % LAST_PLACE == HALF {
        bits | LAST_PLACE
    } else {
        bits + HALF
    } & !(LAST_PLACE - 1);
    match exponent(bits) {
        1..=255 => Ok(f64::from_bits(bits)),
        ..=0 => Ok(0.0),
        _ => Err(TOO_BIG.into()),
    }
}

#[inline(always)]
fn exponent(bits: u64) -> i64 {
    (bits >> 52 & 0x7FF) as i64 - BIAS as i64
}

/// Packs a number, which must have been rounded, into five bytes.
#[inline(always)]
pub fn pack(number: f64) -> Packed {
    let bits = number.to_bits();
    let mantissa = (bits >> SPARE_BITS) as u32 & !SIGN | (bits >> 32) as u32 & SIGN;
    let [a, b, c, d] = mantissa.to_be_bytes();
    if exponent(bits) > 0 {
        [exponent(bits) as u8, a, b, c, d]
    } else {
        [0; 5]
    }
}

#[inline(always)]
pub fn unpack([exponent, mantissa @ ..]: Packed) -> f64 {
    let mantissa = u32::from_be_bytes(mantissa);
    let bits = u64::from(mantissa & SIGN) << 32
        | (u64::from(exponent) + BIAS) << 52
        | u64::from(mantissa & !SIGN) << SPARE_BITS;
    if exponent == 0 {
        0.0
    } else {
        f64::from_bits(bits)
    }
}

/// Converts to an integer, rounding towards zero.
#[inline]
pub fn truncated(number: f64) -> Result<i32> {
    if number.abs() < -f64::from(i32::MIN) {
        Ok(number as i32)
    } else {
        Err(TOO_BIG.into())
    }
}
