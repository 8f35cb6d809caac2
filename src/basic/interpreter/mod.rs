//! BASIC on its operating system: the prompt, and a program's run from its start to its end or its error.

mod arrays;
mod errors;
mod inspector;
mod program;

pub use super::values::Random;
pub use super::vm::Edits;

use super::compiler;
use super::faults::LINE_TOO_LONG;
use super::source::program::{ENDING, FIRST_PAGE, stored_line};
use super::source::spelling::restore_names;
use super::source::{END_OF_LINE, GREATEST_LINE, split_number, tokenise_expression, tokenise_line};
use super::vm::{
    Code, CodePosition, ControlRequest, NextLine, Op, State, Stop, TYPED_LINE, execute,
};
use crate::beeb::vdu::mode::Mode;
use crate::debug::{Halt, Watch};
use crate::os::keyboard::Answers;
use crate::os::{Cost, Os, Result, require};
use std::rc::Rc;

/// Each run is recorded from a snapshot. Uncharged, a program that keeps starting itself would hold up the frame.
const SNAPSHOT_COST: Cost = Cost::new(0, 20_000);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The prompt is about to ask for a line.
    Ready,
    AwaitingLine,
    /// A typed line or the program is about to start, and `Halt::Beginning` has yet to be reported.
    Beginning,
    Running,
    /// Stopped between two statements, at the limit on steps.
    AtLimit,
    /// What was running has stopped, and `Halt::Ended` has yet to be reported.
    Ended,
}

/// What came of the last error in a run.
#[derive(Clone, Copy)]
enum ErrorOutcome {
    /// It ended the run, at the statement that has this address. If the error is in an argument, that is the
    /// call's statement, though the machine reports the line of the DEF.
    Fatal { statement: u16 },
    /// ON ERROR took over, in this step.
    Trapped { step: u64 },
}

/// What decides how a run goes, besides the program and what it is given.
#[derive(Clone, Default)]
pub struct Origin {
    pub random: Random,
    /// The tokens of the typed line that started it, unless RUN did.
    pub line: Option<Vec<u8>>,
}

/// An error that has ended a run.
#[derive(Clone, PartialEq)]
pub struct Failure {
    pub line: u16,
    /// The error as the prompt reports it.
    pub message: String,
    pub explanation: Option<String>,
}

/// BASIC with its operating system, its program and the code that has been compiled from it.
#[derive(Clone)]
pub struct Interpreter {
    pub os: Os,
    state: State,
    code: Code,
    phase: Phase,
    /// Whether the present or last run has reached a line of the program.
    has_entered_program: bool,
    last_error: Option<ErrorOutcome>,
    origin: Origin,
}

impl Interpreter {
    pub fn new(os: Os) -> Self {
        Self {
            state: State::new(os.vdu.memory_top(Mode::TELETEXT.number)),
            os,
            code: Code::default(),
            phase: Phase::Ready,
            has_entered_program: false,
            last_error: None,
            origin: Origin::default(),
        }
    }

    /// Does what BREAK does, except that the program survives without OLD. Fails if an open file cannot be written.
    pub fn reset(&mut self) -> Result<()> {
        let closed = self.os.reset();
        let memory = &mut self.state.memory;
        memory.himem = self.os.vdu.memory_top(Mode::TELETEXT.number);
        if memory.find_top().is_err() {
            memory.page = FIRST_PAGE;
            memory
                .find_top()
                .unwrap_or_else(|_| memory.place_program(&ENDING));
        }
        memory.clear_variables(memory.top);
        self.state.restore_settings();
        self.stop();
        closed
    }

    /// Does what RUN does.
    pub fn start(&mut self) {
        self.state.error_handler = None;
        self.state.memory.clear_variables(self.state.memory.top);
        self.begin(None);
    }

    /// Starts a run as an earlier one started.
    pub fn start_from(&mut self, origin: Origin) {
        self.state.random = origin.random;
        self.begin(origin.line);
    }

    /// How the present or last run started.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Starts a typed line, or else the program.
    fn begin(&mut self, line: Option<Vec<u8>>) {
        if let Some(tokens) = &line {
            self.state
                .memory
                .write(TYPED_LINE, &[&tokens[..], &[END_OF_LINE]].concat());
        }
        self.restart_at(line.as_ref().map_or(self.state.memory.page, |_| TYPED_LINE));
        (self.phase, self.has_entered_program, self.last_error) = (Phase::Beginning, false, None);
        let random = self.state.random.clone();
        (self.origin, self.os.answers) = (Origin { random, line }, Answers::default());
    }

    /// How many statements have been begun since the machine was switched on.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// Roughly how many bytes a copy takes. The stacks are kept apart from the memory, but are limited by its size.
    pub fn footprint(&self) -> usize {
        4 * self.state.memory.bytes().len() + size_of_val(self.code.ops())
    }

    pub fn has_entered_program(&self) -> bool {
        self.has_entered_program
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.state.watch.as_deref()
    }

    /// Pascal borrows both while it runs.
    pub fn system_and_watch(&mut self) -> (&mut Os, &mut Option<Box<Watch>>) {
        (&mut self.os, &mut self.state.watch)
    }

    /// Does what the tick has time for, as `Debuggee::run` does.
    pub fn run(&mut self, step_limit: u64) -> Halt {
        loop {
            if self.phase == Phase::Beginning {
                self.phase = Phase::Running;
                self.os.meter.spend(SNAPSHOT_COST);
                return Halt::Beginning;
            }
            // A run that had no limit would not have given the system a turn here, so this one must not.
            let may_go_on = match self.phase {
                Phase::AtLimit => Ok(true),
                _ => self.os.work(),
            };
            match may_go_on {
                Ok(false) => return Halt::Waiting,
                Ok(true) => match self.advance(step_limit) {
                    Ok(None) => {}
                    Ok(Some(halt)) => return halt,
                    Err(error) => self.fail(error, true),
                },
                Err(error) => self.fail(error, self.is_within_statement()),
            }
        }
    }

    fn advance(&mut self, step_limit: u64) -> Result<Option<Halt>> {
        match self.phase {
            Phase::Ended => {
                self.phase = Phase::Ready;
                return Ok(Some(Halt::Ended));
            }
            Phase::Ready => self.ask_for_line(),
            Phase::AwaitingLine => self.take_line()?,
            Phase::Beginning | Phase::Running | Phase::AtLimit => {
                if std::mem::replace(&mut self.phase, Phase::Running) != Phase::AtLimit {
                    self.prepare_code()?;
                }
                match execute(self.code.ops(), &mut self.state, &mut self.os, step_limit)? {
                    Stop::Pause => {}
                    Stop::Limit => {
                        self.phase = Phase::AtLimit;
                        return Ok(Some(Halt::Limit));
                    }
                    Stop::Request(request) => self.obey(request)?,
                }
            }
        }
        Ok(None)
    }

    fn ask_for_line(&mut self) {
        self.phase = Phase::AwaitingLine;
        match &self.state.next_line {
            NextLine::Numbered { number, .. } => self.os.write(format!("{number:5} ").as_bytes()),
            _ => self.os.write(b">"),
        }
        match &self.state.next_line {
            NextLine::Edited(line) => self.os.ask_to_edit(line.clone()),
            _ => self.os.ask_for_line(),
        }
        let program = self.stored_program().unwrap_or_default().to_vec();
        self.os.respell_with(Rc::new(move |pressed, line| {
            restore_names(&program, pressed, line)
        }));
    }

    fn take_line(&mut self) -> Result<()> {
        let text = self.os.take_answer();
        self.phase = Phase::Ready;
        self.state.column = 0;
        if let NextLine::Numbered { number, step } = std::mem::take(&mut self.state.next_line) {
            if number + step <= GREATEST_LINE {
                self.state.next_line = NextLine::Numbered {
                    number: number + step,
                    step,
                };
            }
            return self.store_line(number, &tokenise_line(&text));
        }
        let tokens = tokenise_line(&text);
        if let Some((number, rest)) = split_number(&tokens) {
            return self.store_line(number, rest);
        }
        let tokens = tokens.trim_ascii_start();
        require(tokens.len() < 256, LINE_TOO_LONG)?;
        self.begin(Some(tokens.into()));
        Ok(())
    }

    fn store_line(&mut self, number: u16, tokens: &[u8]) -> Result<()> {
        self.state.require_program()?;
        let tokens = if self.state.list_options == 0 {
            tokens
        } else {
            tokens.trim_ascii_start()
        };
        let line = if tokens.is_empty() {
            Vec::new()
        } else {
            stored_line(number, tokens)?
        };
        self.state.note_edit(&self.os);
        self.state.memory.replace_lines(number, number, &line)
    }

    /// Once the stacks are empty nothing points into the compiled code, so all of it is dropped.
    fn restart_at(&mut self, address: u16) {
        self.state.clear_stacks();
        self.state.position = CodePosition::of_text(address);
        self.code = Code::default();
        self.phase = Phase::Running;
    }

    pub fn stop(&mut self) {
        self.state.error_handler = None;
        self.phase = Phase::Ended;
    }

    /// Discards code whose text has changed, and compiles the next statement if it has no code yet.
    fn prepare_code(&mut self) -> Result<()> {
        let is_traced = self.state.trace_limit.is_some();
        let (memory, position) = (&mut self.state.memory, &mut self.state.position);
        if let Some(text) = memory.stale.take() {
            self.os.meter.spend(Cost::new(0, self.code.size() as u32));
            self.code.invalidate(text);
        }
        let Some(address) = position.address() else {
            return Ok(());
        };
        *position = match self.code.entry(address) {
            Some(start) => start,
            None => {
                let compiled = compiler::statement(memory, address, is_traced);
                self.has_entered_program |= compiled.text.start >> 8 != TYPED_LINE >> 8;
                let searching =
                    usize::from(memory.top.wrapping_sub(memory.page)) + self.code.size();
                let work = 500 + 50 * compiled.ops.len() + searching;
                self.os.meter.spend(Cost::new(0, work as u32));
                let text = compiled.text;
                let held = self
                    .state
                    .loops
                    .positions()
                    .chain(self.state.calls.return_positions());
                self.code
                    .add_statement(compiled.ops, text.start, address..text.end, held)?
            }
        };
        Ok(())
    }

    /// Does what the loop that runs ops cannot do for itself, since it changes the code.
    fn obey(&mut self, request: ControlRequest) -> Result<()> {
        match request {
            ControlRequest::End => self.stop(),
            ControlRequest::Run if let Some(file) = self.pascal_to_run() => {
                self.os.pascal_to_run = Some(file);
                self.stop()
            }
            ControlRequest::Run => {
                self.state.require_program()?;
                self.start()
            }
            ControlRequest::Clear(return_to) => {
                self.state.memory.clear_variables(self.state.memory.top);
                self.restart_at(return_to);
            }
            ControlRequest::Evaluate => {
                let text = self.state.stack.take_text(self.state.accumulator)?;
                self.evaluate(&tokenise_expression(&text))?;
            }
            ControlRequest::EvaluateData => {
                let text = self
                    .state
                    .memory
                    .rest_of_line(self.state.data_pointer)
                    .to_vec();
                self.state.data_pointer =
                    self.state.data_pointer.wrapping_add(self.evaluate(&text)?);
            }
            ControlRequest::Resume { first, return_to } => {
                // The expression's ops can go, unless an FN that it called has had ops added after them.
                if self.state.position == self.code.end() {
                    self.code.truncate(first as usize);
                }
                self.state.position = return_to;
            }
        }
        Ok(())
    }

    /// Compiles an expression for EVAL or READ, and makes it what runs next. Returns its length in bytes.
    fn evaluate(&mut self, tokens: &[u8]) -> Result<u16> {
        let (mut ops, length, cost) = compiler::expression(&mut self.state.memory, tokens);
        let (first, return_to) = (self.code.end(), self.state.position);
        ops.push(Op::Request(ControlRequest::Resume {
            first: first.0,
            return_to,
        }));
        self.os.meter.spend(cost);
        self.code.add(ops, self.code.origin(return_to, true))?;
        self.state.position = first;
        Ok(length)
    }

    pub fn is_running(&self) -> bool {
        matches!(
            self.phase,
            Phase::Beginning | Phase::Running | Phase::AtLimit
        )
    }

    fn is_within_statement(&self) -> bool {
        let next_op = self.code.ops().get(self.state.position.0 as usize);
        !self.is_running() || !matches!(next_op, Some(Op::Statement(..)))
    }
}
