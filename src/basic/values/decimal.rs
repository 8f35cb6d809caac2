//! Numbers as text. The machine scales by ten in 40 bits, and so must we, to round as it does.

use super::real::rounded;
use super::value::Value;
use crate::os::Result;

const BITS: i32 = 40;
const MOST_DIGITS: i32 = 10;

/// A real with a 40-bit mantissa whose top bit is set. Its value is `mantissa / 2^40 * 2^exponent`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct WideReal {
    exponent: i32,
    mantissa: u64,
}

impl WideReal {
    /// The number must be above zero.
    fn new(number: f64) -> Self {
        let (fraction, exponent) = libm::frexp(number);
        Self {
            exponent,
            mantissa: libm::ldexp(fraction, BITS) as u64,
        }
    }

    fn to_f64(self) -> f64 {
        libm::ldexp(self.mantissa as f64, self.exponent - BITS)
    }

    /// Adds a number that is no greater, rounding it as it is shifted into line.
    fn plus(self, other: Self) -> Self {
        let shift = (self.exponent - other.exponent) as u32;
        let doubled = (other.mantissa << 1).checked_shr(shift).unwrap_or(0);
        let sum = self.mantissa + doubled.div_ceil(2);
        let carry = sum >> BITS;
        Self {
            exponent: self.exponent + carry as i32,
            mantissa: sum >> carry,
        }
    }

    fn shifted(self, places: i32) -> Self {
        let exponent = self.exponent + places;
        Self { exponent, ..self }
    }

    fn times_ten(self) -> Self {
        self.shifted(3).plus(self.shifted(1))
    }

    fn over_ten(self) -> Self {
        let add_shifted = |sum: Self, places: i32| sum.plus(sum.shifted(-places));
        let shifts = [1, 4, 8, 16, 32];
        shifts.into_iter().fold(self.shifted(-4), add_shifted)
    }

    fn times_ten_to(self, power: i32) -> Self {
        if power > 0 {
            (0..power).fold(self, |number, _| number.times_ten())
        } else {
            (power..0).fold(self, |number, _| number.over_ten())
        }
    }
}

/// Reads a number with no sign from the start of some text. Returns it and its length.
pub fn parse(text: &[u8]) -> Result<(Value, usize)> {
    const FULL: u64 = 0x18 << 32;
    let (mut digits, mut power, mut has_point, mut length) = (0, 0, false, 0);
    loop {
        match text.get(length) {
            Some(b'.') if !has_point => has_point = true,
            Some(digit @ b'0'..=b'9') if digits < FULL => {
                digits = digits * 10 + u64::from(digit - b'0');
                power -= i32::from(has_point);
            }
            Some(b'0'..=b'9') => power += i32::from(!has_point),
            _ => break,
        }
        length += 1;
    }
    if length > 0 && text.get(length) == Some(&b'E') {
        let sign = text.get(length + 1).filter(|sign| b"+-".contains(sign));
        length += 1 + usize::from(sign.is_some());
        let mut exponent = 0;
        let next_two = text[length..].iter().take(2);
        for digit in next_two.take_while(|byte| byte.is_ascii_digit()) {
            exponent = exponent * 10 + i32::from(digit - b'0');
            length += 1;
        }
        let is_negative = sign == Some(&b'-');
        power += if is_negative { -exponent } else { exponent };
    }
    let value = match i32::try_from(digits) {
        Ok(integer) if power == 0 && !has_point => Value::of_int(integer),
        Ok(0) => Value::of_real(0.0),
        _ => Value::of_real(rounded(
            WideReal::new(digits as f64).times_ten_to(power).to_f64(),
        )?),
    };
    Ok((value, length))
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    General,
    Exponent,
    Fixed,
}

/// How a number is printed, as set by the middle two bytes of `@%`.
#[derive(Clone, Copy)]
pub struct Format {
    style: Style,
    digits: i32,
}

impl Format {
    pub const FULL: Self = Self {
        style: Style::General,
        digits: MOST_DIGITS,
    };

    pub fn new(setting: i32) -> Self {
        let [_, digits, style, _] = setting.to_le_bytes();
        let style = match style {
            1 => Style::Exponent,
            2 => Style::Fixed,
            _ => Style::General,
        };
        let digits = if digits == 0 && style != Style::Fixed {
            MOST_DIGITS
        } else {
            i32::from(digits).min(MOST_DIGITS)
        };
        Self { style, digits }
    }

    pub fn show(self, number: f64) -> String {
        let (style, digits, power) = self.digits_of(number.abs());
        let sign = if number < 0.0 { "-" } else { "" };
        let with_point = |whole: usize| format!("{}.{}", &digits[..whole], &digits[whole..]);
        let (body, power) = match (style, power) {
            (Style::Fixed, ..0) | (Style::General, -1) => {
                let zeros = "0".repeat((-1 - power) as usize);
                (format!("0.{zeros}{digits}"), 0)
            }
            (Style::Fixed | Style::General, 0..) if power < digits.len() as i32 => {
                (with_point(power as usize + 1), 0)
            }
            _ => (with_point(1), power),
        };
        let trimmed = body.trim_end_matches('0').trim_end_matches('.');
        match style {
            Style::General if power == 0 => format!("{sign}{trimmed}"),
            Style::General => format!("{sign}{trimmed}E{power}"),
            Style::Fixed if power == 0 => format!("{sign}{body}"),
            Style::Fixed | Style::Exponent => format!("{sign}{body}E{power:<3}"),
        }
    }

    /// Returns the style that suits the number, its rounded digits, and the first digit's power of ten.
    fn digits_of(self, number: f64) -> (Style, String, i32) {
        let width = self.digits as usize + usize::from(self.style == Style::Fixed);
        let zero = (self.style, "0".repeat(width), 0);
        if number == 0.0 {
            return zero;
        }
        let (one, ten) = (WideReal::new(1.0), WideReal::new(10.0));
        let (mut scaled, mut power) = (WideReal::new(number), 0);
        loop {
            while scaled < one {
                (scaled, power) = (scaled.times_ten(), power - 1);
            }
            while scaled >= ten {
                (scaled, power) = (scaled.over_ten(), power + 1);
            }
            if scaled < one {
                continue;
            }
            let (style, count) = match (self.style, self.digits + power + 1) {
                (Style::Fixed, ..0) => return zero,
                (Style::Fixed, count @ ..=MOST_DIGITS) => (Style::Fixed, count),
                (Style::Fixed, _) => (Style::General, MOST_DIGITS),
                (style, _) => (style, self.digits),
            };
            let half = WideReal::new(5.0).times_ten_to(-count);
            let sum = if half < scaled {
                scaled.plus(half)
            } else {
                half.plus(scaled)
            };
            if sum >= ten {
                (scaled, power) = (one, power + 1);
            } else if count == 0 {
                return zero;
            } else {
                return (style, leading_digits(sum, count), power);
            }
        }
    }
}

/// The first `count` digits of a number that is at least 1 and below 10.
fn leading_digits(number: WideReal, count: i32) -> String {
    const POINT: i32 = BITS - 4;
    let mut rest = number.mantissa >> (4 - number.exponent);
    let mut next_digit = || {
        let digit = rest >> POINT;
        rest = (rest - (digit << POINT)) * 10;
        char::from(b'0' + digit as u8)
    };
    (0..count).map(|_| next_digit()).collect()
}
