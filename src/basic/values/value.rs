//! Values, and the stack that holds them while an expression is evaluated.

use super::real::truncated;
use crate::basic::faults::{STRING_TOO_LONG, TYPE_MISMATCH};
use crate::os::{Result, require};

/// A short string is copied as a chunk of this size, which is quicker than copying its exact length.
pub const TEXT_CHUNK: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum ValueType {
    Int,
    Real,
    /// A string. The value holds only its length, and its characters are on the `ValueStack`.
    Text,
}

/// An integer, a real or a string. It is not an enum, because two plain words stay in registers.
#[derive(Clone, Copy, PartialEq)]
pub struct Value {
    pub kind: ValueType,
    bits: u64,
}

impl Value {
    #[inline(always)]
    pub const fn of_int(integer: i32) -> Self {
        Self {
            kind: ValueType::Int,
            bits: integer as u32 as u64,
        }
    }

    #[inline(always)]
    pub fn of_real(real: f64) -> Self {
        Self {
            kind: ValueType::Real,
            bits: real.to_bits(),
        }
    }

    #[inline(always)]
    pub fn of_text(length: u8) -> Self {
        Self {
            kind: ValueType::Text,
            bits: length.into(),
        }
    }

    #[inline(always)]
    pub fn text_of_length(length: usize) -> Result<Self> {
        let length = u8::try_from(length).map_err(|_| STRING_TOO_LONG)?;
        Ok(Self::of_text(length))
    }

    #[inline(always)]
    pub fn truth(holds: bool) -> Self {
        Self::of_int(-i32::from(holds))
    }

    /// The integer, if the value is one. A real is not converted.
    #[inline(always)]
    pub fn as_int(self) -> Option<i32> {
        (self.kind == ValueType::Int).then_some(self.bits as i32)
    }

    /// The length of a string, or 0 for a number.
    #[inline(always)]
    pub fn characters(self) -> usize {
        if self.kind == ValueType::Text {
            usize::from(self.bits as u8)
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn int(self) -> Result<i32> {
        self.as_int().map_or_else(|| truncated(self.real()?), Ok)
    }

    /// The lowest eight bits of the value as an integer.
    #[inline(always)]
    pub fn byte(self) -> Result<u8> {
        Ok(self.int()? as u8)
    }

    /// The lowest sixteen bits of the value as an integer.
    #[inline(always)]
    pub fn address(self) -> Result<u16> {
        Ok(self.int()? as u16)
    }

    #[inline(always)]
    pub fn real(self) -> Result<f64> {
        match self.kind {
            ValueType::Real => Ok(f64::from_bits(self.bits)),
            ValueType::Int => Ok((self.bits as i32).into()),
            ValueType::Text => Err(TYPE_MISMATCH.into()),
        }
    }

    #[inline(always)]
    pub fn length(self) -> Result<usize> {
        require(self.kind == ValueType::Text, TYPE_MISMATCH).map(|()| self.characters())
    }
}

#[derive(Clone, Default)]
pub struct ValueStack {
    pub values: Vec<Value>,
    /// The characters of every string that is being worked on, end to end.
    pub characters: Vec<u8>,
}

impl ValueStack {
    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.values.pop().expect("the compiler pushes what it pops")
    }

    /// A routine's arguments as integers, in order. The last is given, and the others are popped.
    pub fn pop_ints<const COUNT: usize>(&mut self, last: Value) -> Result<[i32; COUNT]> {
        let mut integers = [last.int()?; COUNT];
        for integer in integers.iter_mut().rev().skip(1) {
            *integer = self.pop().int()?;
        }
        Ok(integers)
    }

    #[inline]
    pub fn new_text(&mut self, text: &[u8]) -> Result<Value> {
        self.characters.extend_from_slice(text);
        Value::text_of_length(text.len())
    }

    #[inline(always)]
    pub fn push_short(&mut self, chunk: &[u8; TEXT_CHUNK], count: usize) {
        let end = self.characters.len() + count;
        self.characters.extend_from_slice(chunk);
        self.characters.truncate(end);
    }

    /// The index in `characters` at which `text`, the topmost string, starts.
    #[inline(always)]
    pub fn start_of(&self, text: Value) -> Result<usize> {
        Ok(self.characters.len() - text.length()?)
    }

    pub fn take_text(&mut self, text: Value) -> Result<Vec<u8>> {
        Ok(self.characters.split_off(self.start_of(text)?))
    }
}
