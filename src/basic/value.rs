//! Values, and the stack on which they wait.

use super::faults::{STRING_TOO_LONG, TYPE_MISMATCH};
use super::real::truncated;
use crate::os::error::Result;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Value {
    Int(i32),
    Real(f64),
    /// Its length. Its characters are on the stack.
    Text(u8),
}

impl Value {
    #[inline(always)]
    pub fn truth(holds: bool) -> Self {
        Self::Int(-i32::from(holds))
    }

    #[inline(always)]
    pub fn int(self) -> Result<i32> {
        match self {
            Self::Int(integer) => Ok(integer),
            Self::Real(real) => truncated(real),
            Self::Text(_) => Err(TYPE_MISMATCH.into()),
        }
    }

    /// Its lowest eight bits.
    pub fn byte(self) -> Result<u8> {
        Ok(self.int()? as u8)
    }

    /// Its lowest sixteen bits.
    #[inline(always)]
    pub fn address(self) -> Result<u16> {
        Ok(self.int()? as u16)
    }

    #[inline(always)]
    pub fn real(self) -> Result<f64> {
        match self {
            Self::Int(integer) => Ok(integer.into()),
            Self::Real(real) => Ok(real),
            Self::Text(_) => Err(TYPE_MISMATCH.into()),
        }
    }

    #[inline(always)]
    pub fn length(self) -> Result<usize> {
        match self {
            Self::Text(length) => Ok(length.into()),
            _ => Err(TYPE_MISMATCH.into()),
        }
    }

    #[inline(always)]
    pub fn text_of_length(length: usize) -> Result<Self> {
        Ok(Self::Text(
            u8::try_from(length).map_err(|_| STRING_TOO_LONG)?,
        ))
    }
}

#[derive(Clone, Default)]
pub struct Stack {
    pub values: Vec<Value>,
    /// Of every string that is being worked on, end to end.
    pub characters: Vec<u8>,
}

impl Stack {
    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.values.pop().expect("the compiler pushes what it pops")
    }

    /// A routine's whole numbers, of which it has been given the last.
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

    /// Where the topmost string starts.
    #[inline(always)]
    pub fn start_of(&self, text: Value) -> Result<usize> {
        Ok(self.characters.len() - text.length()?)
    }

    pub fn take_text(&mut self, text: Value) -> Result<Vec<u8>> {
        Ok(self.characters.split_off(self.start_of(text)?))
    }
}
