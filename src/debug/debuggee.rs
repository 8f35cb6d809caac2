//! The trait that a language implements so that its programs can be X-rayed.

use super::array::{Array, Element, Indexer};
use super::listing::Listing;
use super::value::InspectedValue;
use super::watch::{Location, Watch};
use crate::os::Os;
use std::ops::Range;

/// Why `Debuggee::run` has returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    /// Nothing more can be done until the next tick.
    Waiting,
    /// The step limit has been reached, and the next statement has not been begun.
    Limit,
    /// A program, or a line typed at the prompt, is about to start.
    Beginning,
    /// What was running has ended, and the prompt is next.
    Ended,
}

pub struct Variable {
    pub name: String,
    pub value: InspectedValue,
}

/// A frame of the call stack, with the values that its own variables have in it.
pub struct OpenCall {
    /// The number by which the language knows the procedure or function.
    pub routine: u32,
    pub parameters: Vec<Variable>,
    pub locals: Vec<Variable>,
}

/// An error that has just happened, in the language's own words.
pub enum ProgramError {
    /// The error ended the program.
    Fatal {
        message: String,
        /// What it means, and what to do about it.
        explanation: Option<&'static str>,
    },
    /// The program's own handler has taken over.
    Trapped(String),
}

/// A language's virtual machine, with its program and the operating system that it runs on.
///
/// A copy must do exactly what the original does, given the same keys at the same ticks. That is how the
/// X-ray goes back in time: it runs an earlier copy forwards.
pub trait Debuggee: Clone + 'static {
    /// The language's name, for the help.
    const LANGUAGE: &str;
    /// What the language calls its routines, such as "PROC or FN".
    const ROUTINES: &str;

    fn os(&self) -> &Os;

    fn os_mut(&mut self) -> &mut Os;

    /// Does what the present tick has time for, or stops once `steps` has reached the limit. Stopping there and
    /// going on must come to exactly the same as not stopping.
    fn run(&mut self, step_limit: u64) -> Halt;

    /// How many statements have been begun since the machine was switched on.
    fn steps(&self) -> u64;

    /// Roughly how many bytes a copy takes, apart from its system and its watch.
    fn footprint(&self) -> usize;

    fn is_running(&self) -> bool;

    /// Whether the last run went into the program, and was not only a line typed at the prompt.
    fn has_entered_program(&self) -> bool;

    /// The program as it is stored, or `None` if there is none or it is damaged.
    fn program(&self) -> Option<&[u8]>;

    /// The line of the present statement, and up to `radius` lines on each side. The present statement is
    /// the one that is next, or is waiting, or failed, or was the last.
    fn listing(&self, radius: usize) -> Listing;

    /// The number of the present statement's line, or `None` for a line typed at the prompt.
    fn line_number(&self) -> Option<u32>;

    /// The call stack, outermost first.
    fn open_calls(&self) -> Vec<OpenCall>;

    /// The variables that belong to no open call, oldest first.
    fn globals(&self) -> Vec<Variable>;

    /// The variable or the element that is at a location now.
    fn variable_at(&self, location: Location) -> Variable;

    /// The arrays that exist now, in order of their numbers.
    fn arrays(&self) -> Vec<Array>;

    fn element(&self, array: &Array, element: Element) -> InspectedValue;

    fn indexers(&self, array: &Array) -> Vec<Indexer>;

    /// The part of the listing between two positions on one line.
    fn source_text(&self, positions: Range<u32>) -> String;

    fn routine_name(&self, routine: u32) -> String;

    /// A routine's name, less anything that only says what sort of routine it is.
    fn bare_name(name: &str) -> &str;

    /// A value as the language would write it.
    fn show(value: &InspectedValue) -> String;

    /// The error that ended the run, or that was trapped in the last step.
    fn error(&self) -> Option<ProgramError>;

    /// While there is a watch here, the language must tell it of all that the program does. Only the X-ray's
    /// copies have one, and a program that is not being watched must pay nothing for it.
    fn watch_mut(&mut self) -> &mut Option<Box<Watch>>;

    fn watch(&self) -> Option<&Watch>;
}
