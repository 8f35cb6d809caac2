//! Performs `roms/demo.txt` by pressing the real programs' keys.

use super::clock::BROADCAST_TIME;
use super::prompt::{BasicPrompt, Peripherals};
use super::puzzles::registry;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{FRAMES_A_SECOND, Vdu};
use crate::input::{Input, Script, ScriptStep};
use crate::os::Pace;
use crate::ui::draw::{COLUMNS, Scene, Style, other_mode};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::player::Player;
use crate::ui::program::{HostReply, Io};
use crate::ui::traits::ProgramSpec;
use crate::ui::widgets::chrome;
use std::sync::LazyLock;

enum Instruction {
    Run(&'static ProgramSpec),
    Basic,
    Say(&'static str),
    /// With the frames to wait after each key.
    Press(Script, u64),
    Wait(u64),
}

static DIRECTIONS: LazyLock<Vec<Instruction>> = LazyLock::new(|| {
    let lines = include_str!("../../roms/demo.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with(';'));
    lines
        .map(|line| {
            direction(line).unwrap_or_else(|| panic!("roms/demo.txt has a bad line: {line}"))
        })
        .collect()
});

fn direction(line: &'static str) -> Option<Instruction> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some(match word {
        "run" => Instruction::Run(registry::named(rest)?),
        "basic" => Instruction::Basic,
        "say" => Instruction::Say(rest),
        "type" => Instruction::Press(rest.parse().ok()?, 15),
        "rattle" => Instruction::Press(rest.parse().ok()?, 4),
        "press" => Instruction::Press(rest.parse().ok()?, 45),
        "wait" => Instruction::Wait(rest.parse::<u64>().ok()? * FRAMES_A_SECOND),
        _ => return None,
    })
}

enum Stage {
    Player(Player),
    /// With a disc of its own, and a copy of its screen that has the caption.
    Basic(Box<BasicPrompt>, Option<Box<Vdu>>),
}

pub struct Demo {
    stage: Stage,
    mode: Mode,
    loops: bool,
    next: usize,
    caption: &'static str,
    keys: Script,
    frames_a_key: u64,
    pause: u64,
}

impl Demo {
    pub fn new(mode: Mode, loops: bool) -> Self {
        let player = Player::new(registry::PROGRAMS[0], None, false);
        let mut demo = Self {
            stage: Stage::Player(player),
            mode,
            loops,
            next: 0,
            caption: "",
            keys: Script::default(),
            frames_a_key: 0,
            pause: 0,
        };
        demo.follow_script(&mut Io::default());
        demo
    }

    pub fn is_over(&self) -> bool {
        !self.loops && self.next == DIRECTIONS.len() && self.pause == 0
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, io: &mut Io) -> bool {
        self.pause = self.pause.saturating_sub(1);
        let directed = self.pause == 0 && self.follow_script(io);
        let moved = match &mut self.stage {
            Stage::Player(player) => player.tick(io),
            Stage::Basic(prompt, captioned) => {
                let changed = prompt.tick(io);
                *captioned = prompt
                    .screen()
                    .map(|screen| Box::new(screen.captioned(self.caption)));
                changed
            }
        };
        directed || moved
    }

    fn is_idle(&self) -> bool {
        match &self.stage {
            Stage::Player(player) => player.is_idle(),
            Stage::Basic(prompt, _) => prompt.is_idle(),
        }
    }

    /// For a person to take over.
    pub fn into_player(self) -> Option<Player> {
        match self.stage {
            Stage::Player(player) => Some(player),
            Stage::Basic(..) => None,
        }
    }

    pub fn reply(&mut self, reply: HostReply, io: &mut Io) {
        match &mut self.stage {
            Stage::Player(player) => player.reply(reply, io),
            Stage::Basic(prompt, _) => prompt.announce(reply.into_text()),
        }
    }

    pub fn own_screen(&self) -> Option<&Vdu> {
        match &self.stage {
            Stage::Player(_) => None,
            Stage::Basic(_, captioned) => captioned.as_deref(),
        }
    }

    /// Goes on until something takes time. Returns whether it did anything.
    fn follow_script(&mut self, io: &mut Io) -> bool {
        let first = self.next;
        while self.pause == 0 && !self.is_over() {
            match self.keys.next_step(self.is_idle()) {
                Some(ScriptStep::Press(input)) => {
                    self.press(input, io);
                    return true;
                }
                Some(_) => break,
                None => self.take_direction(),
            }
        }
        self.next != first
    }

    fn press(&mut self, input: Input, io: &mut Io) {
        self.pause = self.frames_a_key;
        match &mut self.stage {
            _ if Keymap::of(KeyContext::Anywhere).action(input) == Some(Action::Mode) => {
                self.mode = other_mode(self.mode)
            }
            Stage::Player(player) => player.press(input, io),
            Stage::Basic(prompt, _) => prompt.input(input, &mut io.out),
        }
    }

    fn take_direction(&mut self) {
        self.next %= DIRECTIONS.len();
        match &DIRECTIONS[self.next] {
            Instruction::Run(spec) => self.stage = Stage::Player(Player::new(spec, None, false)),
            Instruction::Basic => {
                let mut prompt =
                    BasicPrompt::new(Peripherals::default(), Pace::Original, BROADCAST_TIME);
                prompt.reset();
                self.stage = Stage::Basic(Box::new(prompt), None);
            }
            Instruction::Say(caption) => self.caption = caption,
            Instruction::Press(keys, frames) => {
                (self.keys, self.frames_a_key) = (keys.clone(), *frames)
            }
            Instruction::Wait(frames) => self.pause = *frames,
        }
        self.next += 1;
    }

    pub fn scene(&mut self) -> Option<Scene> {
        const HINT: &str = " Demo: press any key";
        let mut scene = match &mut self.stage {
            Stage::Player(player) => player.scene(self.mode),
            Stage::Basic(prompt, _) => prompt.scene(self.mode)?,
        };
        scene.text_to_edge(COLUMNS - 1 - HINT.len(), 0, HINT, Style::Key);
        if !self.caption.is_empty() {
            chrome::caption(&mut scene, self.caption);
        }
        Some(scene)
    }
}
