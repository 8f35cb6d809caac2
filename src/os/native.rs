//! A file that is run by native code, since there is no 6502.

use super::meter::Cost;
use dyn_clone::{DynClone, clone_trait_object};

pub trait NativeProgram: DynClone {
    /// Does a little of the work, and returns any lines printed and the cost, or `None` once it has finished.
    fn step(&mut self) -> Option<(String, Cost)>;
}

clone_trait_object!(NativeProgram);

/// Finds the native program that stands in for a file, given the file's contents.
pub type Loader = fn(&[u8]) -> Option<Box<dyn NativeProgram>>;
