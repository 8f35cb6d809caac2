//! What a host gives the prompt: a program at power-on, and later a paste, an edit, a listing or a disc.

use super::screen::BasicPrompt;
use super::{disc, moment};
use crate::basic::source::{ProgramText, as_typed, listing};
use crate::beeb::Disc;
use crate::debug::Debuggee;
use crate::os::files::{BACK, Drive};
use crate::os::keyboard::LONGEST_FEED;
use crate::pascal;
use crate::text::{is_pascal, listed, thousands};
use crate::ui::moment::Details;
use crate::ui::program::Delivery;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::rc::Rc;

/// A program to load at power-on.
pub struct StartupListing {
    pub name: String,
    /// The file's contents. If this is `None`, the name is looked for on the disc.
    pub file: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Default)]
pub enum BasicActivity {
    #[default]
    Prompt,
    Run,
    XRay,
}

/// What BASIC does at power-on.
#[derive(Default)]
pub struct Startup {
    pub listing: Option<StartupListing>,
    pub activity: BasicActivity,
    /// The statement at which an X-ray opens.
    pub step: u64,
    pub is_pascal: bool,
}

/// Looks in every directory, and leaves the drive in the file's own, where the program will expect its data.
fn file_on_a_disc(drive: &mut Drive, name: &str) -> Result<Vec<u8>> {
    let entry = match drive.find_to_read(name.as_bytes()) {
        Ok(entry) => entry,
        Err(_) => match &drive.paths_to(name)[..] {
            [] => bail!("there is no such file, here or on the disc"),
            [path] => drive
                .find_to_read(path.as_bytes())
                .map_err(|error| anyhow!("{error}"))?,
            paths => bail!("the disc has more than one, so say {}", listed(paths, "or")),
        },
    };
    if drive.disc().is_adfs() || entry.name.place.drive == BACK {
        drive.place = entry.name.place.clone();
    }
    Ok(drive
        .contents(&entry)
        .map_err(|error| anyhow!("{error}"))?
        .to_vec())
}

impl BasicPrompt {
    /// Makes the prompt ready at power-on, and takes its details out of a moment. Returns any warnings about
    /// the listing.
    pub fn open(&mut self, startup: Startup, details: &mut Details) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        if let Some(StartupListing { name, file }) = startup.listing {
            let drive = &mut self.live().history.change_unlogged().basic.os.drive;
            let text = file
                .map_or_else(|| file_on_a_disc(drive, &name), Ok)
                .and_then(|file| moment::restored_text(&name, &file, startup.is_pascal, details))
                .with_context(|| format!("cannot load {name}"))?;
            warnings.extend(
                text.reading
                    .iter()
                    .flat_map(|loaded| &loaded.warnings)
                    .map(|warning| (name.clone(), warning.to_string())),
            );
            self.basic.load(text.into());
        }
        match startup.activity {
            BasicActivity::Prompt => {
                self.restart();
                self.basic.suggest(startup.is_pascal);
            }
            BasicActivity::Run => self.run(),
            BasicActivity::XRay => self.restore_xray(startup.step, details)?,
        }
        if let Some((_, warning)) = warnings.first().filter(|_| self.xray.is_none()) {
            self.announce(&format!("Warning: {warning}."));
        }
        Ok(Vec::from_iter(
            warnings
                .iter()
                .map(|(name, warning)| format!("{name}: {warning}")),
        ))
    }

    pub(super) fn restore_xray(&mut self, step: u64, details: &mut Details) -> Result<()> {
        self.restart();
        let is_again = moment::restart_run(self.basic.history.change_unlogged(), details)?;
        // The run has done its writing once already, and the files may have been changed since.
        self.basic.keeper.protect_files(is_again);
        self.end_of_replay = is_again.then_some(u64::MAX);
        self.open_xray();
        let xray = self.xray.as_mut().context("the X-ray has no run to show")?;
        xray.content.restore(step, details)?;
        xray.content.hurry();
        xray.restore(details)
    }

    /// Returns any warnings about what was delivered.
    pub fn deliver(&mut self, delivery: Delivery) -> Result<Vec<String>> {
        match delivery {
            Delivery::Typing(text) if let Some(editor) = self.open_editor() => {
                let order = editor.insert(text);
                self.obey_editor(order);
            }
            Delivery::Typing(text) if is_pascal(text) && !self.basic.computer().is_running() => {
                return self.deliver(Delivery::PastedListing(text));
            }
            Delivery::Typing(text) => {
                let (codes, limit) = (as_typed(text)?, thousands(LONGEST_FEED));
                ensure!(
                    codes.len() <= LONGEST_FEED,
                    "the limit is {limit} characters"
                );
                self.live().type_in(&codes);
                if !self.basic.computer().is_running() {
                    return Ok(listing::warnings_about_paste(text));
                }
            }
            Delivery::Listing { name, file } => {
                let text = ProgramText::of_named_file(name, file)?;
                self.live().load(text.into());
                self.reset();
            }
            Delivery::PastedListing(text) => {
                let text = ProgramText::of_file(text.as_bytes())?;
                self.live().load(ProgramText::new("").into());
                self.basic.write(text.into());
                self.reset();
            }
            Delivery::Writing(text) => {
                self.close_editor();
                let text = self.basic.own_program.read(text);
                if self.basic.would_change(&text) {
                    self.live();
                }
                self.basic.write(text);
            }
            Delivery::Start { in_xray } => {
                let text = Rc::clone(self.basic.own_program.text());
                match &text.reading {
                    _ if text.is_pascal => {
                        _ = pascal::compile(&text.text)
                            .map_err(|mistake| anyhow!(mistake.message))?
                    }
                    Err(mistake) => bail!("{mistake:#}"),
                    Ok(_) => ensure!(!text.rows().is_empty(), "there is no program yet"),
                }
                self.run();
                if in_xray {
                    self.open_xray();
                }
            }
            Delivery::Disc(disc) => {
                let disc = disc.map_or_else(disc::article_disc, Disc::clone);
                self.live()
                    .history
                    .change_unlogged()
                    .basic
                    .os
                    .drive
                    .insert(disc);
                self.reset();
                self.basic.type_in(b"*CAT\r");
            }
        }
        Ok(Vec::new())
    }
}
