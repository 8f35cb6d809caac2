//! The operators.

use super::real::rounded;
use super::value::{Value, ValueStack, ValueType};
use crate::basic::faults::{DIVISION_BY_ZERO, EXP_RANGE, LOG_RANGE};
use crate::os::{Cost, Meter, Result, require};
use std::cmp::Ordering;

/// Which of less, equal and greater make a comparison true.
#[derive(Clone, Copy)]
pub struct Relation(u8);

impl Relation {
    pub fn new([less, equal, greater]: [bool; 3]) -> Self {
        Self(u8::from(less) | u8::from(equal) << 1 | u8::from(greater) << 2)
    }
}

#[inline(always)]
pub fn add(left: Value, right: Value) -> Result<Value> {
    match (left.as_int(), right.as_int()) {
        (Some(left), Some(right)) => Ok(Value::of_int(left.wrapping_add(right))),
        // The two strings' characters are already side by side on the stack.
        _ if left.kind == ValueType::Text => {
            Value::text_of_length(left.length()? + right.length()?)
        }
        _ => Ok(Value::of_real(rounded(left.real()? + right.real()?)?)),
    }
}

#[inline(always)]
pub fn subtract(left: Value, right: Value) -> Result<Value> {
    match (left.as_int(), right.as_int()) {
        (Some(left), Some(right)) => Ok(Value::of_int(left.wrapping_sub(right))),
        _ => Ok(Value::of_real(rounded(left.real()? - right.real()?)?)),
    }
}

/// The product is an integer only if both sides are integers that fit in sixteen bits.
#[inline(always)]
pub fn multiply(left: Value, right: Value) -> Result<Value> {
    match (left.as_int(), right.as_int()) {
        (Some(left), Some(right))
            if i16::try_from(left).is_ok() && i16::try_from(right).is_ok() =>
        {
            Ok(Value::of_int(left * right))
        }
        _ => Ok(Value::of_real(rounded(left.real()? * right.real()?)?)),
    }
}

#[inline(always)]
pub fn divide(left: Value, right: Value) -> Result<Value> {
    let (left, right) = (left.real()?, right.real()?);
    require(right != 0.0, DIVISION_BY_ZERO)?;
    Ok(Value::of_real(rounded(left / right)?))
}

pub fn quotient(left: Value, right: Value) -> Result<Value> {
    Ok(Value::of_int(dividend(left)? / divisor(right)?))
}

pub fn remainder(left: Value, right: Value) -> Result<Value> {
    Ok(Value::of_int(dividend(left)? % divisor(right)?))
}

/// The machine treats the most negative integer, which cannot be negated, as 0.
fn dividend(value: Value) -> Result<i32> {
    let integer = value.int()?;
    Ok(if integer == i32::MIN { 0 } else { integer })
}

fn divisor(value: Value) -> Result<i32> {
    let divisor = value.int()?;
    require(divisor != 0, DIVISION_BY_ZERO)?;
    Ok(divisor)
}

pub fn exclusive_or(left: Value, right: Value) -> Result<Value> {
    Ok(Value::of_int(left.int()? ^ right.int()?))
}

/// A small whole power is multiplied out. Any other goes by logarithms.
pub fn power(left: Value, right: Value, meter: &mut Meter) -> Result<Value> {
    let (base, exponent) = (left.real()?, right.real()?);
    let (whole, fraction) = (exponent.trunc(), exponent.fract());
    meter.spend(if fraction == 0.0 {
        Cost::new(0, 20)
    } else {
        Cost::new(18_000, 40)
    });
    let by_logarithms = |exponent: f64| exponential(rounded(logarithm(base)? * exponent)?);
    if exponent.abs() >= 64.0 {
        return by_logarithms(exponent).map(Value::of_real);
    }
    let factor = if whole < 0.0 {
        divide(Value::of_int(1), left)?.real()?
    } else {
        base
    };
    let product = (0..whole.abs() as u8).try_fold(1.0, |product, _| rounded(product * factor))?;
    if fraction == 0.0 {
        return Ok(Value::of_real(product));
    }
    rounded(product * by_logarithms(fraction)?).map(Value::of_real)
}

pub fn logarithm(number: f64) -> Result<f64> {
    require(number > 0.0, LOG_RANGE)?;
    rounded(libm::log(number))
}

pub fn exponential(number: f64) -> Result<f64> {
    require(number < 89.5, EXP_RANGE)?;
    rounded(libm::exp(number))
}

#[inline(always)]
pub fn compare(
    left: Value,
    right: Value,
    relation: Relation,
    stack: &mut ValueStack,
) -> Result<bool> {
    let order = match (left.as_int(), right.as_int()) {
        (Some(left), Some(right)) => left.cmp(&right),
        _ if left.kind == ValueType::Text => compare_texts(left.length()?, right.length()?, stack),
        _ => {
            let (left, right) = (left.real()?, right.real()?);
            (left > right).cmp(&(left < right))
        }
    };
    Ok(relation.0 >> (order as i8 + 1) & 1 == 1)
}

fn compare_texts(left_length: usize, right_length: usize, stack: &mut ValueStack) -> Ordering {
    let start = stack.characters.len() - left_length - right_length;
    let (left, right) = stack.characters[start..].split_at(left_length);
    let order = left.iter().cmp(right);
    stack.characters.truncate(start);
    order
}
