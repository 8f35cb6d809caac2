//! `beebtrack run`.

use super::help;
use super::machine_options::MachineOptions;
use super::outcome::ExitStatus;
use crate::desktop::window;
use anyhow::Result;

const NOTES: &str = "A program starts at its prompts, unless a puzzle option is given.\n\
A listing, a disc image or a saved game can take the place of PROGRAM, and is opened.";

#[derive(clap::Args, Default)]
#[command(after_help = format!("{NOTES}\n\n{}", help::examples("run", &["run demo --crt --scale 3"])))]
pub struct Arguments {
    /// Fill the screen, as F11 does
    #[arg(long)]
    fullscreen: bool,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitStatus> {
        let now = jiff::ZonedDateTime::now().datetime();
        let mut console = self.machine.console(now, true)?;
        console.toggles_fullscreen = self.fullscreen;
        let scale = self.machine.run.look.scale;
        let script = self.machine.run.keys.unwrap_or_default();
        window::run(console, "Beebtrack", scale, script)?;
        Ok(ExitStatus::Done)
    }
}
