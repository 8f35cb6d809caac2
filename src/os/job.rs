//! A file that is run by native code, since there is no 6502.

use super::meter::Cost;

pub trait NativeProgram {
    fn cloned(&self) -> Box<dyn NativeProgram>;

    /// Does a little, and gives any lines that it prints. `None` when it is over.
    fn work(&mut self) -> Option<(String, Cost)>;
}

impl Clone for Box<dyn NativeProgram> {
    fn clone(&self) -> Self {
        self.cloned()
    }
}

/// Finds the job that goes with a file's contents.
pub type Loader = fn(&[u8]) -> Option<Box<dyn NativeProgram>>;
