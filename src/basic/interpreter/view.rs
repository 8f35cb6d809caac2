//! What can be seen of a stopped program: its calls, its variables, and where it has got to.

use super::Interpreter;
use crate::basic::source::program::{HEADER, ProgramLine};
use crate::basic::vm::inspect::{self, OpenCall, Variable};
use crate::basic::vm::{CallTree, Op, TYPED_LINE};

impl Interpreter {
    pub fn tree(&self) -> Option<&CallTree> {
        self.state.tree.as_deref()
    }

    /// Starts a tree of calls, from those that are open.
    pub fn watch_calls(&mut self) {
        let mut tree = CallTree::default();
        for call in self.open_calls() {
            tree.enter(
                call.definition,
                call.parameters
                    .into_iter()
                    .map(|parameter| parameter.value)
                    .collect(),
                self.steps(),
            );
        }
        self.state.tree = Some(Box::new(tree));
    }

    pub fn stop_watching(&mut self) {
        self.state.tree = None;
    }

    /// The least and the greatest depth since this was last called.
    pub fn take_depths(&mut self) -> (usize, usize) {
        let depth = self.state.calls.depth();
        self.state.tree.as_mut().map_or((depth, depth), |tree| {
            std::mem::replace(&mut tree.depths, (depth, depth))
        })
    }

    pub fn open_calls(&self) -> Vec<OpenCall> {
        inspect::open_calls(&self.state.calls, &self.state.memory)
    }

    pub fn variables(&self) -> Vec<(String, Variable)> {
        inspect::variables(&self.state.memory)
    }

    pub fn definition_name(&self, definition: u16) -> String {
        inspect::definition_name(&self.state.memory, definition)
    }

    /// The error that ended the last run, as it was reported.
    pub fn failure(&self) -> Option<String> {
        self.failure.map(|_| self.failure_text())
    }

    /// The error that ON ERROR has trapped in the last step.
    pub fn trapped_error(&self) -> Option<String> {
        self.trapped_in
            .filter(|&step| step == self.steps())
            .map(|_| self.failure_text())
    }

    pub(super) fn failure_text(&self) -> String {
        match self.state.error_line {
            0 => self.state.error.to_string(),
            line => format!("{} at line {line}", self.state.error),
        }
    }

    /// The lines of the program; or the typed line alone, numbered 0, while that is what runs.
    pub fn visible_lines(&self) -> Vec<ProgramLine<'_>> {
        let memory = &self.state.memory;
        if self.statement() >> 8 == TYPED_LINE >> 8 {
            return vec![ProgramLine {
                address: usize::from(TYPED_LINE) - HEADER,
                number: 0,
                tokens: memory.rest_of_line(TYPED_LINE),
            }];
        }
        memory.lines().collect()
    }

    /// The address of the statement that is next, or is waiting, or failed, or was the last.
    pub fn statement(&self) -> u16 {
        self.failure.unwrap_or(
            self.code
                .origin(self.state.position, self.is_within_statement()),
        )
    }

    /// Of that statement. A typed line's is 0.
    pub fn line_number(&self) -> u16 {
        self.state
            .memory
            .line_around(self.statement())
            .map_or(0, |line| line.number)
    }

    pub(super) fn is_within_statement(&self) -> bool {
        !self.is_running()
            || !matches!(
                self.code.ops().get(self.state.position.0 as usize),
                Some(Op::Statement(_))
            )
    }
}
