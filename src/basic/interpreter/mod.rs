//! BASIC on its operating system: the prompt, and a program's run from its start to its end or its error.

mod view;

use super::compiler;
use super::faults::{ARGUMENTS, LINE_TOO_LONG};
use super::source::program::{ENDING, FIRST_PAGE, stored_line};
use super::source::{END_OF_LINE, GREATEST_LINE, split_number, tokenise_expression, tokenise_line};
use super::vm::{
    Code, CodePosition, ControlRequest, NextLine, Op, State, Stop, TYPED_LINE, execute,
};
use crate::beeb::font::code_of;
use crate::beeb::vdu::mode::Mode;
use crate::os::{Cost, Error, Os, Result, require};

const ERROR: Cost = Cost::new(1000, 500);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// About to ask for a line.
    Ready,
    AwaitingLine,
    Running,
}

/// Why `run` has returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    /// Until the next tick.
    Waiting,
    /// Before a statement, since as many have been begun as were allowed.
    Limit,
    /// A typed line or a program is about to start.
    Beginning,
    /// What was running has ended, and the prompt is next.
    Ended,
}

#[derive(Clone)]
pub struct Interpreter {
    pub os: Os,
    state: State,
    code: Code,
    phase: Phase,
    /// What `run` has yet to report.
    milestone: Option<Halt>,
    /// Since the last beginning.
    has_entered_program: bool,
    /// The statement whose error ended the last run.
    failure: Option<u16>,
    /// The step in which ON ERROR last took over.
    trapped_in: Option<u64>,
}

impl Interpreter {
    pub fn new(os: Os) -> Self {
        Self {
            state: State::new(os.memory_top(Mode::TELETEXT.number)),
            os,
            code: Code::default(),
            phase: Phase::Ready,
            milestone: None,
            has_entered_program: false,
            failure: None,
            trapped_in: None,
        }
    }

    /// BREAK. Unlike the machine's, it needs no OLD after it.
    pub fn reset(&mut self) -> Result<()> {
        let closed = self.os.reset();
        let memory = &mut self.state.memory;
        memory.himem = self.os.memory_top(Mode::TELETEXT.number);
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

    /// It must come from `listing::read`.
    pub fn load(&mut self, program: &[u8]) {
        self.state.memory.page = FIRST_PAGE;
        self.state.open_program(program);
        if self.is_running() {
            self.stop();
        }
    }

    /// RUN.
    pub fn start(&mut self) {
        self.state.handler = None;
        self.state.memory.clear_variables(self.state.memory.top);
        self.begin_at(self.state.memory.page);
    }

    fn begin_at(&mut self, address: u16) {
        (self.milestone, self.has_entered_program, self.failure) =
            (Some(Halt::Beginning), false, None);
        self.restart_at(address);
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub fn has_entered_program(&self) -> bool {
        self.has_entered_program
    }

    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// As it is stored, or nothing if it is empty or damaged.
    pub fn program(&self) -> Option<&[u8]> {
        self.state
            .memory
            .program()
            .ok()
            .filter(|program| program.len() > ENDING.len())
    }

    pub fn unsaved_program(&self) -> Option<&[u8]> {
        self.program()
            .filter(|&program| program != self.state.filed_program)
    }

    /// Does what the tick has time for, unless there is reason to halt sooner.
    pub fn run(&mut self, step_limit: u64) -> Halt {
        loop {
            if let Some(Halt::Beginning) = self
                .milestone
                .take_if(|milestone| *milestone == Halt::Beginning)
            {
                return Halt::Beginning;
            }
            match self.os.work() {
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
            Phase::Ready if self.milestone.is_some() => return Ok(self.milestone.take()),
            Phase::Ready => self.ask_for_line(),
            Phase::AwaitingLine => self.take_line()?,
            Phase::Running => {
                self.prepare_code()?;
                match execute(self.code.ops(), &mut self.state, &mut self.os, step_limit)? {
                    Stop::Pause => {}
                    Stop::Limit => return Ok(Some(Halt::Limit)),
                    Stop::Request(request) => self.grant(request)?,
                }
            }
        }
        Ok(None)
    }

    fn ask_for_line(&mut self) {
        self.phase = Phase::AwaitingLine;
        match &self.state.next_line {
            NextLine::Prompted => self.os.write(b">"),
            NextLine::Numbered { number, .. } => self.os.write(format!("{number:5} ").as_bytes()),
            NextLine::Changed(line) => {
                self.os.write(b">");
                return self.os.ask_for_changes_to(line.clone());
            }
        }
        self.os.ask_for_line();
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
        self.state
            .memory
            .write(TYPED_LINE, &[tokens, &[END_OF_LINE]].concat());
        self.begin_at(TYPED_LINE);
        Ok(())
    }

    fn store_line(&mut self, number: u16, tokens: &[u8]) -> Result<()> {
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
        self.state.memory.replace_lines(number, number, &line)
    }

    /// With no stacks, no code is in use, so it can all go.
    fn restart_at(&mut self, address: u16) {
        self.state.clear_stacks();
        self.state.position = CodePosition::of_text(address);
        self.code = Code::default();
        self.phase = Phase::Running;
    }

    fn stop(&mut self) {
        self.milestone = Some(Halt::Ended);
        self.state.handler = None;
        self.phase = Phase::Ready;
    }

    fn prepare_code(&mut self) -> Result<()> {
        let State {
            memory,
            position,
            trace_limit,
            ..
        } = &mut self.state;
        if let Some(text) = memory.stale.take() {
            self.os.meter.spend(Cost::new(0, self.code.size() as u32));
            self.code.retire(text);
        }
        let Some(address) = position.address() else {
            return Ok(());
        };
        *position = match self.code.entry(address) {
            Some(start) => start,
            None => {
                let compiled = compiler::statement(memory, address, trace_limit.is_some());
                self.has_entered_program |= compiled.text.start >> 8 != TYPED_LINE >> 8;
                let searching =
                    usize::from(memory.top.wrapping_sub(memory.page)) + self.code.size();
                self.os.meter.spend(Cost::new(
                    0,
                    (500 + 50 * compiled.ops.len() + searching) as u32,
                ));
                self.code.add_statement(
                    compiled.ops,
                    compiled.text.start,
                    address..compiled.text.end,
                )?
            }
        };
        Ok(())
    }

    fn grant(&mut self, request: ControlRequest) -> Result<()> {
        match request {
            ControlRequest::End => self.stop(),
            ControlRequest::Run => self.start(),
            ControlRequest::Clear(sequel) => {
                self.state.memory.clear_variables(self.state.memory.top);
                self.restart_at(sequel);
            }
            ControlRequest::Evaluate => {
                let text = self.state.stack.take_text(self.state.latest)?;
                self.evaluate(&tokenise_expression(&text))?;
            }
            ControlRequest::EvaluateData => {
                let text = self.state.memory.rest_of_line(self.state.data).to_vec();
                self.state.data = self.state.data.wrapping_add(self.evaluate(&text)?);
            }
            ControlRequest::Resume { first, sequel } => {
                // If an FN in it has had statements compiled, it has to stay under them.
                if self.state.position == self.code.end() {
                    self.code.truncate(first as usize);
                }
                self.state.position = sequel;
            }
        }
        Ok(())
    }

    /// Returns the length of the expression.
    fn evaluate(&mut self, tokens: &[u8]) -> Result<u16> {
        let (mut ops, length, cost) = compiler::expression(&mut self.state.memory, tokens);
        let (first, sequel) = (self.code.end(), self.state.position);
        ops.push(Op::Request(ControlRequest::Resume {
            first: first.0,
            sequel,
        }));
        self.os.meter.spend(cost);
        self.code.add(ops, self.code.origin(sequel, true))?;
        self.state.position = first;
        Ok(length)
    }

    fn fail(&mut self, error: Error, has_begun: bool) {
        let state = &mut self.state;
        // The machine is in a definition already when it works out the arguments.
        let callee = self
            .code
            .callee(state.position)
            .filter(|_| error.number() != ARGUMENTS.0);
        let address = callee.unwrap_or(self.code.origin(state.position, has_begun));
        let line = state
            .memory
            .line_around(address)
            .filter(|_| self.phase == Phase::Running);
        state.error_line = line.map_or(0, |line| line.number);
        self.os.meter.spend(ERROR);
        self.os.meter.spend(Cost::new(
            0,
            state.memory.top.wrapping_sub(state.memory.page).into(),
        ));
        state.next_line = NextLine::Prompted;
        state.trace_limit = None;
        let handler = state.handler.filter(|_| !error.is_fatal());
        state.error = error;
        if let Some(handler) = handler {
            self.trapped_in = Some(self.steps());
            return self.restart_at(handler);
        }
        if self.phase == Phase::Running {
            self.failure = Some(address);
        }
        let text = Vec::from_iter(self.failure_text().chars().map(code_of));
        self.state.new_line(&mut self.os);
        self.state.print(&mut self.os, &text);
        self.state.new_line(&mut self.os);
        self.stop();
    }
}
