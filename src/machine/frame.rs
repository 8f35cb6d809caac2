//! The machine: runs a program a frame at a time, with the display and the sound chip that it drives.

use super::gallery::{self, Gallery};
use super::render::enlarged;
use crate::beeb::sound::chip::Registers;
use crate::beeb::sound::note::BELL;
use crate::beeb::{Picture, Revision, SoundQueues, SoundStatement, Vdu};
use crate::input::{Input, InputQueue, PointerPhase, Script, ScriptStep};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::program::{Delivery, Description, HostReply, HostRequest, Io, Program, ProgramView};
use anyhow::Result;

/// What a frame hands to the host. The machine keeps none of it.
pub struct FrameOutput {
    /// The sound chip's settings for each half of the frame.
    pub sound: [Registers; 2],
    pub requests: Vec<HostRequest>,
}

/// A cheap test for redrawing: two frames with equal appearances look the same.
#[derive(Clone, Copy, PartialEq)]
pub struct Appearance {
    revision: Revision,
    is_programs_own: bool,
    crt: bool,
}

pub struct Machine {
    pub muted: bool,
    pub crt: bool,
    /// Stops all flashing and blinking, for users who prefer reduced motion.
    pub steady: bool,
    pub(super) gallery: Option<Gallery>,
    program: Box<dyn Program>,
    vdu: Vdu,
    sound: SoundQueues,
    frames: u64,
    inputs: InputQueue,
    /// Whether the key that went down last did something that may be repeated.
    may_repeat: bool,
    /// The requests that the host has yet to be given, such as those made in answer to a reply.
    requests: Vec<HostRequest>,
    vdu_bytes: Vec<u8>,
}

impl Machine {
    pub fn new(program: Box<dyn Program>, vdu: Vdu) -> Self {
        let mut machine = Self {
            muted: false,
            crt: false,
            steady: false,
            gallery: None,
            program,
            vdu,
            sound: SoundQueues::default(),
            frames: 0,
            inputs: InputQueue::default(),
            may_repeat: false,
            requests: Vec::new(),
            vdu_bytes: Vec::new(),
        };
        machine.flush(Io::default());
        machine
    }

    /// Queues an input. Returns false for a shortcut, which is the host's: only its release is queued.
    pub fn send(&mut self, input: Input) -> bool {
        let held = input.modifiers();
        let is_shortcut =
            held.alt || held.logo || held.control && !self.program.takes_control_keys();
        if !is_shortcut || input == input.released() {
            self.inputs.push(input);
        }
        !is_shortcut
    }

    /// Returns any warnings about what was delivered.
    pub fn deliver(&mut self, delivery: Delivery) -> Result<Vec<String>> {
        self.program.deliver(delivery)
    }

    pub fn program_view(&self) -> Option<ProgramView> {
        self.program.program_view()
    }

    /// Closes BASIC's files, and returns anything that the user should be told.
    pub fn switch_off(&mut self) -> Vec<String> {
        self.program.switch_off()
    }

    /// Presses a key or the pointer, and lets go.
    pub fn tap(&mut self, press: Input) {
        self.send(press);
        self.send(press.released());
    }

    /// Carries out a script's next step, unless a person's press is waiting. `None` when the script is over.
    pub fn follow(&mut self, script: &mut Script) -> Option<ScriptStep> {
        if self.inputs.has_a_press() {
            return Some(ScriptStep::Wait);
        }
        let step = script.next_step(self.is_idle())?;
        match step {
            ScriptStep::Press(press) => self.tap(press),
            ScriptStep::Drag(from, to) => {
                self.send(Input::click_at(from));
                self.tap(Input::Pointer {
                    phase: PointerPhase::Move,
                    at: to,
                });
            }
            ScriptStep::Wait | ScriptStep::Busy(_) => {}
        }
        Some(step)
    }

    /// Runs a fiftieth of a second.
    pub fn frame(&mut self) -> FrameOutput {
        // The bytes drawn at power-on are kept, to count as part of the first frame.
        if self.frames > 0 {
            self.vdu_bytes.clear();
        }
        let mut io = Io::default();
        for input in self.inputs.take_a_frame() {
            self.obey(input, &mut io);
        }
        self.program.tick(&mut io);
        let own_sound = io.own_sound;
        self.flush(io);
        self.mind_the_gallery();
        self.frames += 1;
        let sound = [self.sound.tick(), self.sound.tick()];
        FrameOutput {
            sound: if self.muted {
                [Registers::SILENT; 2]
            } else {
                own_sound.unwrap_or(sound)
            },
            requests: std::mem::take(&mut self.requests),
        }
    }

    pub fn is_gallery(&self) -> bool {
        self.gallery.is_some()
    }

    fn mind_the_gallery(&mut self) {
        let Some(gallery) = &mut self.gallery else {
            return;
        };
        if let Some(demo) = gallery.tick(self.frames) {
            (self.program, self.muted, self.crt) = (demo, gallery.muted, gallery.crt);
            self.sound = SoundQueues::default();
            self.flush(Io::default());
        }
        for request in std::mem::take(&mut self.requests) {
            self.reply(gallery::refusal(&request));
        }
    }

    fn obey(&mut self, input: Input, io: &mut Io) {
        if let Some(gallery) = &mut self.gallery {
            gallery.note_visitor();
        }
        let input = self.program.resolve(input);
        if input.is_press() {
            // Once a held key has done something that may not repeat, it must be pressed again to act.
            self.may_repeat =
                self.program.repeats(input) && (self.may_repeat || !input.is_repeat());
            if input.is_repeat() && !self.may_repeat {
                return;
            }
        }
        match Keymap::of(KeyContext::Anywhere).action(input) {
            Some(Action::Mute) => {
                self.muted = !self.muted;
                let state = if self.muted { "off" } else { "on" };
                self.program
                    .reply(HostReply::Done(format!("Sound {state}.")), io);
            }
            Some(Action::Crt) => self.crt = !self.crt,
            Some(Action::Fullscreen) => io.requests.push(HostRequest::Fullscreen),
            Some(Action::Screenshot) => {
                // An empty notice replaces any that is showing, which keeps it out of the screenshot.
                self.program.reply(HostReply::Done(String::new()), io);
                io.requests.push(HostRequest::Screenshot);
            }
            _ => self.program.input(input, io),
        }
    }

    /// Answers a request, between frames.
    pub fn reply(&mut self, reply: HostReply) {
        let mut io = Io::default();
        self.program.reply(reply, &mut io);
        self.flush(io);
    }

    /// Lets the program draw, and passes all its output to the VDU driver, the sound queues and the requests.
    fn flush(&mut self, mut io: Io) {
        self.program.draw(&mut io.out);
        let effects = self.vdu.write(&io.out.bytes);
        for statement in io.out.sounds {
            self.sound.obey(statement);
        }
        if effects.bell {
            self.sound.obey(SoundStatement::Sound(BELL.at_once()));
        }
        self.requests.extend(io.requests);
        self.requests
            .extend(effects.printouts.into_iter().map(HostRequest::Print));
        self.vdu_bytes.extend(io.own_bytes);
        self.vdu_bytes.extend(io.out.bytes);
    }

    /// What the last frame, and the replies since, have sent to the VDU driver.
    pub fn vdu_bytes(&self) -> &[u8] {
        &self.vdu_bytes
    }

    /// Whether a key has been pressed that no frame has taken yet.
    pub fn has_a_press(&self) -> bool {
        self.inputs.has_a_press()
    }

    pub fn is_idle(&self) -> bool {
        !self.inputs.has_a_press() && self.program.is_idle() && self.sound.is_quiet()
    }

    pub fn describe(&self) -> Description {
        self.program.describe()
    }

    /// The arguments of `run` that would bring a new machine to the present state.
    pub fn link(&self) -> Vec<String> {
        let mut moment = self.program.moment();
        for (word, is_on) in [
            ("--crt", self.crt),
            ("--mute", self.muted),
            ("--gallery", self.is_gallery()),
        ] {
            if is_on {
                moment.word(word);
            }
        }
        moment.into_words()
    }

    /// The frame number that decides whether flashing colours and the cursor are showing.
    fn phase(&self) -> u64 {
        if self.steady { 0 } else { self.frames }
    }

    fn screen(&self) -> &Vdu {
        self.program.own_screen().unwrap_or(&self.vdu)
    }

    pub fn appearance(&self) -> Appearance {
        Appearance {
            revision: self.screen().revision(self.phase()),
            is_programs_own: self.program.own_screen().is_some(),
            crt: self.crt,
        }
    }

    pub fn picture(&self) -> Picture {
        self.screen().picture(self.phase())
    }

    pub fn picture_size(&self) -> (usize, usize) {
        self.screen().mode().picture_size()
    }

    /// The PNG that F12 saves. With the CRT effect it is twice the size, to make room for the scan lines.
    pub fn screenshot(&self) -> Result<Vec<u8>> {
        enlarged(&self.picture(), if self.crt { 2 } else { 1 }, self.crt).to_png()
    }

    pub fn text(&self) -> String {
        self.screen().text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::beeb::Writer;
    use crate::beeb::font::Font;
    use crate::input::{Key, KeyPhase, Modifiers};
    use std::cell::RefCell;
    use std::rc::Rc;

    /// A program that records its inputs. In each frame it draws a byte and makes a request.
    struct Listener(Rc<RefCell<Vec<Input>>>);

    impl Program for Listener {
        fn input(&mut self, input: Input, _: &mut Io) {
            self.0.borrow_mut().push(input);
        }

        fn reply(&mut self, _: HostReply, _: &mut Io) {}

        fn tick(&mut self, io: &mut Io) {
            io.out.vdu(b"x");
            io.requests.push(HostRequest::Screenshot);
        }

        fn draw(&mut self, _: &mut Writer) {}

        fn is_idle(&self) -> bool {
            true
        }
    }

    fn listening() -> (Machine, Rc<RefCell<Vec<Input>>>) {
        let heard = Rc::default();
        let program = Box::new(Listener(Rc::clone(&heard)));
        (Machine::new(program, Vdu::new(Font::default())), heard)
    }

    #[test]
    fn a_frame_takes_one_press_with_the_moves_and_releases_around_it() {
        let (mut machine, heard) = listening();
        let moved = |x| Input::Pointer {
            phase: PointerPhase::Move,
            at: (x, 0),
        };
        let (key, click) = (Input::key_down(Key::Tab), Input::click_at((2, 0)));
        let control = Modifiers {
            control: true,
            ..Modifiers::default()
        };
        machine.tap(key);
        machine.send(Input::Key {
            key: Key::Up,
            place: None,
            phase: KeyPhase::Down,
            modifiers: control,
            is_literal: false,
        });
        machine.send(moved(1));
        machine.send(moved(2));
        machine.tap(click);
        machine.frame();
        assert_eq!(heard.take(), [key, key.released(), moved(2)]);
        machine.frame();
        assert_eq!(heard.take(), [click, click.released()]);
    }

    #[test]
    fn nothing_piles_up_for_a_host_that_takes_nothing() {
        let (mut machine, heard) = listening();
        for _ in 0..100_000 {
            machine.tap(Input::key_down(Key::Tab));
        }
        for _ in 0..2000 {
            assert_eq!(machine.frame().requests.len(), 1);
            assert_eq!(machine.vdu_bytes(), b"x");
        }
        assert_eq!(heard.borrow().len(), 1000);
    }
}
