//! The live BASIC machine, and what the outside world can do to it: BREAK, loading, pasting and switching off.

use super::disc;
use super::own_program::OwnProgram;
use crate::basic::source::ProgramText;
use crate::beeb::font::Font;
use crate::beeb::sound::chip::Registers;
use crate::beeb::sound::note::BELL;
use crate::beeb::teletext::code;
use crate::beeb::{Boot, Disc, Vdu};
use crate::computer::Computer;
use crate::debug::{Debuggee, ExternalEvent, History, Recording};
use crate::os::files::Drive;
use crate::os::files::folder::MemoryFolder;
use crate::os::{Os, Pace};
use crate::work::Keeper;
use jiff::civil::DateTime;
use std::rc::Rc;

pub const MACHINE: &str = "Beebtrack Computer 32K";

/// What the host plugs into the machine.
#[derive(Clone)]
pub struct Peripherals {
    pub font: Font,
    pub disc: Disc,
    pub keeper: Rc<Keeper>,
    /// The program that was in the machine when the host last stopped, if the host remembers it.
    pub program: Option<CarriedProgram>,
    pub has_editor: bool,
}

#[derive(Clone)]
pub struct CarriedProgram {
    pub text: Rc<ProgramText>,
    /// Whether it is the person's own work, which they have not saved.
    pub is_unsaved: bool,
}

impl Peripherals {
    /// The same for a gallery. The host's files can be read, but whatever is written stays in memory.
    pub fn for_a_visitor(&self) -> Self {
        let folder = MemoryFolder::over(self.keeper.basics_folder());
        let keeper = Keeper::new(Rc::new(folder), Rc::new(MemoryFolder::default()));
        Self {
            keeper: keeper.into(),
            program: None,
            has_editor: false,
            ..self.clone()
        }
    }
}

impl Default for Peripherals {
    fn default() -> Self {
        Self {
            font: Font::default(),
            disc: disc::article_disc(),
            keeper: Rc::default(),
            program: None,
            has_editor: false,
        }
    }
}

/// BASIC as it is now, with its recent past. The X-ray looks at copies of it.
pub struct LiveBasic {
    pub history: History<Computer>,
    pub own_program: OwnProgram,
    pub keeper: Rc<Keeper>,
}

impl LiveBasic {
    pub fn new(peripherals: Peripherals, pace: Option<Pace>, date: DateTime) -> Self {
        let drive = Drive::new(
            [peripherals.disc, disc::examples_disc()],
            peripherals.keeper.basics_folder(),
        );
        let mut os = Os::new(Vdu::new(peripherals.font), drive, pace, date);
        os.keyboard.soft_keys[1] = b"*HELP\r".into();
        os.keyboard.soft_keys[0] = b"*TELETEXT\r".into();
        os.has_editor = peripherals.has_editor;
        let mut basic = Self {
            history: History::new(Computer::new(os)),
            own_program: OwnProgram::new(Rc::clone(&peripherals.keeper)),
            keeper: peripherals.keeper,
        };
        match peripherals.program {
            Some(program) if program.is_unsaved => basic.write(program.text),
            Some(program) => basic.load(program.text),
            None => {}
        }
        basic
    }

    /// Runs a hundredth of a second, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        self.history
            .tick(|computer| self.own_program.watch(computer))
    }

    /// Replaces the program with one that has a copy elsewhere, in a file or a link. If that is the program
    /// which is here already, then it stays the person's own.
    pub fn load(&mut self, text: Rc<ProgramText>) {
        if text.file() == self.own_program.text().file() && self.own_program.is_unsaved() {
            return;
        }
        let computer = self.history.change_unlogged();
        computer.replace_program(&text);
        computer.basic.mark_saved();
        self.own_program.loaded(text, &self.history.now.debuggee);
    }

    /// Whether a text differs from the program in more than its layout.
    pub fn would_change(&self, text: &ProgramText) -> bool {
        text.program().is_none() || text.program() != self.own_program.text().program()
    }

    /// Takes an editor's change. One that leaves the lines as they are does not disturb a run.
    pub fn write(&mut self, text: Rc<ProgramText>) {
        if self.would_change(&text) {
            self.history.change_unlogged().replace_program(&text);
        }
        self.own_program.written(text, &self.history.now.debuggee);
    }

    pub fn computer(&self) -> &Computer {
        &self.history.now.debuggee
    }

    /// Resets the machine and prints its name. Fails if a file that was open could not be written.
    pub fn restart(&mut self) -> crate::os::Result<()> {
        let computer = self.history.change_unlogged();
        let closed = computer.reset();
        for line in ["", MACHINE, "", "BASIC", ""] {
            computer.basic.os.write_line(line);
        }
        closed
    }

    /// Prints what a newcomer could do next.
    pub fn suggest(&mut self, is_for_pascal: bool) {
        let has_a_menu = self.computer().os().drive.disc().title == disc::article_disc().title;
        let suggestion = match self.computer().basic.contents() {
            Some(_) if self.own_program.text().is_pascal => {
                "Your program is here: *EDIT it, RUN it"
            }
            None if is_for_pascal => "Try *PKnight, *EDIT PKnight or *HELP.",
            Some(_) => "Your program is here: LIST it, RUN it.",
            None if has_a_menu => "Try *CAT, CHAIN \"Menu\" or *HELP.",
            None => "Try *CAT or *HELP.",
        };
        let os = &mut self.history.change_unlogged().basic.os;
        for hint in [
            suggestion,
            "Your Caps Lock gives small letters.",
            "*TELETEXT goes back to the magazine.",
        ] {
            os.write(&[code::printed(code::CYAN)]);
            os.write_line(hint);
        }
        os.write_line("");
    }

    /// Finishes a BREAK after the restart: it beeps, and with Shift it types the disc's boot command.
    pub fn boot(&mut self, with_shift: bool) {
        let drive = &mut self.history.change_unlogged().basic.os.drive;
        if with_shift {
            drive.place = Default::default();
        }
        let command = match drive.disc().boot {
            Boot::Exec if with_shift => "*EXEC !BOOT\r",
            Boot::Run if with_shift => "*RUN !BOOT\r",
            Boot::Load if with_shift => "*LOAD !BOOT\r",
            _ => "",
        };
        if command.is_empty() {
            self.suggest(false);
        }
        let os = &mut self.history.change_unlogged().basic.os;
        os.keyboard.feed(command.as_bytes());
        os.sound_at_once(BELL);
    }

    pub fn type_in(&mut self, codes: &[u8]) {
        self.history.add(ExternalEvent::Typed(codes.into()));
    }

    /// Whether there is a program, and no run of it for the X-ray to look back on.
    fn xray_must_start_it(&self) -> bool {
        let computer = self.computer();
        !computer.is_running() && computer.program().is_some() && self.history.recording().is_none()
    }

    /// Whether opening the X-ray would cut off a line that is being typed.
    pub fn would_lose_a_line(&self) -> bool {
        self.xray_must_start_it() && self.computer().basic.os.has_half_a_line()
    }

    /// The run for the X-ray to show. With none to look back on, the program is started, and stopped before
    /// its first statement.
    pub fn recording(&mut self) -> Option<&Recording<Computer>> {
        if self.xray_must_start_it() {
            let computer = self.history.change_unlogged();
            computer.basic.os.leave_line();
            computer.start();
        }
        self.history.record();
        self.history.recording()
    }

    /// Writes any open files, and any printout that is unfinished. Returns what the user should be told.
    pub fn switch_off(&mut self) -> Vec<String> {
        let os = &mut self.history.change_unlogged().basic.os;
        let outcomes = [
            ("an open file", os.close(0)),
            ("the printout", os.finish_printing()),
        ];
        let failure = |(what, outcome): (&str, crate::os::Result<()>)| {
            Some(format!("{what} was not written: {}", outcome.err()?))
        };
        outcomes.into_iter().filter_map(failure).collect()
    }
}
