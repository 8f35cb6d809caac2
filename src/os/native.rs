//! A file that is run by native code, since there is no 6502.

use super::meter::Cost;

pub trait NativeProgram {
    fn cloned(&self) -> Box<dyn NativeProgram>;

    /// Runs for a moment, and returns any lines printed and the cost. Returns `None` once it has finished.
    fn work(&mut self) -> Option<(String, Cost)>;
}

impl Clone for Box<dyn NativeProgram> {
    fn clone(&self) -> Self {
        self.cloned()
    }
}

/// Finds the native program that stands in for a file, given the file's contents.
pub type Loader = fn(&[u8]) -> Option<Box<dyn NativeProgram>>;
