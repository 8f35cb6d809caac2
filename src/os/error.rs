//! Errors, as ERR and REPORT give them.

use crate::beeb::font::{character_of, code_of};

/// An error's number and its fixed message.
#[derive(Debug, PartialEq)]
pub struct Fault(pub u8, pub &'static str);

/// An error's number and its message in the machine's character codes. It is boxed to keep results small.
#[derive(Clone, Debug)]
pub struct Error(Box<(u8, Vec<u8>)>);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Converts the message to printable codes, so nothing in it can act as a VDU command.
    pub fn new(number: u8, message: &str) -> Self {
        Self(Box::new((number, message.chars().map(code_of).collect())))
    }

    pub fn number(&self) -> u8 {
        self.0.0
    }

    pub fn message(&self) -> &[u8] {
        &self.0.1
    }

    pub fn is(&self, fault: &Fault) -> bool {
        (self.number(), self.message()) == (fault.0, fault.1.as_bytes())
    }

    /// Whether it is one of our "No machine code" errors. A real machine never gives these, so they may be word-wrapped.
    pub fn is_about_the_6502(&self) -> bool {
        self.message().starts_with(b"No machine code")
    }

    /// Whether ON ERROR is unable to trap this error.
    pub fn is_fatal(&self) -> bool {
        self.number() == 0
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let characters = self.message().iter().copied().map(character_of);
        formatter.write_str(&String::from_iter(characters))
    }
}

impl From<&'static Fault> for Error {
    #[cold]
    fn from(fault: &'static Fault) -> Self {
        Self::new(fault.0, fault.1)
    }
}

#[inline]
pub fn require(condition: bool, fault: &'static Fault) -> Result<()> {
    if condition { Ok(()) } else { Err(fault.into()) }
}

pub const ESCAPE: &Fault = &Fault(17, "Escape");
pub const NO_MACHINE_CODE: &Fault = &Fault(0, "No machine code: there is no 6502");
pub const NEEDS_CHAIN: &Fault = &Fault(0, "No machine code: use CHAIN for BASIC");
pub const CATALOGUE_FULL: &Fault = &Fault(190, "Cat full");
pub const TOO_MANY_OPEN: &Fault = &Fault(192, "Too many open");
pub const READ_ONLY: &Fault = &Fault(193, "Read only");
pub const OPEN: &Fault = &Fault(194, "Open");
pub const LOCKED: &Fault = &Fault(195, "Locked");
pub const EXISTS: &Fault = &Fault(196, "Exists");
pub const ALREADY_EXISTS: &Fault = &Fault(196, "Already exists");
pub const DISC_FULL: &Fault = &Fault(198, "Disc full");
/// The error number for any failure of the host's folder.
pub const DISC_FAULT: u8 = 199;
pub const DISC_READ_ONLY: &Fault = &Fault(201, "Disc read only");
pub const BAD_NAME: &Fault = &Fault(204, "Bad name");
pub const BAD_DRIVE: &Fault = &Fault(205, "Bad drive");
pub const BAD_DIRECTORY: &Fault = &Fault(206, "Bad dir");
pub const BAD_ATTRIBUTE: &Fault = &Fault(207, "Bad attribute");
pub const NOT_FOUND: &Fault = &Fault(214, "Not found");
pub const ACCESS_SYNTAX: &Fault = &Fault(220, "Syntax: ACCESS <afsp> (L)");
pub const CHANNEL: &Fault = &Fault(222, "Channel");
pub const END_OF_FILE: &Fault = &Fault(223, "EOF");
pub const BAD_KEY: &Fault = &Fault(251, "Bad key");
pub const BAD_ADDRESS: &Fault = &Fault(252, "Bad address");
pub const BAD_STRING: &Fault = &Fault(253, "Bad string");
pub const BAD_COMMAND: &Fault = &Fault(254, "Bad command");
