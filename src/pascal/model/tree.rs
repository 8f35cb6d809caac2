//! Expressions and statements, with every name looked up, and every conversion and check written in.

use super::service::Service;
use super::types::{Guard, INTEGER, Interval, TypeId};
use crate::pascal::source::Span;
use std::rc::Rc;

/// A set has 32 members to a cell, so that the cell's top half can say that it was never set.
pub const SET_CELLS: usize = 8;
pub type Members = [u32; SET_CELLS];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// `/` for reals, and DIV for integers.
    Divide,
    Modulo,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

impl Operator {
    /// Its result for two integers, unless that is an error.
    #[inline(always)]
    pub fn apply(self, left: i32, right: i32) -> Option<i32> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Modulo => (right > 0).then(|| left.rem_euclid(right)),
            Self::And => Some(left & right),
            Self::Or => Some(left | right),
            Self::Xor => Some(left ^ right),
            Self::ShiftLeft => Some(left.wrapping_shl(right as u32)),
            Self::ShiftRight => Some((left as u32).wrapping_shr(right as u32) as i32),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Unary {
    Abs,
    Square,
    SquareRoot,
    ToReal,
    Trunc,
    Round,
    Upcase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// The relation that holds when the two sides change places.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            symmetrical => symmetrical,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Callee {
    Routine(usize),
    /// The variable that is a procedure or function parameter.
    Parameter(usize),
}

/// What an expression does with its operands.
#[derive(Clone)]
pub enum Node {
    /// A constant of an ordinal type, or NIL.
    Ordinal(i32),
    Real(f64),
    Text(Rc<[u8]>),
    Set(Members),

    Variable(usize),
    /// The variable whose address an enclosing `Action::Hold` has worked out, by that one's number.
    Held {
        number: usize,
        /// The variable that it is a part of, which may be one that cannot be changed.
        whole: Option<usize>,
    },
    /// The part of its operand that starts at this offset.
    Part {
        offset: u32,
        is_tag: bool,
        guards: Rc<[Guard]>,
    },
    /// Its operands are an array or a string, and a subscript.
    Element,
    Target,
    /// The buffer variable of a file.
    Buffer,

    /// The address of a variable, for a VAR parameter.
    Address,
    /// A routine, as an argument.
    Closure(usize),
    /// Its operand as another type with the same cells.
    Retyped,
    /// Its operand, which must be one of these values.
    Checked(Interval),
    Unary(Unary),
    Binary(Operator),
    Compare(Relation),
    /// These three are on Booleans. The second operand is worked out only if it matters.
    Not,
    Both,
    Either,
    /// Its operands are a value and a set.
    IsMember,
    /// Its operands are a constant set, and then further members, each of which may be a `Range`.
    SetOf,
    Range,
    Call(Callee),
    Service(Service),
}

impl Node {
    /// Some cells of a value, which are no field of a record.
    pub fn cells_from(offset: u32) -> Self {
        Self::Part {
            offset,
            is_tag: false,
            guards: [].into(),
        }
    }
}

#[derive(Clone)]
pub struct Expression {
    pub node: Node,
    pub operands: Vec<Expression>,
    pub type_id: TypeId,
    pub span: Span,
    /// How many expressions deep it is.
    pub height: usize,
}

impl Expression {
    pub fn new(node: Node, operands: Vec<Self>, type_id: TypeId, span: Span) -> Self {
        let heights = operands.iter().map(|operand| operand.height + 1);
        Self {
            height: heights.max().unwrap_or(0),
            node,
            operands,
            type_id,
            span,
        }
    }

    pub fn leaf(node: Node, type_id: TypeId, span: Span) -> Self {
        Self::new(node, Vec::new(), type_id, span)
    }

    pub fn integer(value: i32, span: Span) -> Self {
        Self::leaf(Node::Ordinal(value), INTEGER, span)
    }

    /// Makes this the one operand of another expression.
    pub fn inside(self, node: Node, type_id: TypeId) -> Self {
        let span = self.span;
        Self::new(node, vec![self], type_id, span)
    }

    pub fn ordinal(&self) -> Option<i32> {
        match self.node {
            Node::Ordinal(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_constant(&self) -> bool {
        matches!(
            self.node,
            Node::Ordinal(_) | Node::Real(_) | Node::Text(_) | Node::Set(_)
        )
    }

    pub fn is_a_sum(&self) -> bool {
        matches!(self.node, Node::Binary(Operator::Add | Operator::Subtract))
    }

    /// Whether it can be assigned to.
    pub fn is_variable(&self) -> bool {
        match self.node {
            Node::Variable(_) | Node::Held { .. } | Node::Target | Node::Buffer => true,
            Node::Part { .. } | Node::Element => self.operands[0].is_variable(),
            _ => false,
        }
    }

    /// The variable that it is, or is a part of.
    pub fn whole_variable(&self) -> Option<usize> {
        match self.node {
            Node::Variable(id) => Some(id),
            Node::Held { whole, .. } => whole,
            Node::Part { .. } | Node::Element => self.operands[0].whole_variable(),
            _ => None,
        }
    }

    /// Whether both are the same variable, and finding it has no effects.
    pub fn is_same_variable(&self, other: &Self) -> bool {
        let is_alike = match (&self.node, &other.node) {
            (Node::Variable(one), Node::Variable(other))
            | (Node::Held { number: one, .. }, Node::Held { number: other, .. }) => one == other,
            (Node::Ordinal(one), Node::Ordinal(other)) => one == other,
            (Node::Part { offset, .. }, Node::Part { offset: other, .. }) => offset == other,
            (Node::Element, Node::Element) | (Node::Target, Node::Target) => true,
            _ => false,
        };
        let mut pairs = self.operands.iter().zip(&other.operands);
        is_alike && pairs.all(|(one, other)| one.is_same_variable(other))
    }
}

#[derive(Clone)]
pub enum Action {
    /// The target, and a value that has been made to suit it.
    Assign(Expression, Expression),
    /// Puts one value in every cell of a variable.
    Fill(Expression, i32),
    /// A call or a service, for its effects.
    Perform(Expression),
    Sequence(Vec<Statement>),
    /// Each test of a chain of ELSE IFs, with what follows its THEN; and what follows the last ELSE.
    If(Vec<(Expression, Statement)>, Option<Box<Statement>>),
    Case {
        selector: Expression,
        arms: Vec<(Vec<Interval>, Statement)>,
        otherwise: Option<Box<Statement>>,
    },
    While(Expression, Box<Statement>),
    Repeat(Box<Statement>, Expression),
    For {
        variable: Box<Expression>,
        first: Box<Expression>,
        last: Box<Expression>,
        is_rising: bool,
        body: Box<Statement>,
    },
    /// Finds a variable once, so that `Node::Held` with this number can stand for it, as in a WITH.
    Hold(usize, Expression, Box<Statement>),
    /// Labels are numbered through the whole program.
    Labelled(usize, Box<Statement>),
    Goto {
        label: usize,
        routine: usize,
    },
    Break,
    Continue,
    Exit,
}

#[derive(Clone)]
pub struct Statement {
    pub action: Action,
    /// The text that the X-ray marks, if the statement starts with a step of its own.
    pub step: Option<Span>,
}

impl From<Action> for Statement {
    fn from(action: Action) -> Self {
        Self { action, step: None }
    }
}
