//! Key scripts, as given to `--keys`: they press one key in each frame, and can wait.

use super::event::Input;
use super::key::Key;
use crate::text::thousands;
use anyhow::{Context, Result, bail, ensure};

/// The most frames that one script may wait in all: over two days.
pub const MAX_WAIT: u64 = 10_000_000;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Instruction {
    Drag((i32, i32), (i32, i32)),
    Press(Input),
    Wait(u64),
    Idle,
}

/// What a script does in one frame.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ScriptStep {
    Drag((i32, i32), (i32, i32)),
    Press(Input),
    Wait,
    /// An `<Idle>` is waiting for the program, and has already waited this many frames.
    Busy(u64),
}

#[derive(Clone, Default, Debug)]
pub struct Script {
    instructions: Vec<Instruction>,
    position: usize,
    waited: u64,
}

impl Script {
    /// How many frames the script lasts if no `<Idle>` has to wait.
    pub fn minimum_frames(&self) -> u64 {
        let length = |instruction: &Instruction| match instruction {
            Instruction::Press(_) | Instruction::Drag(..) => 1,
            Instruction::Wait(frames) => *frames,
            Instruction::Idle => 0,
        };
        self.instructions.iter().map(length).sum()
    }

    /// What to do in this frame, given whether the program is idle. `None` when the script is over.
    pub fn next_step(&mut self, idle: bool) -> Option<ScriptStep> {
        loop {
            let waited = self.waited;
            self.waited += 1;
            let instruction = *self.instructions.get(self.position)?;
            match instruction {
                Instruction::Wait(frames) if waited < frames => return Some(ScriptStep::Wait),
                Instruction::Idle if !idle => return Some(ScriptStep::Busy(waited)),
                _ => (self.position, self.waited) = (self.position + 1, 0),
            }
            match instruction {
                Instruction::Press(input) => return Some(ScriptStep::Press(input)),
                Instruction::Drag(from, to) => return Some(ScriptStep::Drag(from, to)),
                Instruction::Wait(_) | Instruction::Idle => {}
            }
        }
    }
}

impl std::str::FromStr for Script {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut instructions, mut rest, mut waits) = (Vec::new(), text, 0u64);
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            let instruction = if first == '<' {
                let name;
                (name, rest) = rest
                    .split_once('>')
                    .context("a `<` has no `>`; write <Lt> for the character itself")?;
                named_instruction(name)?
            } else {
                ensure!(
                    !first.is_control(),
                    "{first:?} is not a key; use a name such as <Return> or <Tab>"
                );
                Instruction::Press(Input::key_down(Key::Char(first)))
            };
            if let Instruction::Wait(frames) = instruction {
                waits = waits.saturating_add(frames);
                ensure!(
                    waits <= MAX_WAIT,
                    "the limit on waiting is {} frames in all",
                    thousands(MAX_WAIT)
                );
            }
            instructions.push(instruction);
        }
        Ok(Self {
            instructions,
            ..Self::default()
        })
    }
}

fn pixel(text: &str) -> Option<(i32, i32)> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
    let (x, y) = text.split_once(',')?;
    number(x).zip(number(y))
}

fn named_instruction(text: &str) -> Result<Instruction> {
    let (name, argument) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    match (name.to_ascii_lowercase().as_str(), argument.trim()) {
        ("idle", "") => Ok(Instruction::Idle),
        ("wait", frames) => {
            let is_number =
                !frames.is_empty() && frames.bytes().all(|digit| digit.is_ascii_digit());
            ensure!(
                is_number,
                "<{text}> needs a number of frames, as in <Wait 50>"
            );
            Ok(Instruction::Wait(frames.parse().unwrap_or(u64::MAX)))
        }
        ("click", point) => {
            let click = pixel(point).map(Input::click_at).map(Instruction::Press);
            click.with_context(|| format!("<{text}> needs a pixel, as in <Click 100,80>"))
        }
        ("rightclick", point) => {
            let click = pixel(point).map(|_| Instruction::Press(Input::right_click()));
            click.with_context(|| format!("<{text}> needs a pixel, as in <RightClick 100,80>"))
        }
        ("drag", points) => {
            let points = points.replace(", ", ",");
            let ends = points.split_once(' ');
            let drag =
                ends.and_then(|(from, to)| Some(Instruction::Drag(pixel(from)?, pixel(to)?)));
            drag.with_context(|| format!("<{text}> needs two pixels, as in <Drag 10,205 90,205>"))
        }
        ("shift", name) if let Some(key) = Key::named(name) => {
            Ok(Instruction::Press(Input::key_down(key).shifted()))
        }
        (name, "") if let Some(key) = Key::named(name) => {
            Ok(Instruction::Press(Input::key_down(key)))
        }
        _ => bail!(
            "<{text}> is not a key; the names are Return, Escape, Delete, Tab, Space, Up, Down, Left, Right, \
             Home, End, PageUp, PageDown, F1 to F12, Break, Shift Break, Lt, Click X,Y, RightClick X,Y, Drag X,Y X,Y, Wait N and Idle"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_gives_one_step_a_frame() {
        use ScriptStep::{Busy, Press, Wait};
        let text = "a<wAiT 2><Lt><Wait 0><IDLE><Click 3, 4><f12>";
        let mut script: Script = text.parse().unwrap();
        let steps = Vec::from_iter((0..).map_while(|frame| script.next_step(frame >= 6)));
        let press = |character| Press(Input::key_down(Key::Char(character)));
        let first = [press('a'), Wait, Wait, press('<'), Busy(0), Busy(1)];
        let last = [Input::click_at((3, 4)), Input::key_down(Key::Function(12))].map(Press);
        assert_eq!(steps[..6], first);
        assert_eq!(steps[6..], last);
    }

    #[test]
    fn any_jumble_is_refused_or_lasts_as_long_as_it_says() {
        const PIECES: [&str; 12] = [
            "<", ">", "<Wait ", "<Click ", "<Idle>", "<f1", "2>", "1,", " ", "é", "\0", "Lt>",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let text: String = (0..random.usize(..7))
                .map(|_| random.choice(PIECES).unwrap())
                .collect();
            let Ok(mut script) = text.parse::<Script>() else {
                continue;
            };
            let promised = script.minimum_frames();
            let frames = std::iter::from_fn(|| script.next_step(true)).count();
            assert_eq!(promised, frames as u64, "{text}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (script, word) in [
            ("<Retrun>", "Retrun"),
            ("<Wait", "<Lt>"),
            ("<Wait -1>", "number"),
            ("<F13>", "F13"),
            ("<Click 4>", "pixel"),
            ("<Wait 9999999><Wait 2>", "limit"),
            ("<Wait 99999999999999999999999>", "limit"),
        ] {
            let message = script.parse::<Script>().unwrap_err().to_string();
            assert!(message.contains(word), "{script}");
        }
    }
}
