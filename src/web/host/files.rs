//! The calls that take files in and hand them out. Each that can fail throws a sentence for the person.

use super::Host;
use crate::basic::source::listing::LONGEST_FILE;
use crate::beeb::{Disc, LONGEST_IMAGE, ending_of, sidecar};
use crate::machine::launch::{LONGEST_GAME, RunArguments, kind_named_in};
use crate::os::files::folder::Folder;
use crate::programs::clock::BROADCAST_TIME;
use crate::programs::prompt::disc::article_disc;
use crate::text::{listed, shortened, thousands};
use crate::ui::program::Delivery;
use crate::web::address;
use crate::web::desk::OwnDisc;
use crate::web::files::{self, OwnFile, Sort};
use crate::web::storage::{BASICS_FILES, DISCS};
use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use std::rc::Rc;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// How much of a file's first row is listed.
const FIRST_ROW_COLUMNS: usize = 60;

fn told<T>(outcome: Result<T>) -> Result<T, String> {
    outcome.map_err(|error| format!("{error:#}."))
}

fn require_within(file: &[u8], limit: u64) -> Result<()> {
    ensure!(
        file.len() as u64 <= limit,
        "it is longer than the limit of {} bytes",
        thousands(limit)
    );
    Ok(())
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Host {
    /// The most bytes that `open` needs of a file. It refuses a file that has this many.
    pub fn most_to_read() -> u32 {
        LONGEST_GAME as u32 + 1
    }

    /// Opens a listing, a disc image or a game. A game is a moment, so its address is returned, to be gone to.
    pub fn open(&mut self, name: &str, file: &[u8]) -> Result<Option<String>, String> {
        let opened = self.open_any(name, file);
        told(opened.with_context(|| format!("{name} cannot be opened")))
    }

    fn open_any(&mut self, name: &str, file: &[u8]) -> Result<Option<String>> {
        match ending_of(name).as_str() {
            _ if Disc::is_image_name(name) => self.insert_disc(name, file)?,
            "uef" | "zip" => {
                bail!("the only images that are read are .ssd, .dsd, .adf and .adl discs")
            }
            _ if let Some(owner) = sidecar::owner(name) => {
                bail!("it only describes {owner}, so open the two together")
            }
            _ if kind_named_in(file).is_some() => {
                require_within(file, LONGEST_GAME)?;
                let machine =
                    RunArguments::machine_playing(file, &address::services(BROADCAST_TIME))?;
                return Ok(Some(address::of(&machine)));
            }
            _ => self.replace_program(file, Delivery::Listing { name, file })?,
        }
        Ok(None)
    }

    /// Opens several files as one disc, if they have sidecars. Their contents come end to end.
    pub fn open_together(
        &mut self,
        names: Vec<String>,
        lengths: &[u32],
        contents: &[u8],
    ) -> Result<(), String> {
        let contents_of = |wanted: &str| {
            let index = names
                .iter()
                .position(|name| name == wanted)
                .context("it was not opened too")?;
            let start = lengths[..index].iter().sum::<u32>() as usize;
            Ok(contents[start..][..lengths[index] as usize].to_vec())
        };
        let is_used = |name: &&String| {
            sidecar::owner(name).is_some()
                || names
                    .iter()
                    .any(|other| sidecar::owner(other) == Some(name))
        };
        if let Some(stray) = names.iter().find(|name| !is_used(name)) {
            return Err(format!(
                "Open one file at a time, unless each has an .inf sidecar. {stray} has none."
            ));
        }
        let image = sidecar::disc_of(&names, contents_of).and_then(|disc| disc.write());
        let inserted = image.and_then(|image| self.insert_disc("files.ssd", &image));
        told(inserted.context("Those files cannot be made into a disc"))
    }

    fn replace_program(&mut self, file: &[u8], delivery: Delivery) -> Result<()> {
        require_within(file, LONGEST_FILE)?;
        ensure!(!file.trim_ascii().is_empty(), "it is empty");
        if self.workplace.desk.has_unsaved_work() {
            let kept = self.workplace.keeper.write_drafts();
            kept.context("your own program could not be put away, so it stays")?;
        }
        self.deliver(delivery).map(drop)
    }

    /// Opens text that has been dropped or pasted, as `open` does a file.
    pub fn open_text(&mut self, text: &str) -> Result<Option<String>, String> {
        const NAME: &str = "That text";
        if kind_named_in(text.as_bytes()).is_some() {
            return self.open(NAME, text.as_bytes());
        }
        let opened = self.replace_program(text.as_bytes(), Delivery::PastedListing(text));
        told(opened.with_context(|| format!("{NAME} cannot be opened"))).map(|()| None)
    }

    /// Takes text that is pasted on the screen. BASIC has it typed; a game, or any text elsewhere, is opened.
    pub fn paste(&mut self, text: &str) -> Result<Option<String>, String> {
        if !self.machine.describe().is_basic || kind_named_in(text.as_bytes()).is_some() {
            return self.open_text(text);
        }
        for warning in told(self.deliver(Delivery::Typing(text)).context("Not pasted"))? {
            self.workplace.tell(format!("Warning: {warning}."));
        }
        Ok(None)
    }

    fn insert_disc(&mut self, name: &str, image: &[u8]) -> Result<()> {
        require_within(image, LONGEST_IMAGE)?;
        let (name, disc) = (files::name_for_disc(name, image), Disc::read(name, image)?);
        self.deliver(Delivery::Disc(Some(&disc)))?;
        let hiders = files::all(None)
            .into_iter()
            .filter(|file| file.hides_a_file_on(&disc));
        let hiders = Vec::from_iter(hiders.map(|file| file.name()));
        if let Err(error) = files::store_disc(&name, image) {
            self.workplace.tell(format!(
                "{name} is in the drive, but only until you leave the page: {error:#}."
            ));
        }
        self.workplace
            .change_disc(Some(Rc::new(OwnDisc { name, disc })));
        if !hiders.is_empty() {
            self.workplace.tell(format!(
                "LOAD finds your own {} before the disc's. Open the disc's from Files.",
                listed(hiders, "and")
            ));
        }
        Ok(())
    }

    /// Puts the article's disc back in the drive.
    pub fn eject(&mut self) {
        // The article's disc cannot be refused.
        _ = self.deliver(Delivery::Disc(None));
        self.workplace.change_disc(None);
    }

    fn own_files(&self) -> Vec<OwnFile> {
        self.write_drafts();
        files::all(self.workplace.desk.disc.as_deref())
    }

    fn own_file(&self, id: &str) -> Result<OwnFile, String> {
        let file = self.own_files().into_iter().find(|file| file.id() == id);
        file.ok_or("That file has changed or gone. Close this list, and open it again.".into())
    }

    /// Whether a file is the disc in the drive, or follows a program or a game that is still in the machine.
    fn is_in_use(&self, file: &OwnFile) -> bool {
        match file.folder {
            Some(DISCS) => self
                .workplace
                .desk
                .disc
                .iter()
                .any(|own| own.name == file.stored_name),
            Some(_) => self
                .workplace
                .keeper
                .draft_files()
                .contains(&file.stored_name),
            None => false,
        }
    }

    /// The name of the person's disc in the drive, and their files, as JSON.
    pub fn files(&self) -> String {
        let own_disc = self.workplace.desk.disc.as_deref();
        let disc = own_disc.map_or_else(article_disc, |own| own.disc.clone());
        let described = |file: OwnFile| {
            json!({
                "id": file.id(),
                "name": file.name(),
                "sort": format!("{:?}", file.sort()),
                "firstRow": shortened(&file.first_row(), FIRST_ROW_COLUMNS),
                "bytes": file.contents.len(),
                "canBeOpened": !matches!(file.sort(), Sort::Text | Sort::Data),
                "isOnDisc": file.folder.is_none(),
                "isInUse": self.is_in_use(&file),
                "hidesAnother": file.hides_a_file_on(&disc),
            })
        };
        let files = Vec::from_iter(self.own_files().into_iter().map(described));
        json!({ "disc": own_disc.map(|own| &own.name), "files": files }).to_string()
    }

    /// Opens one of the `files`, as `open` does.
    pub fn open_own(&mut self, id: &str) -> Result<Option<String>, String> {
        let file = self.own_file(id)?;
        if file.folder == Some(BASICS_FILES) {
            self.workplace.folder.see(&file.stored_name, &file.contents);
        }
        match file.sort() {
            Sort::Disc => self.open(&file.name(), &file.contents),
            // A name such as A.ssd is a directory and a leaf here, so it must not pass for a disc's.
            _ => self.open(&format!("\"{}\"", file.name()), &file.contents),
        }
    }

    pub fn download_own(&mut self, id: &str) -> Result<(), String> {
        let download = self.own_file(id)?.downloaded();
        self.downloads.waiting.push_back(download);
        Ok(())
    }

    pub fn delete_own(&mut self, id: &str) -> Result<(), String> {
        let file = self.own_file(id)?;
        let folder = file.folder.filter(|_| !self.is_in_use(&file));
        let folder = folder.with_context(|| format!("{} is in use", file.name()));
        told(folder.and_then(|folder| {
            folder.remove(&file.stored_name)?;
            folder.remove(&(file.stored_name.clone() + sidecar::ENDING))
        }))
    }

    /// Downloads the person's programs, data and games as one disc image.
    pub fn download_all(&mut self) -> Result<(), String> {
        self.write_drafts();
        let image = told(files::as_one_disc().context("No disc was made"))?;
        self.downloads
            .waiting
            .push_back(("my-work.ssd".into(), image));
        Ok(())
    }
}
