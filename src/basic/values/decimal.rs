//! Numbers as text. The machine scales by ten in 40 bits, and so must we, to round as it does.

use super::real::rounded;
use super::value::Value;
use crate::os::Result;

const BITS: i32 = 40;
const MOST_DIGITS: i32 = 10;

/// Its value is `mantissa / 2^40 * 2^exponent`, and the mantissa's top bit is set.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Wide {
    exponent: i32,
    mantissa: u64,
}

impl Wide {
    /// It must be above zero.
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

    /// The other must be no greater. It is rounded as it is shifted into line.
    fn plus(self, other: Self) -> Self {
        let doubled = (other.mantissa << 1)
            .checked_shr((self.exponent - other.exponent) as u32)
            .unwrap_or(0);
        let sum = self.mantissa + doubled.div_ceil(2);
        let carry = sum >> BITS;
        Self {
            exponent: self.exponent + carry as i32,
            mantissa: sum >> carry,
        }
    }

    fn shifted(self, places: i32) -> Self {
        Self {
            exponent: self.exponent + places,
            ..self
        }
    }

    fn times_ten(self) -> Self {
        self.shifted(3).plus(self.shifted(1))
    }

    fn over_ten(self) -> Self {
        [1, 4, 8, 16, 32]
            .into_iter()
            .fold(self.shifted(-4), |sum, places| {
                sum.plus(sum.shifted(-places))
            })
    }

    fn times_ten_to(self, power: i32) -> Self {
        (0..power.abs()).fold(self, |number, _| {
            if power > 0 {
                number.times_ten()
            } else {
                number.over_ten()
            }
        })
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
        for digit in text[length..]
            .iter()
            .take(2)
            .take_while(|byte| byte.is_ascii_digit())
        {
            exponent = exponent * 10 + i32::from(digit - b'0');
            length += 1;
        }
        power += if sign == Some(&b'-') {
            -exponent
        } else {
            exponent
        };
    }
    let value = match i32::try_from(digits) {
        Ok(integer) if power == 0 && !has_point => Value::of_int(integer),
        Ok(0) => Value::of_real(0.0),
        _ => Value::of_real(rounded(
            Wide::new(digits as f64).times_ten_to(power).to_f64(),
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

/// The middle two bytes of `@%`.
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
            (Style::Fixed, ..0) | (Style::General, -1) => (
                format!("0.{}{digits}", "0".repeat((-1 - power) as usize)),
                0,
            ),
            (Style::Fixed | Style::General, 0..) if power < digits.len() as i32 => {
                (with_point(power as usize + 1), 0)
            }
            _ => (with_point(1), power),
        };
        match style {
            Style::General => {
                let body = body.trim_end_matches('0').trim_end_matches('.');
                if power == 0 {
                    format!("{sign}{body}")
                } else {
                    format!("{sign}{body}E{power}")
                }
            }
            Style::Fixed if power == 0 => format!("{sign}{body}"),
            Style::Fixed | Style::Exponent => format!("{sign}{body}E{power:<3}"),
        }
    }

    /// The style that fits it, its digits when rounded, and the first one's power of ten.
    fn digits_of(self, number: f64) -> (Style, String, i32) {
        let zero = (
            self.style,
            "0".repeat(self.digits as usize + usize::from(self.style == Style::Fixed)),
            0,
        );
        if number == 0.0 {
            return zero;
        }
        let (one, ten) = (Wide::new(1.0), Wide::new(10.0));
        let (mut scaled, mut power) = (Wide::new(number), 0);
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
            let half = Wide::new(5.0).times_ten_to(-count);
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

/// Of a number from 1 to below 10.
fn leading_digits(number: Wide, count: i32) -> String {
    const POINT: i32 = BITS - 4;
    let mut rest = number.mantissa >> (4 - number.exponent);
    let mut next_digit = || {
        let digit = rest >> POINT;
        rest = (rest - (digit << POINT)) * 10;
        char::from(b'0' + digit as u8)
    };
    (0..count).map(|_| next_digit()).collect()
}
