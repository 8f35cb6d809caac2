//! `beebtrack capture`.

use super::help;
use super::machine_options::MachineOptions;
use super::outcome::ExitStatus;
use crate::desktop::capture::{self, Ending, Outputs};
use crate::desktop::files::output::{Output, is_standard_stream, real_path};
use crate::desktop::interrupt;
use crate::desktop::warning::warn;
use crate::programs::clock::BROADCAST_TIME;
use crate::puzzles::model::no_effect;
use crate::text::plural;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const NOTES: &str =
    "A FILE of - is standard output. With no --keys, the script is <Idle>, and the demo runs once.";

#[derive(clap::Args)]
#[command(after_help = format!("{NOTES}\n\n{}", help::examples("capture", &["capture --png front.png"])))]
pub struct Arguments {
    /// Save the last frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save the characters on the last frame, a line a row
    #[arg(long, value_name = "FILE")]
    text: Option<PathBuf>,
    /// Save every frame, as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Save the sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Save every VDU byte sent
    #[arg(long, value_name = "FILE")]
    vdu: Option<PathBuf>,
    /// Give up on an <Idle> after this many frames, 50 to the second
    #[arg(long, value_name = "N", default_value_t = 180_000, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    max_frames: u64,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitStatus> {
        let run = &self.machine.run;
        let console = self.machine.console(BROADCAST_TIME, run.keys.is_some())?;
        let paths = [&self.png, &self.text, &self.gif, &self.wav, &self.vdu];
        refuse_clashes(paths.into_iter().flatten(), &run.input_files())?;
        if run.look.scale.is_some() && self.png.is_none() && self.gif.is_none() {
            warn(no_effect("--scale", "without --png or --gif"));
        }
        interrupt::defer();
        let create = |path: &Option<PathBuf>| path.as_deref().map(Output::create).transpose();
        let outputs = Outputs {
            png: create(&self.png)?,
            text: create(&self.text)?,
            gif: create(&self.gif)?,
            wav: create(&self.wav)?,
            vdu: create(&self.vdu)?,
        };
        let script = match self.machine.run.keys {
            Some(script) => script,
            None => "<Idle>".parse()?,
        };
        let scale = self.machine.run.look.file_scale();
        match capture::run(console, script, self.max_frames, scale, outputs)? {
            Ending::Finished => Ok(ExitStatus::Done),
            Ending::NeverIdle => {
                let frames = plural(self.max_frames, "frame");
                warn(format!(
                    "the program was still busy after {frames}; --max-frames allows more"
                ));
                Ok(ExitStatus::Undecided)
            }
        }
    }
}

/// Fails if an output would replace an input or another output. Outputs may share a device.
fn refuse_clashes<'a>(outputs: impl Iterator<Item = &'a PathBuf>, inputs: &[&Path]) -> Result<()> {
    let files = inputs.iter().filter(|input| input.is_file());
    let inputs: Vec<PathBuf> = files.flat_map(|input| real_path(input)).collect();
    let mut seen = HashSet::new();
    for path in outputs {
        let real = match real_path(path) {
            Ok(real) if !is_standard_stream(path) => real,
            _ => path.clone(),
        };
        ensure!(
            !inputs.contains(&real),
            "an output would overwrite the input {}",
            path.display()
        );
        let is_device = real.exists() && !real.is_file();
        ensure!(
            seen.insert(real) || is_device,
            "two outputs cannot both go to {}",
            path.display()
        );
    }
    Ok(())
}
