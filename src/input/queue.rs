//! The inputs that are waiting for the machine.
//!
//! A frame takes only one press, so that a burst of keys does just what a script of them would.

use super::event::Input;
use std::collections::VecDeque;

/// The queue holds ten seconds of presses and their releases. Any more are dropped.
const LONGEST: usize = 1000;

#[derive(Default)]
pub struct InputQueue(VecDeque<Input>);

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        // Repeats must not pile up, or a held key would go on acting after it had been let go.
        if input.is_repeat() && self.has_a_press() {
            return;
        }
        if input.is_pointer_move() {
            self.0.pop_back_if(|last| last.is_pointer_move());
        }
        if self.0.len() < LONGEST {
            self.0.push_back(input);
        }
    }

    pub fn has_a_press(&self) -> bool {
        self.0.iter().any(|input| input.is_press())
    }

    /// Takes one frame's inputs: everything before the second press.
    pub fn take_a_frame(&mut self) -> Vec<Input> {
        let mut presses = (0..self.0.len()).filter(|&index| self.0[index].is_press());
        let end = presses.nth(1).unwrap_or(self.0.len());
        self.0.drain(..end).collect()
    }
}
