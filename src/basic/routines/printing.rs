//! PRINT's fields, and STR$.

use crate::basic::values::decimal::Format;
use crate::basic::values::{Value, ValueType};
use crate::basic::vm::State;
use crate::os::{Cost, Os, Result};

const NUMBER: Cost = Cost::new(5500, 300);

fn digits(os: &mut Os, number: Value, is_hexadecimal: bool, format: Format) -> Result<String> {
    if is_hexadecimal {
        return Ok(format!("{:X}", number.int()?));
    }
    os.meter.spend(NUMBER);
    Ok(format.show(number.real()?))
}

fn field_width(state: &State) -> usize {
    usize::from(state.format() as u8)
}

pub fn print<const IS_HEXADECIMAL: bool, const IS_PADDED: bool>(
    state: &mut State,
    os: &mut Os,
    value: Value,
) -> Result<()> {
    let text = if value.kind == ValueType::Text {
        state.stack.take_text(value)?
    } else {
        let width = if IS_PADDED { field_width(state) } else { 0 };
        let digits = digits(os, value, IS_HEXADECIMAL, Format::new(state.format()))?;
        format!("{digits:>width$}").into()
    };
    state.print(os, &text);
    Ok(())
}

/// STR$ follows `@%` only if its top byte is set.
pub fn text_of<const IS_HEXADECIMAL: bool>(
    state: &mut State,
    os: &mut Os,
    number: Value,
) -> Result<Value> {
    let format = match state.format() >> 24 {
        0 => Format::FULL,
        _ => Format::new(state.format()),
    };
    let digits = digits(os, number, IS_HEXADECIMAL, format)?;
    state.stack.new_text(digits.as_bytes())
}

pub fn next_field(state: &mut State, os: &mut Os, _: Value) -> Result<()> {
    let column = usize::from(state.column);
    let next = column.checked_next_multiple_of(field_width(state));
    state.print_spaces(os, next.map_or(0, |next| next - column));
    Ok(())
}

pub fn new_line(state: &mut State, os: &mut Os, _: Value) -> Result<()> {
    state.new_line(os);
    Ok(())
}

pub fn spaces(state: &mut State, os: &mut Os, count: Value) -> Result<()> {
    state.print_spaces(os, count.byte()?.into());
    Ok(())
}

pub fn tab(state: &mut State, os: &mut Os, column: Value) -> Result<()> {
    let column = column.byte()?;
    if column < state.column {
        state.new_line(os);
    }
    state.print_spaces(os, (column - state.column).into());
    Ok(())
}

pub fn set_width(state: &mut State, _: &mut Os, width: Value) -> Result<()> {
    state.width = width.byte()?;
    Ok(())
}
