//! What a program can wait for: a key, a line, room for a note, or the next frame.

use super::keyboard::{END_OF_INPUT, LineInput, Respelling};
use super::meter::Cost;
use super::output::NEW_LINE;
use super::system::{Os, Wait};
use crate::beeb::sound::note::Note;

const KEY: Cost = Cost::new(300, 100);
/// What `INKEY-256` gives on a Master 128.
const MACHINE_TYPE: i32 = 253;

impl Os {
    pub fn ask_for_key(&mut self, ticks: Option<u16>) {
        self.wait = Wait::Key(ticks.map(|ticks| self.clock.ticks + u64::from(ticks)));
        self.answers.ask(&mut self.keyboard);
    }

    pub fn ask_for_line(&mut self) {
        self.reader.line = LineInput::default();
        self.wait = Wait::Line;
        self.answers.ask(&mut self.keyboard);
    }

    pub fn ask_to_edit(&mut self, text: Vec<u8>) {
        let mut echo = Vec::new();
        self.reader.line = LineInput::in_place(text, &mut echo);
        self.wait = Wait::Line;
        self.write(&echo);
    }

    /// Applies to the line that has just been asked for.
    pub fn respell_with(&mut self, respelling: Respelling) {
        self.reader.line.respelling = Some(respelling);
    }

    /// Asks for a line of Pascal's input. At the end of that, the answer is `END_OF_INPUT`.
    pub fn ask_for_input(&mut self) {
        if self.is_piped {
            return self.wait = Wait::Pipe;
        }
        self.ask_for_line();
        self.reader.line.can_end_input = true;
    }

    pub fn wants_the_pipe(&self) -> bool {
        matches!(self.wait, Wait::Pipe)
    }

    pub fn answer_from_pipe(&mut self, line: Option<Vec<u8>>) {
        (self.reader.answer, self.wait) = (line.unwrap_or(vec![END_OF_INPUT]), Wait::Nothing);
    }

    /// Takes the key or the line that was asked for. It is empty if no key came in time.
    pub fn take_answer(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.reader.answer)
    }

    pub fn is_held(&self, key_number: u8) -> bool {
        self.keyboard.held.has(key_number, self.clock.ticks)
    }

    /// The lowest of the keyboard's own numbers, from some number up, whose key is down. INKEY's are one higher.
    pub(super) fn first_held(&self, lowest: u8) -> Option<u8> {
        (lowest..0x80).find(|&key| self.is_held(key + 1))
    }

    /// A negative INKEY, given its low byte. From -129 down it is true unless one of a range of keys is held.
    pub fn test_key(&self, low_byte: u8) -> i32 {
        match low_byte {
            0 => MACHINE_TYPE,
            1..0x80 => -i32::from(!self.keyboard.held.has_any_above(!low_byte & 0x7F)),
            _ => -i32::from(self.is_held(low_byte.wrapping_neg())),
        }
    }

    pub(super) fn wait_for_next_frame(&mut self) {
        self.wait = Wait::Tick((self.clock.ticks + 1).next_multiple_of(2));
    }

    pub fn play(&mut self, note: Note) {
        if !self.sound.is_silenced {
            self.wait = Wait::Note(note);
        }
    }

    /// Whether nothing more will run until a key is pressed.
    pub fn needs_a_key(&self) -> bool {
        let wants_a_key = match self.output.unsent.front() {
            Some(&byte) => self.vdu.would_overrun_page(byte),
            None => matches!(self.wait, Wait::Key(None) | Wait::Line | Wait::Pipe),
        };
        wants_a_key && self.keyboard.unread() == 0 && !self.keyboard.escape_is_pending
    }

    /// Whether it will wait a while for a key, and then go on without one.
    pub fn may_time_out(&self) -> bool {
        matches!(self.wait, Wait::Key(Some(_)))
    }

    /// Whether only a key will make anything happen.
    pub fn is_idle(&self) -> bool {
        self.needs_a_key() && self.sound.queues.is_quiet()
    }

    pub fn wants_a_line(&self) -> bool {
        matches!(self.wait, Wait::Line)
    }

    /// Whether some of a line has been typed, and not yet its Return.
    pub fn has_half_a_line(&self) -> bool {
        self.wants_a_line() && !self.reader.line.text.is_empty()
    }

    /// Gives up the line that is being typed.
    pub fn leave_line(&mut self) {
        if let Wait::Line = std::mem::replace(&mut self.wait, Wait::Nothing) {
            self.write(&NEW_LINE);
        }
    }

    /// Takes one step towards the end of the wait, and returns whether anything happened.
    pub(super) fn poll_wait(&mut self) -> bool {
        let is_over = match self.wait {
            Wait::Nothing => true,
            Wait::Tick(tick) => self.clock.ticks >= tick,
            Wait::Note(note) => self.sound.try_queue(note),
            Wait::Key(deadline) => {
                let is_over = self.reader.poll_key(&mut self.keyboard, &mut self.vdu)
                    || deadline.is_some_and(|deadline| self.clock.ticks >= deadline);
                if is_over {
                    self.answers.note(&self.reader.answer);
                }
                is_over
            }
            Wait::Line => return self.poll_line(),
            Wait::Pipe => false,
        };
        if is_over {
            self.wait = Wait::Nothing;
        }
        is_over
    }

    fn poll_line(&mut self) -> bool {
        let polled = self.reader.poll_line(&mut self.keyboard, &mut self.vdu);
        let Some((echo, is_finished)) = polled else {
            return false;
        };
        self.meter.spend(KEY);
        self.write(&echo);
        if is_finished {
            self.answers
                .note(&[&self.reader.answer[..], b"\r"].concat());
            self.wait = Wait::Nothing;
        }
        true
    }
}
