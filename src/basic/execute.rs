//! The loop that runs ops.

use super::arithmetic::{add, compare, divide, multiply, power, subtract};
use super::faults::{ARGUMENTS, SUBSCRIPT};
use super::op::{Op, Operand, Request};
use super::position::Position;
use super::real::unpack;
use super::state::State;
use super::value::Value;
use crate::os::error::{Result, require};
use crate::os::meter::Cost;
use crate::os::system::Os;

/// Why the loop has stopped.
pub enum Stop {
    /// For the system, the compiler or the next tick.
    Pause,
    /// Before a statement, since as many have been begun as were allowed.
    Limit,
    Request(Request),
}

/// After an error, the position is just past the op that failed.
pub fn execute(ops: &[Op], state: &mut State, os: &mut Os, step_limit: u64) -> Result<Stop> {
    let (mut next, mut latest) = (state.position.0, state.latest);
    let stop = run(ops, state, os, step_limit, &mut next, &mut latest);
    (state.position, state.latest) = (Position(next), latest);
    stop
}

/// Inlined, so that `next` and `latest` stay in registers.
#[inline(always)]
fn run(
    ops: &[Op],
    state: &mut State,
    os: &mut Os,
    step_limit: u64,
    next: &mut u32,
    latest: &mut Value,
) -> Result<Stop> {
    while let Some(op) = ops.get(*next as usize) {
        *next += 1;
        macro_rules! get {
            ($operand:expr) => {
                value_of($operand, *latest, state)
            };
        }
        match op {
            Op::Statement(cost) => {
                if state.steps >= step_limit || !os.meter.has_time() {
                    *next -= 1;
                    return Ok(if os.meter.has_time() {
                        Stop::Limit
                    } else {
                        Stop::Pause
                    });
                }
                state.steps += 1;
                os.meter.spend(*cost);
            }
            Op::Load(operand) => *latest = get!(operand),
            Op::Push(operand) => {
                let value = get!(operand);
                state.stack.values.push(value);
            }
            Op::Text {
                chunk,
                count,
                so_far,
            } => {
                state
                    .stack
                    .characters
                    .extend_from_slice(&chunk[..usize::from(*count)]);
                *latest = Value::Text(*so_far);
            }
            Op::Fetch(kind, address) => {
                let address = get!(address).address()?;
                *latest = state.memory.fetch(*kind, address, &mut state.stack)?;
                charge_for_copying(*latest, os);
            }
            Op::Store(kind, address, value) => {
                let (address, value) = (get!(address).address()?, get!(value));
                state
                    .memory
                    .store(*kind, address, value, &mut state.stack)?;
                charge_for_copying(value, os);
                if state.memory.stale.is_some() {
                    break;
                }
            }
            Op::Index {
                first,
                count,
                kind,
                subscript,
            } => {
                let subscript = get!(subscript).int()?;
                require((subscript as u32) < u32::from(*count), SUBSCRIPT)?;
                *latest = Value::Int(i32::from(*first) + subscript * i32::from(kind.size()));
            }
            Op::Add(left, right) => *latest = add(get!(left), get!(right))?,
            Op::Subtract(left, right) => *latest = subtract(get!(left), get!(right))?,
            Op::Multiply(left, right) => *latest = multiply(get!(left), get!(right))?,
            Op::Divide(left, right) => *latest = divide(get!(left), get!(right))?,
            Op::Power(left, right) => *latest = power(get!(left), get!(right), &mut os.meter)?,
            Op::And(left, right) => *latest = Value::Int(get!(left).int()? & get!(right).int()?),
            Op::Or(left, right) => *latest = Value::Int(get!(left).int()? | get!(right).int()?),
            Op::Compare(relation, left, right) => {
                *latest = Value::truth(compare(
                    get!(left),
                    get!(right),
                    *relation,
                    &mut state.stack,
                )?);
            }
            Op::Operator(operator, left, right) => *latest = operator(get!(left), get!(right))?,
            Op::Function(function) => *latest = function(state, os, *latest)?,
            Op::Action(action) => {
                state.position = Position(*next);
                action(state, os, *latest)?;
                *next = state.position.0;
                break;
            }
            Op::Jump(target) => *next = target.0,
            Op::JumpUnless(condition, target) => {
                if get!(condition).int()? == 0 {
                    *next = target.0;
                }
            }
            Op::Case { number, length } => {
                if latest.byte()? != *number {
                    *next += u32::from(*length);
                }
            }
            Op::For { kind, step } => {
                let (step, limit, variable) =
                    (get!(step), state.stack.pop(), state.stack.pop().address()?);
                state
                    .loops
                    .begin_for(*kind, variable, limit, step, Position(*next))?;
            }
            Op::MatchFor(variable) => {
                let variable = get!(variable).address()?;
                state.loops.match_for(variable)?;
            }
            Op::Next => {
                *next = state
                    .loops
                    .next(&mut state.memory, &mut os.meter)?
                    .map_or(*next, |body| body.0)
            }
            Op::Repeat => state.loops.begin_repeat(Position(*next))?,
            Op::Until(condition) => {
                let is_over = get!(condition).int()? != 0;
                *next = state.loops.until(is_over)?.map_or(*next, |body| body.0);
            }
            Op::Gosub(sequel) => state.loops.begin_gosub(*sequel)?,
            Op::Return => *next = state.loops.end_gosub()?.0,
            Op::Parameter(kind, address, value) => {
                let (address, value) = (get!(address).address()?, get!(value));
                require(kind.is_text() == matches!(value, Value::Text(_)), ARGUMENTS)?;
                state.calls.save(*kind, address, &mut state.memory)?;
                state
                    .memory
                    .store(*kind, address, value, &mut state.stack)?;
            }
            Op::Local(kind, address) => {
                let address = get!(address).address()?;
                state.calls.save(*kind, address, &mut state.memory)?;
                let nothing = if kind.is_text() {
                    Value::Text(0)
                } else {
                    Value::Int(0)
                };
                state
                    .memory
                    .store(*kind, address, nothing, &mut state.stack)?;
            }
            Op::Call(call, body) => {
                state.calls.enter(
                    *call,
                    Position(*next),
                    state.stack.characters.len(),
                    &mut state.memory,
                )?;
                *next = body.0;
            }
            Op::EndProcedure => *next = state.calls.leave(false, &mut state.memory)?.0,
            Op::RequireFunction => state.calls.require_open(true)?,
            Op::EndFunction(result) => {
                *latest = get!(result);
                *next = state.calls.leave(true, &mut state.memory)?.0;
            }
            Op::Request(request) => return Ok(Stop::Request(*request)),
            Op::Fail(fault) => return Err((*fault).into()),
        }
    }
    Ok(Stop::Pause)
}

#[inline(always)]
fn charge_for_copying(value: Value, os: &mut Os) {
    if let Value::Text(length) = value {
        os.meter.spend(Cost::new(50 + 12 * u32::from(length), 0));
    }
}

#[inline(always)]
fn value_of(operand: &Operand, latest: Value, state: &mut State) -> Value {
    match *operand {
        Operand::Latest => latest,
        Operand::Popped => state.stack.pop(),
        Operand::Int(integer) => Value::Int(integer),
        Operand::Real(packed) => Value::Real(unpack(packed)),
        Operand::IntAt(address) => Value::Int(state.memory.int(address)),
        Operand::RealAt(address) => Value::Real(state.memory.real(address)),
    }
}
