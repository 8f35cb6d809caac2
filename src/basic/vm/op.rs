//! What statements are compiled to. An op leaves its result as the latest value.

use super::calls::CallSite;
use super::memory::StorageType;
use super::position::CodePosition;
use super::state::State;
use crate::basic::values::arithmetic::Relation;
use crate::basic::values::{TEXT_CHUNK, Value};
use crate::os::{Cost, Fault, Os, Result};

/// It is given its last argument, and pops any others.
pub type Routine<T> = fn(&mut State, &mut Os, Value) -> Result<T>;

/// Constants and plain variables need no op of their own.
/// With only three cases, telling them apart takes no jump through a table.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum Operand {
    Worked { is_popped: bool },
    Constant(Value),
    Variable { is_real: bool, address: u16 },
}

impl Operand {
    pub const LATEST: Self = Self::Worked { is_popped: false };
    pub const POPPED: Self = Self::Worked { is_popped: true };

    pub const fn int(integer: i32) -> Self {
        Self::Constant(Value::of_int(integer))
    }

    /// If it is a constant integer.
    pub fn known_int(self) -> Option<i32> {
        match self {
            Self::Constant(value) => value.as_int(),
            _ => None,
        }
    }
}

/// An array of one dimension.
#[derive(Clone, Copy)]
pub struct Vector {
    pub first: u16,
    pub count: u16,
    pub kind: StorageType,
}

/// What the loop cannot do, since it changes the code.
#[derive(Clone, Copy)]
pub enum ControlRequest {
    End,
    Run,
    /// Forget the variables, and go on from an address.
    Clear(u16),
    /// Work out the expression that is the latest value.
    Evaluate,
    /// Work out the expression that READ has come to.
    EvaluateData,
    /// The expression whose code starts at `first` has been worked out.
    Resume {
        first: u32,
        sequel: CodePosition,
    },
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Op {
    /// The only place where a program is stopped for time.
    Statement(Cost),
    Load(Operand),
    Push(Operand),
    /// Part of a string, which has `so_far` characters with it.
    Text {
        chunk: [u8; TEXT_CHUNK],
        count: u8,
        so_far: u8,
    },
    /// From an address.
    Fetch(StorageType, Operand),
    /// At an address.
    Store(StorageType, Operand, Operand),
    /// These three are the common cases of those two.
    FetchText(u16),
    StoreInt(u16, Operand),
    StoreReal(u16, Operand),
    /// The address of an element.
    Index(Vector, Operand),
    /// The value of a numeric element.
    Element(Vector, Operand),
    Add(Operand, Operand),
    Subtract(Operand, Operand),
    Multiply(Operand, Operand),
    Divide(Operand, Operand),
    Power(Operand, Operand),
    And(Operand, Operand),
    Or(Operand, Operand),
    Compare(Relation, Operand, Operand),
    /// One of the rarer.
    Operator(fn(Value, Value) -> Result<Value>, Operand, Operand),
    Function(Routine<Value>),
    /// The same, given its last argument as an operand.
    FunctionOf(Routine<Value>, Operand),
    /// The system does what this asks of it before the next op.
    Action(Routine<()>),
    Jump(CodePosition),
    JumpUnless(Operand, CodePosition),
    /// Passes over some ops, unless the latest value's lowest byte is this number.
    Case {
        number: u8,
        length: u16,
    },
    /// Pops the limit and the variable's address.
    For {
        kind: StorageType,
        step: Operand,
    },
    MatchFor(Operand),
    Next,
    Repeat,
    Until(Operand),
    /// Notes where RETURN is to go.
    Gosub(CodePosition),
    Return,
    /// Saves what is at an address, and stores there.
    Parameter(StorageType, Operand, Operand),

    Local(StorageType, Operand),
    Call(CallSite, CodePosition),
    EndProcedure,
    RequireFunction,
    EndFunction(Operand),
    Request(ControlRequest),
    Fail(&'static Fault),
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut CodePosition> {
        match self {
            Self::Jump(target)
            | Self::JumpUnless(_, target)
            | Self::Gosub(target)
            | Self::Call(_, target) => Some(target),
            _ => None,
        }
    }
}
