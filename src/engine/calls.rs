//! Steps through a procedure that calls itself and returns, but never backtracks.

use super::outline::{Outline, Watcher};
use super::stepper::{Status, StepSize, Stepper};

/// One statement of a procedure's body: a recursive call, or the work that the procedure does itself.
#[derive(Clone, Copy)]
pub enum Statement<Arguments> {
    Call(Arguments),
    Work,
}

/// A procedure whose body depends only on its arguments. `undo` after `work` restores it exactly.
pub trait Procedure {
    type Arguments: Copy;

    /// Whether a call counts as a step even at `StepSize::Moves`, when the listing is not being followed.
    const CALLS_ARE_STEPS: bool;

    /// A statement of the procedure's body, or `None` past the last. No body is empty.
    fn statement(arguments: Self::Arguments, index: usize) -> Option<Statement<Self::Arguments>>;

    fn work(&mut self, arguments: Self::Arguments);

    fn undo(&mut self, arguments: Self::Arguments);
}

/// A call that has not yet returned.
#[derive(Clone, Copy)]
pub struct CallFrame<Arguments> {
    pub arguments: Arguments,
    /// How many of its statements have been begun.
    pub begun: usize,
}

/// Steps through a `Procedure`. It pauses just after entering a call, or just after a `Work` statement.
#[derive(Clone)]
pub struct CallStepper<P: Procedure> {
    pub procedure: P,
    pub calls: u64,
    /// How many `Work` statements have been done.
    worked: u64,
    stack: Vec<CallFrame<P::Arguments>>,
}

impl<P: Procedure> CallStepper<P> {
    pub fn new(procedure: P, arguments: P::Arguments) -> Self {
        Self {
            procedure,
            calls: 1,
            worked: 0,
            stack: vec![CallFrame {
                arguments,
                begun: 0,
            }],
        }
    }

    /// The open calls, outermost first. There is always at least one.
    pub fn stack(&self) -> &[CallFrame<P::Arguments>] {
        &self.stack
    }

    pub fn top(&self) -> CallFrame<P::Arguments> {
        self.stack[self.stack.len() - 1]
    }

    /// The call that made the deepest one.
    pub fn caller(&self) -> Option<CallFrame<P::Arguments>> {
        self.stack.iter().nth_back(1).copied()
    }

    /// The depth of the deepest call that has a statement left to run, and that statement.
    fn next_statement(&self) -> Option<(usize, Statement<P::Arguments>)> {
        for (depth, frame) in self.stack.iter().enumerate().rev() {
            if let Some(statement) = P::statement(frame.arguments, frame.begun) {
                return Some((depth, statement));
            }
        }
        None
    }

    fn rests_here(&self, step_size: StepSize) -> bool {
        P::CALLS_ARE_STEPS || step_size == StepSize::Lines || self.top().begun > 0
    }

    fn undo_statement(&mut self) -> bool {
        let top = self.top();
        if top.begun > 0 {
            self.procedure.undo(top.arguments);
            self.worked -= 1;
        } else if self.stack.len() > 1 {
            self.stack.pop();
            self.calls -= 1;
        } else {
            return false;
        }
        let depth = self.stack.len() - 1;
        self.stack[depth].begun -= 1;
        // If a call came before that statement, go back inside it, to its end.
        while let CallFrame { arguments, begun } = self.top()
            && begun > 0
            && let Some(Statement::Call(arguments)) = P::statement(arguments, begun - 1)
        {
            let begun = (0..).map_while(|i| P::statement(arguments, i)).count();
            self.stack.push(CallFrame { arguments, begun });
        }
        true
    }

    fn forward_watched(&mut self, step_size: StepSize, watcher: &mut impl Watcher) -> bool {
        while let Some((depth, statement)) = self.next_statement() {
            let step = self.step_number();
            while self.stack.len() > depth + 1 {
                self.stack.pop();
                watcher.leave(step);
            }
            match statement {
                Statement::Work => {
                    self.procedure.work(self.stack[depth].arguments);
                    self.worked += 1;
                }
                Statement::Call(arguments) => {
                    watcher.enter(self.stack[depth].begun, step + 1);
                    self.stack.push(CallFrame {
                        arguments,
                        begun: 0,
                    });
                    self.calls += 1;
                }
            }
            self.stack[depth].begun += 1;
            if self.rests_here(step_size) {
                return true;
            }
        }
        false
    }

    /// The calls in the body of the call at `path`, each with its statement's number and its arguments.
    pub fn calls_at(&self, path: &[usize]) -> Vec<(usize, P::Arguments)> {
        let mut arguments = self.stack[0].arguments;
        for &index in path {
            if let Some(Statement::Call(inner)) = P::statement(arguments, index) {
                arguments = inner;
            }
        }
        let body = (0..).map_while(|index| Some((index, P::statement(arguments, index)?)));
        let calls = body.filter_map(|(index, statement)| match statement {
            Statement::Call(inner) => Some((index, inner)),
            Statement::Work => None,
        });
        calls.collect()
    }
}

impl<P: Procedure> Stepper for CallStepper<P> {
    fn forward(&mut self, step_size: StepSize) -> bool {
        self.forward_watched(step_size, &mut ())
    }

    fn run_outlined(&mut self, limit: u64, outline: &mut Outline) -> u64 {
        let mut steps = 0;
        while steps < limit && self.forward_watched(StepSize::Moves, outline) {
            steps += 1;
        }
        steps
    }

    fn path(&self) -> Vec<usize> {
        let callers = &self.stack[..self.stack.len() - 1];
        callers.iter().map(|frame| frame.begun - 1).collect()
    }

    fn back(&mut self, step_size: StepSize) -> bool {
        let moved = self.undo_statement();
        while !self.rests_here(step_size) && self.undo_statement() {}
        moved
    }

    fn step_number(&self) -> u64 {
        if P::CALLS_ARE_STEPS {
            self.worked + self.calls - 1
        } else {
            self.worked
        }
    }

    fn status(&self) -> Status {
        if self.next_statement().is_some() {
            Status::Running
        } else {
            Status::Solved
        }
    }
}
