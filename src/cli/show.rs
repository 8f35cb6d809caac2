//! `beebtrack show`.

use super::outcome::ExitStatus;
use crate::beeb::tti::{self, Subpage};
use crate::beeb::vdu::codes;
use crate::beeb::{Vdu, Writer, dump};
use crate::desktop::console::Console;
use crate::desktop::files::input_file;
use crate::desktop::files::output::{Output, is_standard_stream, real_path};
use crate::desktop::files::output_folder::OutputFolder;
use crate::desktop::warning::warn;
use crate::desktop::window;
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::LookOptions;
use crate::machine::render::enlarged;
use crate::programs::clock::BROADCAST_TIME;
use crate::programs::magazine::carousel::Carousel;
use crate::programs::magazine::viewer::Viewer;
use crate::ui::draw::Display;
use crate::ui::program::Program;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const EXAMPLES: &str = "\
In the window: H holds a subpage, Tab turns it, V reveals, and Q or Escape quits.

Examples:
  beebtrack show P100.TTI
  beebtrack show screen.m7 --png screen.png --frame 48";

const LONGEST_VDU: u64 = 32 << 20;
const LONGEST_TTI: u64 = 4 << 20;

#[derive(Clone, Copy)]
enum Format {
    Stream,
    Dump,
    Tti,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    file: PathBuf,
    /// Write the picture (- for standard output), and open no window
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Which frame to write, 50 to the second: it chooses the flash phase and the subpage
    #[arg(long, value_name = "N", default_value_t = 0, requires = "png")]
    frame: u32,
    #[command(flatten)]
    look: LookOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitStatus> {
        let mut vdu = Vdu::new(self.look.font(input_file::read)?);
        let carousel = load(&self.file, &mut vdu)
            .with_context(|| format!("cannot show {}", self.file.display()))?;
        let Some(path) = self.png else {
            let viewer = Viewer::new(carousel, jiff::ZonedDateTime::now().datetime());
            let mut machine = Machine::new(Box::new(viewer), vdu);
            machine.crt = self.look.crt;
            let console = Console::new(machine, Rc::default(), OutputFolder(".".into()), None);
            let name = self.file.file_name().unwrap_or_default();
            let title = format!("{} - Beebtrack", name.display());
            window::run(console, &title, self.look.scale, Script::default())?;
            return Ok(ExitStatus::Done);
        };
        ensure!(
            is_standard_stream(&path) || real_path(&path).ok() != Some(real_path(&self.file)?),
            "--png would overwrite the file that is being shown"
        );
        let (mut viewer, mut out) = (Viewer::new(carousel, BROADCAST_TIME), Writer::default());
        viewer.pass_time(self.frame.into());
        viewer.draw(&mut out);
        vdu.write(&out.bytes);
        let picture = vdu.picture(self.frame.into());
        let png = enlarged(&picture, self.look.file_scale(), self.look.crt).to_png()?;
        let output = Output::create(&path)?;
        output.write(&png)?;
        output.commit().map(|()| ExitStatus::Done)
    }
}

/// Draws a VDU stream or a dump on `vdu`. A TTI page is returned instead, since it changes with time.
fn load(path: &Path, vdu: &mut Vdu) -> Result<Option<Carousel>> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let named = match extension.to_str() {
        Some("tti" | "ttix") => Some(Format::Tti),
        Some("vdu") => Some(Format::Stream),
        Some("m7") => Some(Format::Dump),
        _ => None,
    };
    let limit = match named {
        Some(Format::Tti) => LONGEST_TTI,
        _ => LONGEST_VDU,
    };
    let file = input_file::read(path, limit)?;
    match named.map_or_else(|| format_of(&file), Ok)? {
        Format::Tti => {
            let subpages = tti::parse(&file)?;
            if subpages.iter().any(Subpage::has_black_ink) {
                warn(
                    "warning: the page has black text or graphics, which the BBC's chip lacks; they keep the colour before them",
                );
            }
            if subpages.iter().any(|subpage| subpage.is_foreign) {
                warn(
                    "warning: the page is in another language, and the BBC's chip has only English letters",
                );
            }
            return Ok(Some(Carousel::new(subpages)));
        }
        Format::Stream => _ = vdu.write(&file),
        Format::Dump => {
            let mut out = Writer::default();
            Display::default().show_page(&dump::parse(&file)?, None, &mut out);
            vdu.write(&out.bytes);
        }
    }
    Ok(None)
}

/// Guesses a file's format from its contents, for when its extension does not say.
fn format_of(file: &[u8]) -> Result<Format> {
    let without_nuls = file.iter().copied().filter(|&byte| byte != 0);
    let start: Vec<u8> = without_nuls.take(4096).collect();
    let is_command = |line: &[u8]| {
        let line = line.trim_ascii_start();
        line.starts_with(b"PN,") || line.starts_with(b"OL,")
    };
    let has_commands = start
        .split(|byte| matches!(byte, b'\r' | b'\n' | 0xBF | 0xFE | 0xFF))
        .any(is_command);
    let sets_a_mode = matches!(file, [codes::MODE, number, ..] if number % 128 < 8);
    match (has_commands, dump::parse(file).is_ok(), sets_a_mode) {
        (true, _, false) => Ok(Format::Tti),
        (_, true, false) => Ok(Format::Dump),
        (_, false, true) => Ok(Format::Stream),
        (_, true, true) => {
            bail!("it could be a MODE 7 dump or a VDU stream; end its name in .m7 or .vdu")
        }
        _ => bail!(
            "it is not a teletext page, a MODE 7 dump, or a VDU stream that starts with a mode; if it is, end its name in .tti, .m7 or .vdu"
        ),
    }
}
