//! Tests of whole programs. Every puzzle in the registry inherits those in `runs` and `screens`.

mod demo;
mod keeping;
mod magazine;
mod pasting;
mod runs;
mod screens;
mod support;
