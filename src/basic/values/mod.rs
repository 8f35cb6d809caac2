//! BASIC's integers, reals and strings, and arithmetic that rounds as the real machine's does.

pub mod arithmetic;
pub mod decimal;
mod random;
mod real;
mod value;

pub use random::Random;
pub use real::{pack, rounded, truncated, unpack};
pub use value::{TEXT_CHUNK, Value, ValueStack, ValueType};
