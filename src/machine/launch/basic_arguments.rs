//! The options that give BASIC a program or a disc. `--load` also takes a saved game.

use super::puzzle_arguments::ReadFile;
use crate::basic::source::listing::LONGEST_FILE;
use crate::beeb::{Disc, LONGEST_IMAGE, sidecar};
use crate::programs::prompt::{BasicActivity, Startup, StartupListing};
use anyhow::{Context, Result, ensure};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Gives the names of the files in a folder, in order.
pub type ListFolder = fn(&Path) -> Result<Vec<String>>;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Files")]
pub struct BasicArguments {
    /// Open a saved game or solution; or for basic or pascal a listing, as text or tokenised, from a file or the disc
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Load a listing and run it
    #[arg(long, value_name = "FILE", conflicts_with = "load")]
    pub chain: Option<PathBuf>,
    /// Load a listing that is given here in full, as a link to the web page does
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["load", "chain"], allow_hyphen_values = true)]
    listing: Option<String>,
    /// Start the listing in the X-ray, where --step N is a statement
    #[arg(long)]
    pub xray: bool,
    /// Put an .ssd, .dsd, .adf or .adl image in the drive, or a folder of files with .inf sidecars. It is never written to
    #[arg(long, value_name = "FILE")]
    disc: Option<PathBuf>,
}

impl BasicArguments {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.load, &self.chain, &self.disc]
            .into_iter()
            .flat_map(Option::as_deref)
    }

    /// The name of the first option given of those that only the `basic` program takes.
    pub fn first_given(&self) -> Option<&'static str> {
        let chain = self.chain.as_ref().map(|_| "--chain");
        chain
            .or(self.listing.as_ref().map(|_| "--listing"))
            .or(self.xray.then_some("--xray"))
    }

    fn listing_path(&self) -> Option<&PathBuf> {
        self.load.as_ref().or(self.chain.as_ref())
    }

    /// A listing that has a sidecar is from a disc, so it is given the files beside it.
    pub fn disc(
        &self,
        read_file: ReadFile,
        list_folder: ListFolder,
        note: fn(String),
    ) -> Result<Option<Disc>> {
        let has_a_sidecar = |path: &&PathBuf| {
            let name = file_name(path);
            let owner = Some(sidecar::owner(&name).unwrap_or(&name));
            list_folder(folder_of(path))
                .is_ok_and(|names| names.iter().any(|name| sidecar::owner(name) == owner))
        };
        let loose_files = |folder: &Path| {
            let read = |name: &str| read_file(&folder.join(name), LONGEST_FILE);
            sidecar::disc_of(&list_folder(folder)?, read)
        };
        let Some(path) = self
            .disc
            .as_ref()
            .or(self.listing_path().filter(has_a_sidecar))
        else {
            return Ok(None);
        };
        let disc = if self.disc.is_none() || sidecar::owner(&file_name(path)).is_some() {
            loose_files(folder_of(path))
        } else if list_folder(path).is_ok() {
            loose_files(path)
        } else {
            read_file(path, LONGEST_IMAGE).and_then(|image| Disc::read(&file_name(path), &image))
        };
        // The listing can still run without them.
        if self.disc.is_none() {
            let warn = |error: &_| {
                note(format!(
                    "the files beside the listing are not in the drive: {error:#}"
                ))
            };
            return Ok(disc.inspect_err(warn).ok());
        }
        disc.map(Some)
            .with_context(|| format!("cannot use {} as a disc", path.display()))
    }

    /// What BASIC does at power-on. `step` is the value of `--step`.
    pub fn startup(&self, step: Option<u64>, read_file: ReadFile) -> Result<Startup> {
        Ok(Startup {
            listing: self.listing(read_file)?,
            activity: match self.chain {
                _ if self.xray => BasicActivity::XRay,
                Some(_) => BasicActivity::Run,
                None => BasicActivity::Prompt,
            },
            step: step.unwrap_or(0),
            is_pascal: false,
        })
    }

    /// A name that is not a real file is looked for on the disc.
    fn listing(&self, read_file: ReadFile) -> Result<Option<StartupListing>> {
        let Some(path) = self.listing_path() else {
            return Ok(self.listing.clone().map(|text| StartupListing {
                name: "the listing".into(),
                file: Some(text.into()),
            }));
        };
        let path = sidecar::owner(&file_name(path))
            .map_or(path.clone(), |owner| path.with_file_name(owner));
        let name = path.display().to_string();
        ensure!(
            !(Disc::is_image_name(&name) && read_file(&path, LONGEST_IMAGE).is_ok()),
            "{name} is a disc, so give it to --disc"
        );
        let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        let file = match read_file(&path, LONGEST_FILE) {
            Err(error) if error.downcast_ref().is_some_and(is_missing) => None,
            file => Some(file.with_context(|| format!("cannot load {name}"))?),
        };
        Ok(Some(StartupListing { name, file }))
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}
