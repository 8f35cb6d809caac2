//! BASIC's integers, reals and strings, and arithmetic that rounds as the real machine's does.

pub mod arithmetic;
pub mod decimal;
pub mod random;
pub mod real;
pub mod value;
