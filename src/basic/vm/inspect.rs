//! A stopped program's variables and calls, as people read them.

use super::calls::CallStack;
use super::memory::{Memory, StorageType};
use crate::basic::source::{is_in_name, keyword};
use crate::basic::values::decimal::Format;
use crate::basic::values::{Value, ValueStack};
use crate::beeb::font::character_of;
use std::fmt;
use std::hash::{Hash, Hasher};

const NINE_DIGITS: i32 = 0x900;

/// A value that has its own characters.
#[derive(Clone, PartialEq)]
pub enum InspectedValue {
    Int(i32),
    Real(f64),
    Text(Box<[u8]>),
}

impl InspectedValue {
    /// A string must be the topmost.
    pub fn of(value: Value, characters: &[u8]) -> Self {
        match (value.as_int(), value.real()) {
            (Some(integer), _) => Self::Int(integer),
            (_, Ok(real)) => Self::Real(real),
            _ => Self::Text(characters[characters.len() - value.characters()..].into()),
        }
    }

    pub fn at(kind: StorageType, address: u16, memory: &Memory) -> Self {
        match kind {
            StorageType::Int | StorageType::Word => Self::Int(memory.int(address)),
            StorageType::Byte => Self::Int(memory.int(address) & 0xFF),
            StorageType::Real => Self::Real(memory.real(address)),
            StorageType::Text => Self::Text(memory.text(address).into()),
            StorageType::Line => Self::Text(memory.rest_of_line(address).into()),
        }
    }
}

impl Hash for InspectedValue {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Int(integer) => integer.hash(hasher),
            Self::Real(real) => real.to_bits().hash(hasher),
            Self::Text(text) => text.hash(hasher),
        }
    }
}

impl fmt::Display for InspectedValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(integer) => write!(formatter, "{integer}"),
            Self::Real(real) => formatter.write_str(&Format::new(NINE_DIGITS).show(*real)),
            Self::Text(text) => write!(formatter, "\"{}\"", readable(text)),
        }
    }
}

pub fn readable(codes: &[u8]) -> String {
    codes.iter().copied().map(character_of).collect()
}

/// As `FNfib`.
pub fn definition_name(memory: &Memory, definition: u16) -> String {
    let Some((&token, rest)) = memory
        .rest_of_line(definition)
        .trim_ascii_start()
        .split_first()
    else {
        return String::new();
    };
    format!(
        "{}{}",
        keyword(token),
        readable(&rest[..rest.iter().take_while(|&&byte| is_in_name(byte)).count()])
    )
}

pub struct Variable {
    pub address: u16,
    pub value: InspectedValue,
}

pub struct OpenCall {
    pub definition: u16,
    pub parameters: Vec<Variable>,
    pub locals: Vec<Variable>,
}

/// Outermost first. A call's variable has the value that the next call to use the name has saved.
pub fn open_calls(calls: &CallStack, memory: &Memory) -> Vec<OpenCall> {
    let mut hidden = rustc_hash::FxHashMap::default();
    let ValueStack { characters, .. } = calls.saved_texts();
    let mut characters = &characters[..];
    let mut open = Vec::from_iter(calls.frames().rev().map(|(call, saved)| {
        let mut variables = Vec::from_iter(saved.iter().rev().map(|saved| {
            let earlier = InspectedValue::of(saved.value, characters);
            characters = &characters[..characters.len() - saved.value.characters()];
            let value = hidden
                .insert(saved.address, earlier)
                .unwrap_or_else(|| InspectedValue::at(saved.kind, saved.address, memory));
            Variable {
                address: saved.address,
                value,
            }
        }));
        // Parameters are saved from the last to the first.
        let parameters = variables.split_off(variables.len() - usize::from(call.parameters));
        variables.reverse();
        // A call that found no room leaves its parameters saved.
        variables.retain(|local| {
            parameters
                .iter()
                .all(|parameter| parameter.address != local.address)
        });
        OpenCall {
            definition: call.definition,
            parameters,
            locals: variables,
        }
    }));
    open.reverse();
    open
}

/// Every variable that is no array, with its name, oldest first.
pub fn variables(memory: &Memory) -> Vec<(String, Variable)> {
    let resident = (b'A'..=b'Z').map(|letter| vec![letter, b'%']);
    let named = memory
        .names()
        .filter(|name| is_in_name(name[0]) && !name.ends_with(b"("))
        .map(Vec::from);
    let mut variables = Vec::from_iter(resident.chain(named).filter_map(|name| {
        let address = memory.find(&name)?;
        Some((
            readable(&name),
            Variable {
                address,
                value: InspectedValue::at(StorageType::of_name(&name), address, memory),
            },
        ))
    }));
    variables.sort_by_key(|(_, variable)| variable.address);
    variables
}
