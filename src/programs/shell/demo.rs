//! The demo, which performs `roms/demo.txt` by pressing the real programs' keys.

use crate::beeb::vdu::mode::Mode;
use crate::beeb::{FRAMES_A_SECOND, Vdu};
use crate::input::{Input, Key, Script, ScriptStep};
use crate::programs::clock::BROADCAST_TIME;
use crate::programs::prompt::{BasicPrompt, Peripherals};
use crate::programs::puzzles::registry;
use crate::programs::puzzles::screen::{Exit, PuzzleScreen};
use crate::programs::screen::{Drawing, Outcome, Screen};
use crate::ui::draw::{COLUMNS, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::Moment;
use crate::ui::player::puzzle::PuzzleProgram;
use crate::ui::program::{Button, Description, HostReply, Io};
use crate::ui::traits::ProgramSpec;
use crate::ui::widgets::chrome;
use jiff::civil::DateTime;
use std::sync::LazyLock;

pub const NAME: &str = "demo";
const HINT: &str = "Demo: press any key";

/// One line of the demo's script.
enum Instruction {
    Run(&'static ProgramSpec),
    Basic,
    Say(&'static str),
    /// Press these keys, and wait so many frames after each.
    Press(Script, u64),
    Wait(u64),
}

static INSTRUCTIONS: LazyLock<Vec<Instruction>> = LazyLock::new(|| {
    let lines = include_str!("../../../roms/demo.txt").lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with(';'));
    let read = |line| parse(line).unwrap_or_else(|| panic!("roms/demo.txt has a bad line: {line}"));
    lines.map(read).collect()
});

fn parse(line: &'static str) -> Option<Instruction> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some(match word {
        "run" => Instruction::Run(registry::named(rest)?),
        "basic" => Instruction::Basic,
        "say" if !rest.is_empty() => Instruction::Say(rest),
        "type" => Instruction::Press(rest.parse().ok()?, 15),
        "rattle" => Instruction::Press(rest.parse().ok()?, 4),
        "press" => Instruction::Press(rest.parse().ok()?, 45),
        "wait" => Instruction::Wait(rest.parse::<u64>().ok()? * FRAMES_A_SECOND),
        _ => return None,
    })
}

/// The screen whose keys are being pressed.
enum Stage {
    Puzzle(Box<dyn Screen>),
    /// It has a machine and a disc of its own, so the person's are not touched.
    Basic(Box<BasicPrompt>),
}

impl Stage {
    fn puzzle(spec: &'static ProgramSpec) -> Self {
        let program = PuzzleProgram::new(spec, None, false);
        Self::Puzzle(PuzzleScreen::boxed(program, Exit::ToMagazine))
    }

    fn screen(&mut self) -> &mut dyn Screen {
        match self {
            Self::Puzzle(screen) => &mut **screen,
            Self::Basic(prompt) => &mut **prompt,
        }
    }
}

pub struct Demo {
    stage: Stage,
    /// A copy of BASIC's own screen, with the caption on it.
    captioned: Option<Vdu>,
    loops: bool,
    next: usize,
    caption: &'static str,
    keys: Script,
    frames_a_key: u64,
    pause: u64,
}

impl Demo {
    pub fn boxed(loops: bool) -> Box<dyn Screen> {
        let mut demo = Self {
            stage: Stage::puzzle(registry::PROGRAMS[0]),
            captioned: None,
            loops,
            next: 0,
            caption: "",
            keys: Script::default(),
            frames_a_key: 0,
            pause: 0,
        };
        demo.follow_script(&mut Io::default());
        Box::new(demo)
    }

    /// Goes on until something takes time. Returns whether it did anything.
    fn follow_script(&mut self, io: &mut Io) -> bool {
        let first = self.next;
        while self.pause == 0 && !self.is_idle() {
            match self.keys.next_step(self.stage.screen().is_idle()) {
                Some(ScriptStep::Press(input)) => {
                    self.pause = self.frames_a_key;
                    self.stage.screen().input(input, io);
                    return true;
                }
                Some(_) => break,
                None => self.obey_next(),
            }
        }
        self.next != first
    }

    fn obey_next(&mut self) {
        self.next %= INSTRUCTIONS.len();
        match &INSTRUCTIONS[self.next] {
            Instruction::Run(spec) => self.stage = Stage::puzzle(spec),
            Instruction::Basic => {
                let mut prompt = BasicPrompt::new(Peripherals::default(), None, BROADCAST_TIME);
                prompt.reset();
                self.stage = Stage::Basic(prompt.into());
            }
            Instruction::Say(caption) => self.caption = caption,
            Instruction::Press(keys, frames) => {
                (self.keys, self.frames_a_key) = (keys.clone(), *frames)
            }
            Instruction::Wait(frames) => self.pause = *frames,
        }
        self.next += 1;
    }

    fn hand_over(&mut self) -> Outcome {
        match std::mem::replace(&mut self.stage, Stage::puzzle(registry::PROGRAMS[0])) {
            Stage::Puzzle(screen) => Outcome::Show(screen),
            Stage::Basic(prompt) => Outcome::TakeOver(prompt.hand_over()),
        }
    }
}

impl Screen for Demo {
    fn input(&mut self, input: Input, _: &mut Io) -> Outcome {
        match Keymap::of(KeyContext::Anywhere).action(input) {
            _ if !input.is_press() => Outcome::Unchanged,
            Some(Action::Leave) => Outcome::ToMagazine,
            _ => self.hand_over(),
        }
    }

    fn mode_changed(&mut self, _: Mode) -> Outcome {
        self.hand_over()
    }

    fn reply(&mut self, reply: HostReply, io: &mut Io) -> Option<HostReply> {
        self.stage.screen().reply(reply, io)
    }

    fn tick(&mut self, io: &mut Io) -> Outcome {
        self.pause = self.pause.saturating_sub(1);
        let has_acted = self.pause == 0 && self.follow_script(io);
        let has_moved = !matches!(self.stage.screen().tick(io), Outcome::Unchanged);
        let screen = self.stage.screen().own_screen();
        self.captioned = screen.map(|screen| screen.tagged(HINT).captioned(self.caption));
        Outcome::changed_if(has_acted || has_moved)
    }

    fn draw(&mut self, mode: Mode, now: DateTime) -> Drawing {
        let mut drawing = self.stage.screen().draw(mode, now);
        if let Drawing::Scene(scene) = &mut drawing {
            scene.text_to_edge(COLUMNS - 2 - HINT.len(), 0, &format!(" {HINT}"), Style::Key);
            chrome::caption(scene, self.caption);
        }
        drawing
    }

    fn own_screen(&self) -> Option<&Vdu> {
        self.captioned.as_ref()
    }

    /// A phone has no key to press, so it is given a button.
    fn describe(&self, _: String) -> Description {
        Description {
            narration: self.caption.into(),
            buttons: vec![Button::new("take over", Key::Char(' '), true)],
            ..Description::default()
        }
    }

    fn note(&self, moment: &mut Moment) {
        moment.word(NAME);
    }

    /// The demo is idle only when it is over.
    fn is_idle(&self) -> bool {
        !self.loops && self.next == INSTRUCTIONS.len() && self.pause == 0
    }
}
