//! The functions of strings. A count or a position is taken from its lowest byte.

use crate::basic::values::{Value, ValueStack};
use crate::basic::vm::State;
use crate::os::{Os, Result};

/// Reads the quoted string at the start of some text. Returns it, and how many bytes of the text it takes.
pub fn quoted(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let (mut string, mut rest) = (Vec::new(), text.strip_prefix(b"\"")?);
    loop {
        rest = match rest {
            [b'"', after @ ..] if !after.starts_with(b"\"") => {
                return Some((string, text.len() - after.len()));
            }
            // A doubled quote stands for one.
            [b'"', byte, after @ ..] | [byte, after @ ..] => {
                string.push(*byte);
                after
            }
            [] => return None,
        }
    }
}

pub fn length(state: &mut State, _: &mut Os, text: Value) -> Result<Value> {
    state.stack.characters.truncate(state.stack.start_of(text)?);
    Ok(Value::of_int(text.length()? as i32))
}

pub fn first_code(state: &mut State, _: &mut Os, text: Value) -> Result<Value> {
    let start = state.stack.start_of(text)?;
    let code = state.stack.characters.drain(start..).next();
    Ok(Value::of_int(code.map_or(-1, i32::from)))
}

/// Cuts the topmost string down to at most `count` characters, starting after the first `skipped`.
fn part(stack: &mut ValueStack, text: Value, skipped: usize, count: usize) -> Result<Value> {
    let (start, skipped) = (stack.start_of(text)?, skipped.min(text.length()?));
    let count = count.min(text.length()? - skipped);
    for at in (start..start + count).take_while(|_| skipped > 0) {
        stack.characters[at] = stack.characters[at + skipped];
    }
    stack.characters.truncate(start + count);
    Value::text_of_length(count)
}

pub fn left(state: &mut State, _: &mut Os, count: Value) -> Result<Value> {
    let (count, text) = (count.byte()?, state.stack.pop());
    part(&mut state.stack, text, 0, count.into())
}

pub fn right(state: &mut State, _: &mut Os, count: Value) -> Result<Value> {
    let (count, text) = (usize::from(count.byte()?), state.stack.pop());
    let skipped = text.length()?.saturating_sub(count);
    part(&mut state.stack, text, skipped, count)
}

pub fn middle(state: &mut State, _: &mut Os, count: Value) -> Result<Value> {
    let (count, first, text) = (count.byte()?, state.stack.pop().byte()?, state.stack.pop());
    let skipped = first.saturating_sub(1);
    if state.watch.is_some() {
        state.note_letters(text, skipped.into(), count.into());
    }
    part(&mut state.stack, text, skipped.into(), count.into())
}

pub fn find(state: &mut State, _: &mut Os, first: Value) -> Result<Value> {
    let stack = &mut state.stack;
    let skipped = usize::from(first.byte()?.saturating_sub(1));
    let (wanted, text) = (stack.pop().length()?, stack.pop().length()?);
    let start = stack.characters.len() - text - wanted;
    let (text, wanted) = stack.characters[start..].split_at(text);
    let found = (skipped..(text.len() + 1).saturating_sub(wanted.len()))
        .find(|&at| wanted.iter().zip(&text[at..]).all(|(a, b)| a == b));
    stack.characters.truncate(start);
    Ok(Value::of_int(found.map_or(0, |at| at as i32 + 1)))
}

pub fn repeat(state: &mut State, _: &mut Os, text: Value) -> Result<Value> {
    let (text, count) = (state.stack.take_text(text)?, state.stack.pop().byte()?);
    Value::text_of_length(text.len() * usize::from(count))?;
    state.stack.new_text(&text.repeat(count.into()))
}
