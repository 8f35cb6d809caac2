//! Jumps to computed lines, RESTORE, ON ERROR and TRACE.

use crate::basic::faults::NO_SUCH_LINE;
use crate::basic::values::Value;
use crate::basic::vm::{CodePosition, State};
use crate::os::{Cost, Os, Result};

/// The cost of passing one line in the search for a line number.
pub const SEARCHED_LINE: Cost = Cost::new(14, 4);

fn line_address(state: &State, os: &mut Os, number: Value) -> Result<u16> {
    let number = number.address()? & 0x7FFF;
    let searched = state.memory.lines_before(number);
    os.meter.spend(SEARCHED_LINE.times(searched));
    let line = state.memory.line_numbered(number).ok_or(NO_SUCH_LINE)?;
    Ok(line.address as u16)
}

pub fn goto(state: &mut State, os: &mut Os, number: Value) -> Result<()> {
    state.position = CodePosition::of_text(line_address(state, os, number)?);
    Ok(())
}

pub fn restore(state: &mut State, os: &mut Os, number: Value) -> Result<()> {
    state.data_pointer = line_address(state, os, number)?;
    Ok(())
}

pub fn restore_first(state: &mut State, _: &mut Os, _: Value) -> Result<()> {
    state.data_pointer = state.memory.page;
    Ok(())
}

pub fn set_handler(state: &mut State, _: &mut Os, address: Value) -> Result<()> {
    state.error_handler = Some(address.address()?);
    Ok(())
}

pub fn forget_handler(state: &mut State, _: &mut Os, _: Value) -> Result<()> {
    state.error_handler = None;
    Ok(())
}

pub fn report(state: &mut State, os: &mut Os, _: Value) -> Result<()> {
    state.report(os);
    Ok(())
}

pub fn set_trace(state: &mut State, _: &mut Os, limit: Value) -> Result<()> {
    if state.trace_limit.replace(limit.address()?).is_none() {
        state.memory.make_all_stale();
    }
    Ok(())
}

pub fn trace(state: &mut State, os: &mut Os, line: Value) -> Result<()> {
    if Some(line.address()?) < state.trace_limit {
        state.print(os, format!("[{}] ", line.int()?).as_bytes());
    }
    Ok(())
}
