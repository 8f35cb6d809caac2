//! Parses the part of the page's address after `#`, which holds the arguments of `beebtrack run`.

use super::storage;
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::{HostServices, RunArguments, first_line};
use crate::work::Keeper;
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

/// Makes the machine that an address describes, and its key script. `text` is already percent-decoded.
pub fn open(text: &str, start_time: DateTime, keeper: Rc<Keeper>) -> Result<(Machine, Script)> {
    let words = shell_words::split(text)?;
    let words = words.strip_prefix(&["run".into()]).unwrap_or(&words);
    let Address { run, .. } =
        Address::try_parse_from(words).map_err(|error| anyhow!(first_line(&error)))?;
    let machine = run.machine(&HostServices {
        start_time,
        demo_loops: true,
        read_file: kept_game,
        keeper,
        note: drop,
    })?;
    Ok((machine, run.keys.unwrap_or_default()))
}

/// The only files that a link can name are the games that this browser has kept.
fn kept_game(name: &Path, _limit: u64) -> Result<Vec<u8>> {
    const WHY: &str = "a link cannot name a file, except a game that this browser has kept";
    let file = storage::folder(storage::GAMES).read(&name.to_string_lossy());
    file.map_err(|_| io::Error::new(ErrorKind::NotFound, WHY).into())
}
