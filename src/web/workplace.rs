//! Looks after a person's work in one tab, from one machine's power-on to the next.
//!
//! The keeper has a file of everything that is unsaved. The desk only says what to put back in the machine.
//! Each tab has its own, and a new tab starts from the one that was changed last.

use super::address;
use super::desk::{Desk, OwnDisc};
use super::shared_folder::SharedFolder;
use super::storage::{BASICS_FILES, GAMES, Storage};
use crate::basic::source::ProgramText;
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::HostServices;
use crate::os::files::folder::Folder;
use crate::programs::prompt::CarriedProgram;
use crate::text::sentence;
use crate::work::{Keeper, Kept, Kind};
use anyhow::Result;
use jiff::civil::DateTime;
use std::rc::Rc;

#[derive(Default)]
pub struct Workplace {
    pub keeper: Rc<Keeper>,
    pub folder: Rc<SharedFolder>,
    pub desk: Desk,
    /// A page in a frame has no desk in the storage, since several may share a tab and none is the person's own.
    pub is_embedded: bool,
    /// A gallery never writes to the storage, and its desk waits untouched for the next address.
    is_gallery: bool,
    /// The files of the drafts that an earlier machine left, until it is known which have been resumed.
    earlier_drafts: Vec<String>,
    has_warned: bool,
    /// The unsaved program that was here when a link was followed. Until the person does something, only the
    /// link's keys can change it, and then it is kept first.
    pub guarded: Option<Rc<ProgramText>>,
    /// How much of the keeper's unkept work has been handed over.
    unkept_taken: usize,
    /// What the person has yet to be told.
    notices: Vec<String>,
}

/// The key of a JSON list of the drafts' files that machines have left, for the next one to resume or report.
fn drafts_key(is_embedded: bool) -> &'static str {
    match is_embedded {
        true => "beebtrack/embedded-drafts",
        false => "beebtrack/drafts",
    }
}

fn left_drafts(is_embedded: bool) -> Vec<String> {
    let stored = Storage::Browser.read(drafts_key(is_embedded));
    serde_json::from_str(&stored.unwrap_or_default()).unwrap_or_default()
}

impl Workplace {
    /// The desk that a page starts with.
    pub fn first_desk(is_embedded: bool) -> Desk {
        let stored = Desk::read(Storage::Tab).or_else(|| Desk::read(Storage::Browser));
        stored.filter(|_| !is_embedded).unwrap_or_default()
    }

    /// Makes the machine of an address, with a desk's program and disc in it. If it fails, nothing has changed.
    pub fn open(
        arguments: &str,
        time: DateTime,
        mut desk: Desk,
        is_embedded: bool,
    ) -> Result<(Self, Machine, Script)> {
        if address::is_gallery(arguments) {
            let (machine, script) = address::open(arguments, &address::services(time))?;
            let workplace = Self {
                desk,
                is_embedded,
                is_gallery: true,
                ..Self::default()
            };
            return Ok((workplace, machine, script));
        }
        // One of the article's programs may chain another, so it needs its own disc.
        let ejected = desk
            .disc
            .take_if(|_| address::chains_from_article(arguments));
        let folder = Rc::new(SharedFolder::new());
        let keeper = Rc::new(Keeper::new(folder.clone(), Rc::new(GAMES)));
        let earlier_drafts = left_drafts(is_embedded);
        keeper.resume(&earlier_drafts);
        let services = HostServices {
            keeper: Rc::clone(&keeper),
            disc: desk.disc.as_ref().map(|own| own.disc.clone()),
            program: desk.program.clone(),
            ..address::services(time)
        };
        let (machine, script) = address::open(arguments, &services)?;
        Storage::Browser.remove(drafts_key(is_embedded));
        let mut workplace = Self {
            // If the link has replaced the person's program, the page says so, and the screen is left as linked.
            notices: Vec::from_iter(keeper.tick()),
            keeper,
            folder,
            desk,
            is_embedded,
            earlier_drafts,
            ..Self::default()
        };
        if let Some(own) = ejected {
            workplace.tell(format!(
                "This link needs the article's disc, so {} is ejected. It is in Files.",
                own.name
            ));
        }
        workplace.follow_program(&machine);
        let unsaved = workplace
            .desk
            .program
            .clone()
            .filter(|program| program.is_unsaved);
        workplace.guarded = unsaved.map(|program| program.text);
        workplace.store_in_tab();
        Ok((workplace, machine, script))
    }

    /// Returns whether the program has changed.
    fn follow_program(&mut self, machine: &Machine) -> bool {
        let Some(view) = machine.program_view() else {
            return false;
        };
        let (text, is_unsaved) = (view.text, view.is_unsaved);
        let old = self.desk.program.replace(CarriedProgram {
            text: Rc::clone(&text),
            is_unsaved,
        });
        !old.is_some_and(|old| Rc::ptr_eq(&old.text, &text) && old.is_unsaved == is_unsaved)
    }

    /// Stores the program if it has changed. This is called after anything that might change it.
    pub fn follow(&mut self, machine: &Machine) {
        if self.is_gallery || !self.follow_program(machine) {
            return;
        }
        // A program that is loaded over is the keeper's affair. This is for one that is edited, or ended by NEW.
        let is_edited = self.desk.has_unsaved_work() || self.desk.text().is_empty();
        if let Some(text) = self.guarded.take().filter(|_| is_edited)
            && let Ok(name) = self.keeper.keep(Kind::Program, text.file().as_bytes())
        {
            self.tell(format!(
                "This link's keys change your program. It is kept in Files, as {name}."
            ));
        }
        self.store(&[Storage::Tab, Storage::Browser]);
    }

    /// The work that has been replaced since the last call, and that the storage had no room for.
    pub fn take_unkept(&mut self) -> Vec<(Kind, Vec<u8>)> {
        let unkept = self.keeper.unkept().split_off(self.unkept_taken);
        self.unkept_taken += unkept.len();
        unkept
    }

    /// What a link brings is only this tab's, until the person changes it.
    /// A tab that has had nothing in it stores nothing, so that a reload brings the latest work.
    pub fn store_in_tab(&mut self) {
        if !self.desk.is_empty() || Desk::read(Storage::Tab).is_some() {
            self.store(&[Storage::Tab]);
        }
    }

    pub fn change_disc(&mut self, disc: Option<Rc<OwnDisc>>) {
        self.desk.disc = disc;
        self.store(&[Storage::Tab, Storage::Browser]);
    }

    fn store(&mut self, storages: &[Storage]) {
        if self.is_gallery {
            return;
        }
        let mut outcome = self.keeper.write_drafts();
        for &storage in storages.iter().filter(|_| !self.is_embedded) {
            // The browser's desk may hold the only copy of a program, until the drafts have been written.
            if storage == Storage::Tab || outcome.is_ok() {
                outcome = outcome.and(self.desk.write(storage));
            }
        }
        let warning = match outcome {
            Err(error) => format!(
                "Your work cannot be kept: {error:#}. Download it, or delete something from Files."
            ),
            Ok(()) if self.desk.has_unsaved_work() && !Storage::is_lasting() => {
                "The browser gives this page no storage. Download your work before you leave."
                    .into()
            }
            Ok(()) => return,
        };
        if !std::mem::replace(&mut self.has_warned, true) {
            self.tell(warning);
        }
    }

    /// Says where earlier drafts are, if this machine has not resumed them. It must have run a frame.
    pub fn report_earlier_drafts(&mut self) {
        if self.earlier_drafts.is_empty() {
            return;
        }
        // A failure is reported on the screen.
        _ = self.keeper.write_drafts();
        self.keeper.resume(&[]);
        let (resumed, told) = (self.keeper.draft_files(), self.notices.concat());
        for name in std::mem::take(&mut self.earlier_drafts) {
            let is_told = told.split([' ', '"']).any(|word| word == name);
            if resumed.contains(&name) || is_told {
                continue;
            } else if GAMES.read(&name).is_ok() {
                self.tell(format!("Your game is kept in Files, as {name}."));
            } else if BASICS_FILES.read(&name).is_ok() {
                self.tell(format!("Your program is kept in Files, as {name}."));
            }
        }
    }

    /// Writes the drafts, and either offers their files to the next machine or takes that offer back.
    pub fn offer_drafts(&self, is_offered: bool) {
        if self.is_gallery {
            return;
        }
        // A failure here is reported on the screen, or by `switch_off`.
        _ = self.keeper.write_drafts();
        let (own, mut left) = (self.keeper.draft_files(), left_drafts(self.is_embedded));
        left.retain(|name| !own.contains(name));
        left.extend(own.into_iter().filter(|_| is_offered));
        // Without the list, the worst is a spare copy of each.
        _ = Storage::Browser.write(
            drafts_key(self.is_embedded),
            &serde_json::json!(left).to_string(),
        );
    }

    /// Writes any file that BASIC has left open, and keeps unsaved work for good.
    pub fn switch_off(&mut self, machine: &mut Machine) {
        for note in machine.switch_off() {
            self.tell(sentence(&note));
        }
        self.offer_drafts(true);
        for kept in self.keeper.switch_off(true) {
            if let Kept::Nowhere(kind, why, _) = kept {
                self.tell(format!("Your {} could not be kept: {why}.", kind.noun()));
            }
        }
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// Nothing is given until `report_earlier_drafts` has had its turn, so that nothing is said twice.
    pub fn take_notices(&mut self) -> Vec<String> {
        if !self.earlier_drafts.is_empty() {
            return Vec::new();
        }
        self.notices
            .drain(..)
            .chain(self.folder.notices.take())
            .collect()
    }
}
