//! `beebtrack disc`.

use super::help;
use super::outcome::ExitStatus;
use crate::basic::source::listing::LONGEST_FILE;
use crate::desktop::files::input_file;
use crate::desktop::files::output::Output;
use crate::desktop::warning::warn;
use crate::programs::prompt::disc::{add_listing, article_disc, examples_disc};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = help::examples("disc", &["disc article.ssd"]))]
pub struct Arguments {
    /// The image to write, or - for standard output. A different file of that name is not replaced
    #[arg(value_name = "OUT.ssd")]
    image: PathBuf,
    /// Add a listing, as text or tokenised, under its file's name without the extension
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,
    /// Write the examples' disc, and not the article's
    #[arg(long)]
    examples: bool,
    /// Replace OUT.ssd if it is there
    #[arg(long)]
    replace: bool,
}

impl Arguments {
    pub fn run(self) -> Result<ExitStatus> {
        let mut disc = if self.examples {
            examples_disc()
        } else {
            article_disc()
        };
        for path in &self.add {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let added = input_file::read(path, LONGEST_FILE)
                .and_then(|listing| add_listing(&mut disc, &name, &listing));
            for warning in added.with_context(|| format!("cannot add {}", path.display()))? {
                warn(format!("{}: {warning}", path.display()));
            }
        }
        let image = disc.write()?;
        // A different image is not replaced unasked, since an emulator may have saved someone's work on it.
        let is_another = self.image.is_file()
            && !input_file::read(&self.image, image.len() as u64)
                .is_ok_and(|old| old.is_empty() || old == image);
        ensure!(
            self.replace || !is_another,
            "{} is there already; --replace replaces it",
            self.image.display()
        );
        let output = Output::create(&self.image)?;
        output.write(&image)?;
        output.commit().map(|()| ExitStatus::Done)
    }
}
