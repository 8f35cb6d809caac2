//! A position from which the program can go on running.

/// The index of an op or, with the top bit set, an address in the program whose code has yet to be found.
/// So the loop's one check, that it has not run out of ops, also tells it when to call the compiler.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct CodePosition(pub u32);

const IN_TEXT: u32 = 1 << 31;

impl CodePosition {
    pub fn of_text(address: u16) -> Self {
        Self(IN_TEXT | u32::from(address))
    }

    pub fn address(self) -> Option<u16> {
        (self.0 >= IN_TEXT).then_some(self.0 as u16)
    }
}
