//! Parses the part of the page's address after `#`, which holds the arguments of `beebtrack run`.

use super::storage::GAMES;
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::{HostServices, RunArguments, first_line};
use crate::os::files::folder::Folder;
use crate::programs::prompt::disc::{article_disc, file_on};
use anyhow::{Result, anyhow};
use clap::Parser;
use jiff::civil::DateTime;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;

#[derive(Parser, Default)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Address {
    #[command(flatten)]
    run: RunArguments,
    /// A page may not fill the screen until someone presses something, so this does nothing.
    #[arg(long)]
    fullscreen: bool,
}

/// What the page supplies to a machine that has none of a person's work in it.
pub fn services(start_time: DateTime) -> HostServices {
    HostServices {
        start_time,
        demo_loops: true,
        read_file: named_file,
        list_folder: |_| Err(anyhow!("a web page has no folders")),
        keeper: Rc::default(),
        disc: None,
        program: None,
        has_editor: true,
        note: drop,
    }
}

fn parse(text: &str) -> Result<RunArguments> {
    let words = shell_words::split(text)?;
    let words = words.strip_prefix(&["run".into()]).unwrap_or(&words);
    let address = Address::try_parse_from(words).map_err(|error| anyhow!(first_line(&error)))?;
    Ok(address.run)
}

/// Makes the machine that an address describes, and its key script. `text` is already percent-decoded.
pub fn open(text: &str, services: &HostServices) -> Result<(Machine, Script)> {
    let run = parse(text)?;
    Ok((run.machine(services)?, run.keys.unwrap_or_default()))
}

/// The address of the moment that a machine is at, before it is percent-encoded.
pub fn of(machine: &Machine) -> String {
    shell_words::join(machine.link())
}

pub fn is_gallery(text: &str) -> bool {
    parse(text).is_ok_and(|run| run.gallery)
}

/// Whether an address runs one of the programs on the article's disc.
pub fn chains_from_article(text: &str) -> bool {
    let chained = parse(text)
        .ok()
        .and_then(|run| file_on(article_disc(), run.chained()?));
    chained.is_some()
}

/// One of the page's own earlier addresses, less its listing and its X-ray if the program has changed since.
pub fn with_program(text: &str, program: &str) -> String {
    let mut words = shell_words::split(text).unwrap_or_default();
    let listing = words.windows(2).find(|pair| pair[0] == "--listing");
    if listing.is_none_or(|pair| pair[1] == program) {
        return text.into();
    }
    for (option, length) in [("--listing", 2), ("--xray", 1), ("--step", 2), ("--at", 2)] {
        if let Some(start) = words.iter().position(|word| word == option) {
            words.drain(start..words.len().min(start + length));
        }
    }
    shell_words::join(words)
}

/// The article's files come first, so that a lesson's link opens the same listing whatever a pupil has saved.
fn named_file(name: &Path, _limit: u64) -> Result<Vec<u8>> {
    const WHY: &str = "a link cannot name a file, except a game that this browser has kept";
    let file = file_on(article_disc(), name).or_else(|| GAMES.read(&name.to_string_lossy()).ok());
    file.ok_or_else(|| io::Error::new(ErrorKind::NotFound, WHY).into())
}
