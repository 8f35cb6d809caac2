//! What the X-ray can see of a stopped BASIC program: its place in the listing, its calls and its variables.

use super::{ErrorOutcome, Interpreter};
use crate::basic::source::program::{HEADER, ProgramLine};
use crate::basic::source::{is_in_name, keyword};
use crate::basic::values::decimal::Format;
use crate::basic::vm::{Memory, StorageType, TYPED_LINE};
use crate::beeb::font::character_of;
use crate::debug::{
    CallTree, Debuggee, Halt, InspectedValue, Listing, ListingLine, OpenCall, ProgramError,
    Variable,
};
use crate::os::Os;
use rustc_hash::{FxHashMap, FxHashSet};

/// The value of `@%` that prints nine significant digits.
const NINE_DIGITS: i32 = 0x900;

impl Debuggee for Interpreter {
    const LANGUAGE: &str = "BASIC";
    const ROUTINES: &str = "PROC or FN";

    fn os(&self) -> &Os {
        &self.os
    }

    fn os_mut(&mut self) -> &mut Os {
        &mut self.os
    }

    fn run(&mut self, step_limit: u64) -> Halt {
        self.run_until(step_limit)
    }

    fn steps(&self) -> u64 {
        self.state.steps
    }

    fn footprint(&self) -> usize {
        // The stacks are kept apart from the memory, but are limited by its size.
        4 * self.state.memory.bytes().len() + size_of_val(self.code.ops())
    }

    fn is_running(&self) -> bool {
        Interpreter::is_running(self)
    }

    fn has_entered_program(&self) -> bool {
        self.has_entered_program
    }

    fn program(&self) -> Option<&[u8]> {
        self.stored_program()
    }

    fn listing(&self, radius: usize) -> Listing {
        let (memory, statement) = (&self.state.memory, self.statement());
        let lines = if statement >> 8 == TYPED_LINE >> 8 {
            vec![ProgramLine {
                address: usize::from(TYPED_LINE) - HEADER,
                number: 0,
                tokens: memory.rest_of_line(TYPED_LINE),
            }]
        } else {
            memory.lines().collect()
        };
        let present = lines.partition_point(|line| line.end() < statement.into());
        let present = present.min(lines.len().saturating_sub(1));
        let nearby = &lines[present.saturating_sub(radius)..lines.len().min(present + radius)];
        Listing(nearby.iter().map(|line| listed(line, statement)).collect())
    }

    fn line_number(&self) -> Option<u32> {
        let line = self.state.memory.line_around(self.statement());
        line.map(|line| line.number.into())
    }

    /// Scope is dynamic, so the stack is read from its innermost end. A call's variable has the value that
    /// the next call to use its name has saved, or else the value that is in memory now.
    fn open_calls(&self) -> Vec<OpenCall> {
        let (calls, memory) = (&self.state.calls, &self.state.memory);
        let names: FxHashMap<u16, String> = simple_variables(memory)
            .map(|(address, variable)| (address, variable.name))
            .collect();
        let mut characters = &calls.saved_texts().characters[..];
        let (mut hidden, mut open) = (FxHashMap::default(), Vec::new());
        for (call, saved) in calls.frames().rev() {
            let mut locals = Vec::new();
            for saved in saved.iter().rev() {
                let outer_value = saved.value.inspected(characters);
                characters = &characters[..characters.len() - saved.value.characters()];
                let value = hidden.insert(saved.address, outer_value);
                let value = value.unwrap_or_else(|| memory.inspect(saved.kind, saved.address));
                let name = names.get(&saved.address).cloned();
                let name = name.unwrap_or_else(|| format!("&{:X}", saved.address));
                locals.push(Variable { name, value });
            }
            // Parameters are saved first, from the last to the first.
            let parameters = locals.split_off(locals.len() - usize::from(call.parameters));
            locals.reverse();
            // A call that failed with `No room` leaves its parameters saved among its caller's locals.
            locals.retain(|local| parameters.iter().all(|other| other.name != local.name));
            open.push(OpenCall {
                routine: call.definition.into(),
                parameters,
                locals,
            });
        }
        open.reverse();
        open
    }

    fn globals(&self) -> Vec<Variable> {
        let saved = self.state.calls.frames().flat_map(|(_, saved)| saved);
        let locals: FxHashSet<u16> = saved.map(|saved| saved.address).collect();
        let mut globals = Vec::from_iter(simple_variables(&self.state.memory));
        // A% to Z% always exist, so they are listed only while they hold something.
        globals.retain(|(address, Variable { name, value })| {
            let is_resident = matches!(name.as_bytes(), [b'A'..=b'Z', b'%']);
            !(locals.contains(address) || is_resident && matches!(value, InspectedValue::Int(0)))
        });
        globals.sort_by_key(|&(address, _)| address);
        globals.into_iter().map(|(_, variable)| variable).collect()
    }

    /// A routine's number is the address of the PROC or FN after its DEF.
    fn routine_name(&self, routine: u32) -> String {
        let definition = self.state.memory.rest_of_line(routine as u16);
        let Some((&token, rest)) = definition.trim_ascii_start().split_first() else {
            return String::new();
        };
        let length = rest.iter().take_while(|&&byte| is_in_name(byte)).count();
        format!("{}{}", keyword(token), readable(&rest[..length]))
    }

    fn show(value: &InspectedValue) -> String {
        match value {
            InspectedValue::Int(integer) => integer.to_string(),
            InspectedValue::Real(real) => Format::new(NINE_DIGITS).show(*real),
            InspectedValue::Text(text) => format!("\"{}\"", readable(text)),
        }
    }

    fn error(&self) -> Option<ProgramError> {
        match self.last_error? {
            ErrorOutcome::Fatal { .. } => Some(ProgramError::Fatal(self.error_text())),
            ErrorOutcome::Trapped { step } => (step == self.steps()).then(|| {
                ProgramError::Trapped(format!("{}. ON ERROR takes over", self.error_text()))
            }),
        }
    }

    fn call_tree_mut(&mut self) -> &mut Option<Box<CallTree>> {
        &mut self.state.tree
    }

    fn call_tree(&self) -> Option<&CallTree> {
        self.state.tree.as_deref()
    }
}

impl Interpreter {
    /// The address of the statement that is next, or is waiting, or failed, or was the last.
    fn statement(&self) -> u16 {
        match self.last_error {
            Some(ErrorOutcome::Fatal { statement }) => statement,
            _ => self
                .code
                .origin(self.state.position, self.is_within_statement()),
        }
    }
}

fn readable(codes: &[u8]) -> String {
    codes.iter().copied().map(character_of).collect()
}

/// The space that usually follows a line's number is left out.
fn listed(line: &ProgramLine, statement: u16) -> ListingLine {
    let text = line.text();
    let indent = usize::from(text.starts_with(b" "));
    let marked = line.columns_of(statement.into());
    let shift = |column: usize| column.saturating_sub(indent);
    ListingLine {
        number: (line.number > 0).then_some(line.number.into()),
        text: readable(&text[indent..]),
        marked: marked.map(|at| shift(at.start)..shift(at.end.max(at.start))),
    }
}

/// Every variable that is not an array, with its address.
fn simple_variables(memory: &Memory) -> impl Iterator<Item = (u16, Variable)> {
    let resident = (b'A'..=b'Z').map(|letter| vec![letter, b'%']);
    let is_simple = |name: &&[u8]| is_in_name(name[0]) && !name.ends_with(b"(");
    let others = memory.names().filter(is_simple).map(Vec::from);
    resident.chain(others).filter_map(|name| {
        let address = memory.find(&name)?;
        let value = memory.inspect(StorageType::of_name(&name), address);
        let name = readable(&name);
        Some((address, Variable { name, value }))
    })
}
