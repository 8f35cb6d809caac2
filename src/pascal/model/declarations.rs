//! A program's variables and routines, and where in memory each variable lives.
//!
//! A call's *frame* has its simple variables in numbered *registers*, and its other variables just below those.
//! The main program's frame is at address 0, and its other variables come after its registers.

use super::types::{Signature, TypeId, Types};
use crate::pascal::source::Span;
use std::collections::BTreeSet;
use std::rc::Rc;

pub type Register = u8;
pub type VariableId = usize;
pub type RoutineId = usize;

pub const REGISTERS: u32 = 256;
/// A frame needs this many cells from its address, since a call clears a few beyond its last argument.
pub const CLEARING_ROOM: u32 = REGISTERS + 16;
/// Every frame starts with these: where to return to, the number 0, the frame's own address, and a result.
pub const LINK: Register = 0;
pub const ZERO: Register = 1;
pub const FRAME: Register = 2;
pub const RESULT: Register = 3;
pub const FIRST_PARAMETER: Register = 4;
/// The registers above these are left for working out expressions.
const REGISTERS_FOR_VARIABLES: Register = 128;
/// The most cells that the variables of the main program and of all open calls may take together.
pub const MOST_CELLS: u32 = 12_000_000;
pub const MAIN: RoutineId = 0;
pub const INPUT: VariableId = 0;
pub const OUTPUT: VariableId = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Register(Register),
    /// At this offset from the frame's address.
    Data(i32),
    /// At the address that is in this register.
    Reference(Register),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Declared,
    Parameter,
    ConstParameter,
    Result,
    /// Turbo Pascal's typed constant, which is a variable that lasts for the whole run.
    TypedConstant,
    /// `input`, `output`, and the starting values of local variables.
    Hidden,
}

pub struct Variable {
    pub name: String,
    pub type_id: TypeId,
    pub owner: RoutineId,
    pub home: Home,
    pub role: Role,
}

pub struct Routine {
    pub name: String,
    /// Its name where it is declared, and the END of its block.
    pub heading: Span,
    pub ending: Span,
    /// The routine that it is declared in. The main program is its own.
    pub parent: RoutineId,
    pub signature: Rc<Signature>,
    /// Its parameters come first.
    pub variables: Vec<VariableId>,
    pub result: Option<VariableId>,
    pub registers: Register,
    pub data_cells: u32,
}

impl Routine {
    pub fn new(name: String, heading: Span, parent: RoutineId, signature: Signature) -> Self {
        let arguments = signature.parameters.len() + usize::from(parent != MAIN);
        Self {
            name,
            heading,
            ending: heading,
            parent,
            signature: signature.into(),
            variables: Vec::new(),
            result: None,
            registers: FIRST_PARAMETER + arguments as Register,
            data_cells: 0,
        }
    }

    /// A routine inside another is given that one's frame, as an argument after its own.
    pub fn outer_frame(&self) -> Option<Register> {
        let parameters = self.signature.parameters.len() as Register;
        (self.parent != MAIN).then_some(FIRST_PARAMETER + parameters)
    }
}

/// A variable that the text uses in a subscript.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SubscriptUse {
    pub routine: RoutineId,
    pub dimension: usize,
    pub variable: VariableId,
    /// The array's type, and the variable that it is part of, unless that is reached through another.
    pub array: (u32, Option<VariableId>),
    /// Whether the variable is the whole subscript, give or take a constant.
    pub is_nearly_all: bool,
}

#[derive(Default)]
pub struct Model {
    pub types: Types,
    pub variables: Vec<Variable>,
    pub routines: Vec<Routine>,
    /// The address and the contents of each cell that has a value when the program starts.
    pub starting_cells: Vec<(i32, i64)>,
    pub subscript_uses: BTreeSet<SubscriptUse>,
    pub label_count: usize,
}

impl Model {
    /// The addresses of the standard files.
    pub const INPUT_ADDRESS: i32 = REGISTERS as i32;
    pub const OUTPUT_ADDRESS: i32 = Self::INPUT_ADDRESS + 2;

    /// Sets aside cells in a routine's frame, and returns their offset. The caller must check the total.
    pub fn reserve(&mut self, owner: RoutineId, cells: u32) -> i32 {
        let used = &mut self.routines[owner].data_cells;
        let before = std::mem::replace(used, (*used + cells).min(2 * MOST_CELLS));
        match owner {
            MAIN => (REGISTERS + before) as i32,
            _ => -(*used as i32),
        }
    }

    pub fn new_home(&mut self, owner: RoutineId, type_id: TypeId) -> Home {
        let registers = &mut self.routines[owner].registers;
        if self.types.is_simple(type_id) && *registers < REGISTERS_FOR_VARIABLES {
            *registers += 1;
            return Home::Register(*registers - 1);
        }
        Home::Data(self.reserve(owner, self.types[type_id].cells))
    }
}
