//! The functions that give numbers.

use crate::basic::faults::{ACCURACY_LOST, NEGATIVE_ROOT};
use crate::basic::values::arithmetic::divide;
use crate::basic::values::{Random, Value, decimal, rounded, truncated};
use crate::basic::vm::State;
use crate::os::{Cost, Os, Result, require};
use std::f64::consts::FRAC_PI_2;

/// Beyond this, a real is too coarse to say where in the circle an angle is.
const GREATEST_ANGLE: f64 = (1 << 23) as f64;

pub fn negate(number: Value) -> Result<Value> {
    match number.as_int() {
        Some(integer) => Ok(Value::of_int(integer.wrapping_neg())),
        _ => Ok(Value::of_real(0.0 - number.real()?)),
    }
}

pub fn floor(number: Value) -> Result<Value> {
    match number.as_int() {
        Some(_) => Ok(number),
        None => truncated(libm::floor(number.real()?)).map(Value::of_int),
    }
}

pub fn of_real(number: Value, function: impl Fn(f64) -> f64) -> Result<Value> {
    rounded(function(number.real()?)).map(Value::of_real)
}

pub fn scaled(number: Value, scale: f64) -> Result<Value> {
    let scale = rounded(scale)?;
    of_real(number, |number| number * scale)
}

pub fn root(number: Value) -> Result<Value> {
    require(number.real()? >= 0.0, NEGATIVE_ROOT)?;
    of_real(number, f64::sqrt)
}

/// The sine of an angle plus some quarter turns. The machine takes away whole quarters in two
/// steps, and its rounding shows near the zeros.
pub fn sine(angle: Value, more_quarters: i32) -> Result<f64> {
    const ROUGH_QUARTER: f64 = 1.570_800_781_25;
    const ROUGH_QUARTER_EXCESS: f64 = 4.454_455_110_6e-6;
    let angle = angle.real()?;
    require(angle.abs() < GREATEST_ANGLE, ACCURACY_LOST)?;
    let quarters = libm::round(angle / FRAC_PI_2);
    let rough_rest = rounded(angle - rounded(quarters * ROUGH_QUARTER)?)?;
    let rest = rounded(rough_rest + rounded(quarters * ROUGH_QUARTER_EXCESS)?)?;
    let quarters = quarters as i32 + more_quarters;
    rounded(match quarters & 3 {
        0 => libm::sin(rest),
        1 => libm::cos(rest),
        2 => -libm::sin(rest),
        _ => -libm::cos(rest),
    })
}

pub fn tangent(angle: Value) -> Result<Value> {
    let (sine, cosine) = (sine(angle, 0)?, sine(angle, 1)?);
    divide(Value::of_real(sine), Value::of_real(cosine))
}

pub fn of_ratio(ratio: Value, function: fn(f64) -> f64) -> Result<Value> {
    require(ratio.real()?.abs() <= 1.0, NEGATIVE_ROOT)?;
    of_real(ratio, function)
}

pub fn random(state: &mut State, os: &mut Os, range: Value) -> Result<Value> {
    let range = range.int()?;
    os.meter.spend(Cost::new(1200 * u32::from(range > 1), 20));
    if range < 0 {
        state.random = Random::with_seed(range);
        return Ok(Value::of_int(range));
    }
    if range > 0 {
        state.random.next_integer();
    }
    let fraction = state.random.fraction();
    Ok(if range > 1 {
        Value::of_int((fraction * f64::from(range)) as i32 + 1)
    } else {
        Value::of_real(fraction)
    })
}

/// VAL reads the number at the start of a string.
pub fn value_of_text(state: &mut State, _: &mut Os, text: Value) -> Result<Value> {
    let text = state.stack.take_text(text)?;
    match text.trim_ascii_start() {
        [b'-', digits @ ..] => negate(decimal::parse(digits.trim_ascii_start())?.0),
        [b'+', digits @ ..] | digits => Ok(decimal::parse(digits.trim_ascii_start())?.0),
    }
}
