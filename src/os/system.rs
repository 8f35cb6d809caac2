//! What BASIC asks for, and the waiting that some of it takes.
//!
//! No call blocks. One that cannot be done at once is noted, and `work` says when BASIC may go on.

use super::error::{ESCAPE, Result};
use super::files::{Channels, Drive, Name};
use super::job::{Loader, NativeProgram};
use super::keyboard::{Keyboard, LineInput, SHIFT, Typed};
use super::meter::{Cost, Meter, Pace};
use crate::beeb::sound::chip::Registers;
use crate::beeb::sound::note::{BELL, Note};
use crate::beeb::vdu::codes;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{SoundQueues, SoundStatement, Vdu};
use crate::input::Key;
use jiff::SignedDuration;
use jiff::civil::DateTime;
use std::collections::VecDeque;

pub use super::files::Access;

pub const NEW_LINE: [u8; 2] = [codes::DOWN, codes::START_OF_LINE];
const TICKS_A_SECOND: u64 = 100;
const DISC_USE: Cost = Cost::whole_tick(250_000);
const KEY: Cost = Cost::new(300, 100);
/// What VDU 2 prints is added to this file.
const PRINTER_FILE: &[u8] = b"$.PRINTER";

#[derive(Clone, Default)]
enum Wait {
    #[default]
    Nothing,
    /// Until a tick, or for ever.
    Key(Option<u64>),
    Line(LineInput),
    Note(Note),
    Tick(u64),
    Job(Box<dyn NativeProgram>),
}

/// What a command asks of the program that holds the machine.
#[derive(Clone)]
pub enum Departure {
    Magazine,
}

#[derive(Clone)]
pub struct Os {
    pub meter: Meter,
    pub vdu: Vdu,
    pub keyboard: Keyboard,
    pub drive: Drive,
    pub channels: Channels,
    /// What has gone to the VDU driver since this was last emptied.
    pub sent: Vec<u8>,
    pub departure: Option<Departure>,
    pub loader: Loader,
    pub(super) sound: SoundQueues,
    pub(super) is_silenced: bool,
    pub(super) is_screen_off: bool,
    pub(super) always_shadows: bool,
    /// The handle of the file that takes a copy of the output.
    pub(super) spool: Option<u8>,
    unsent: VecDeque<u8>,
    wait: Wait,
    /// The key or the line that the last wait brought.
    answer: Vec<u8>,
    ticks: u64,
    time_at_tick_zero: i32,
    date_at_tick_zero: DateTime,
}

impl Os {
    pub fn new(vdu: Vdu, drive: Drive, pace: Pace, date: DateTime) -> Self {
        Self {
            meter: Meter::new(pace),
            vdu,
            keyboard: Keyboard::default(),
            drive,
            channels: Channels::default(),
            sent: Vec::new(),
            departure: None,
            loader: |_| None,
            sound: SoundQueues::default(),
            is_silenced: false,
            is_screen_off: false,
            always_shadows: false,
            spool: None,
            unsent: VecDeque::new(),
            wait: Wait::Nothing,
            answer: Vec::new(),
            ticks: 0,
            time_at_tick_zero: 0,
            date_at_tick_zero: date,
        }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Ends a hundredth of a second, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        self.ticks += 1;
        self.meter.refill();
        self.sound.tick()
    }

    pub fn time(&self) -> i32 {
        self.time_at_tick_zero.wrapping_add(self.ticks as i32)
    }

    pub fn set_time(&mut self, time: i32) {
        self.time_at_tick_zero = time.wrapping_sub(self.ticks as i32);
    }

    pub fn date(&self) -> DateTime {
        self.date_at_tick_zero
            .saturating_add(SignedDuration::from_secs(
                (self.ticks / TICKS_A_SECOND) as i64,
            ))
    }

    /// As `TIME$` has it.
    pub fn date_text(&self) -> String {
        self.date().strftime("%a,%d %b %Y.%H:%M:%S").to_string()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
    }

    pub fn write_line(&mut self, text: &str) {
        self.write(text.as_bytes());
        self.write(&NEW_LINE);
    }

    pub fn memory_top(&self, mode: u8) -> u16 {
        Mode::memory_start(if self.always_shadows { u8::MAX } else { mode })
    }

    pub fn ask_for_key(&mut self, ticks: Option<u16>) {
        self.wait = Wait::Key(ticks.map(|ticks| self.ticks + u64::from(ticks)));
    }

    pub fn ask_for_line(&mut self) {
        self.wait = Wait::Line(LineInput::default());
    }

    pub fn ask_for_changes_to(&mut self, text: Vec<u8>) {
        let mut echo = Vec::new();
        self.wait = Wait::Line(LineInput::in_place(text, &mut echo));
        self.write(&echo);
    }

    /// It is empty if no key came in time.
    pub fn take_answer(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.answer)
    }

    pub fn is_held(&self, key_number: u8) -> bool {
        self.keyboard.held.has(key_number, self.ticks)
    }

    pub(super) fn wait_for_next_frame(&mut self) {
        self.wait = Wait::Tick((self.ticks + 1).next_multiple_of(2));
    }

    pub(super) fn start(&mut self, job: Box<dyn NativeProgram>) {
        self.wait = Wait::Job(job);
    }

    pub fn play(&mut self, note: Note) {
        if !self.is_silenced {
            self.wait = Wait::Note(note);
        }
    }

    pub fn sound_at_once(&mut self, note: Note) {
        self.sound.obey(SoundStatement::Sound(note.at_once()));
    }

    pub fn define_envelope(&mut self, parameters: [i16; 14]) {
        self.sound.obey(SoundStatement::Envelope(parameters));
    }

    /// ADVAL: how full the keyboard's buffer is or how empty another, or a joystick at rest.
    pub fn analogue(&self, number: i32) -> i32 {
        match number as i8 {
            -1 => self.keyboard.buffered() as i32,
            buffer @ -8..=-5 => 3 * self.sound.room((-5 - buffer) as usize) as i32,
            -3 => 191,
            -4 | -9 => 63,
            1..=4 => 0x8000,
            _ => 0,
        }
    }

    /// Whether only a key will make anything happen.
    pub fn is_idle(&self) -> bool {
        let wants_a_key = match self.unsent.front() {
            Some(&byte) => self.vdu.would_overrun_page(byte),
            None => matches!(self.wait, Wait::Key(None) | Wait::Line(_)),
        };
        wants_a_key
            && self.keyboard.is_empty()
            && !self.keyboard.escape_is_pending
            && self.sound.is_quiet()
    }

    /// Gives up the line that is being typed.
    pub fn leave_line(&mut self) {
        if matches!(std::mem::take(&mut self.wait), Wait::Line(_)) {
            self.write(&NEW_LINE);
        }
    }

    /// Drops the output, the waiting and the sound that are under way.
    pub fn abandon(&mut self) {
        self.unsent.clear();
        self.vdu.cancel_sequence();
        self.vdu.turn_page();
        self.wait = Wait::Nothing;
        self.flush_buffers();
        self.keyboard.feed(&[]);
    }

    pub(super) fn flush_buffers(&mut self) {
        self.keyboard.flush();
        for voice in 0..4 {
            self.sound.flush(voice);
        }
    }

    /// BREAK. The soft keys, the clock and the disc are kept.
    pub fn reset(&mut self) -> Result<()> {
        self.abandon();
        let soft_keys = std::mem::take(&mut self.keyboard.soft_keys);
        self.keyboard = Keyboard::default();
        self.keyboard.soft_keys = soft_keys;
        self.is_silenced = false;
        self.is_screen_off = false;
        self.always_shadows = false;
        self.drive.directory = crate::beeb::ROOT;
        self.write(&[
            codes::DRAWING_ON,
            codes::PRINTER_OFF,
            codes::MODE,
            Mode::TELETEXT.number,
        ]);
        self.close(0)
    }

    /// For a file that is about to be replaced or removed.
    pub fn closed_name(&self, text: &[u8]) -> Result<Name> {
        let name = self.drive.name(text)?;
        self.channels.require_closed(&name).map(|()| name)
    }

    pub fn open(&mut self, name: &[u8], access: Access) -> Result<u8> {
        self.channels.open(&mut self.drive, name, access)
    }

    pub fn close(&mut self, handle: u8) -> Result<()> {
        self.spool.take_if(|spool| handle == 0 || handle == *spool);
        self.channels.close(&mut self.drive, handle)
    }

    /// Does what the tick has time for. Returns whether BASIC may go on.
    pub fn work(&mut self) -> Result<bool> {
        if std::mem::take(&mut self.keyboard.escape_is_pending) {
            self.abandon();
            return Err(ESCAPE.into());
        }
        if self.drive.uses > 0 {
            self.meter.spend(DISC_USE);
            self.drive.uses = 0;
        }
        while self.meter.has_time() && self.departure.is_none() {
            let has_progressed = match self.unsent.front() {
                Some(&byte) => self.send(byte)?,
                None if matches!(self.wait, Wait::Nothing) => return Ok(true),
                None => self.go_on_waiting(),
            };
            if !has_progressed {
                break;
            }
        }
        Ok(false)
    }

    fn send(&mut self, byte: u8) -> Result<bool> {
        if self.vdu.would_overrun_page(byte) {
            if !self.is_held(SHIFT) && self.keyboard.next().is_none() {
                return Ok(false);
            }
            self.vdu.turn_page();
        }
        self.unsent.pop_front();
        self.sent.push(byte);
        let effects = self.vdu.write(&[byte][usize::from(self.is_screen_off)..]);
        self.meter.spend(Cost::new(
            effects.micros,
            effects.micros / 4 + 50 * u32::from(byte == codes::DOWN),
        ));
        if effects.bell && !self.is_silenced {
            self.sound.obey(SoundStatement::Sound(BELL));
        }
        for printout in effects
            .printouts
            .iter()
            .filter(|printout| !printout.is_empty())
        {
            self.add_to_printer_file(printout)?;
        }
        if let Some(handle) = self.spool
            && let Err(error) = self.channels.get(handle)?.put(byte)
        {
            self.close(handle)?;
            return Err(error);
        }
        Ok(true)
    }

    fn add_to_printer_file(&mut self, printout: &[u8]) -> Result<()> {
        let name = self.drive.name(PRINTER_FILE)?;
        let earlier = match self.drive.find(&name)? {
            Some(entry) => self.drive.contents(&entry)?.to_vec(),
            None => Vec::new(),
        };
        let text = printout
            .iter()
            .copied()
            .filter(|&byte| byte != codes::START_OF_LINE);
        self.drive
            .write(
                &name,
                &Vec::from_iter(earlier.into_iter().chain(text)),
                None,
            )
            .map(drop)
    }

    /// Returns whether anything happened.
    fn go_on_waiting(&mut self) -> bool {
        let is_over = match self.wait {
            Wait::Nothing => true,
            Wait::Tick(tick) => self.ticks >= tick,
            Wait::Note(note) => {
                let has_room = note.flushes() || self.sound.room(note.voice()) > 0;
                if has_room {
                    self.sound.obey(SoundStatement::Sound(note));
                }
                has_room
            }
            Wait::Key(limit) => {
                self.vdu.turn_page();
                self.answer = Vec::from_iter(self.next_code());
                !self.answer.is_empty() || limit.is_some_and(|limit| self.ticks >= limit)
            }
            Wait::Line(_) => return self.go_on_with_line(),
            Wait::Job(ref mut job) => match job.work() {
                Some((text, cost)) => {
                    self.meter.spend(cost);
                    text.lines().for_each(|line| self.write_line(line));
                    return true;
                }
                None => true,
            },
        };
        if is_over {
            self.wait = Wait::Nothing;
        }
        is_over
    }

    fn go_on_with_line(&mut self) -> bool {
        self.vdu.turn_page();
        let typed = match &self.wait {
            Wait::Line(line) if line.is_in_place => self.keyboard.next(),
            _ => self.next_code().map(Typed::Code),
        };
        let (Some(typed), Wait::Line(line)) = (typed, &mut self.wait) else {
            return false;
        };
        self.meter.spend(KEY);
        let mut echo = Vec::new();
        if line.take(typed, &mut echo) {
            self.answer = std::mem::take(&mut line.text);
            self.wait = Wait::Nothing;
        }
        self.write(&echo);
        true
    }

    /// The arrows move a second cursor over the screen, and COPY types what is under it.
    fn next_code(&mut self) -> Option<u8> {
        loop {
            let step = match self.keyboard.next()? {
                Typed::Code(code) => return Some(code),
                Typed::Editing(Key::End) if self.vdu.is_copying() => {
                    return Some(self.vdu.move_copy_cursor((1, 0)));
                }
                Typed::Editing(Key::Left) => (-1, 0),
                Typed::Editing(Key::Right) => (1, 0),
                Typed::Editing(Key::Up) => (0, -1),
                Typed::Editing(Key::Down) => (0, 1),
                Typed::Editing(_) | Typed::Soft(_) => continue,
            };
            self.vdu.move_copy_cursor(step);
        }
    }
}
