//! The keeper on its own, over folders that another copy shares or that cannot be written.

use super::{Draft, Keeper, Kept, Kind};
use crate::os::files::folder::{Folder, MemoryFolder};
use anyhow::{Result, bail};
use std::rc::Rc;

fn holding(keeper: &Keeper, contents: &str) -> Draft {
    let draft = Draft::new(Kind::Program);
    draft.set(contents.into());
    keeper.hold(&draft);
    keeper.write_drafts().ok();
    draft
}

fn files(folder: &dyn Folder) -> Vec<String> {
    let described =
        |(name, _): (String, u64)| format!("{name}={}", folder.read(&name).unwrap().escape_ascii());
    folder.list().unwrap().into_iter().map(described).collect()
}

#[test]
fn a_draft_replaces_and_removes_only_its_own_file() {
    let folder = Rc::new(MemoryFolder::default());
    let [first, second] = [(); 2].map(|()| Keeper::new(folder.clone(), folder.clone()));
    let (mine, theirs) = (holding(&first, "a"), holding(&second, "x"));
    mine.set("ab".into());
    first.write_drafts().unwrap();
    assert_eq!(files(&*folder), ["KEPT1=ab", "KEPT2=x"]);
    assert_eq!(files(&*first.basics_folder()), ["KEPT2=x"]);

    // Each file is now saved over, one by the other copy and one by the draft's own BASIC.
    second.basics_folder().write("KEPT1", b"saved").unwrap();
    second.basics_folder().write("KEPT2", b"x").unwrap();
    theirs.clear();
    second.switch_off(true);
    first.switch_off(true);
    assert_eq!(files(&*folder), ["KEPT1=saved", "KEPT2=x", "KEPT3=ab"]);
}

#[test]
fn two_drafts_that_are_alike_for_a_while_keep_separate_files() {
    let folder = Rc::new(MemoryFolder::default());
    let keeper = Keeper::new(folder.clone(), folder.clone());
    let (first, _second) = (holding(&keeper, "a"), holding(&keeper, "a"));
    first.clear();
    keeper.write_drafts().unwrap();
    assert_eq!(files(&*folder), ["KEPT2=a"]);
}

struct Full;

impl Folder for Full {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str) -> Result<Vec<u8>> {
        bail!("no such file")
    }

    fn write(&self, _: &str, _: &[u8]) -> Result<()> {
        bail!("it is full")
    }

    fn remove(&self, _: &str) -> Result<()> {
        bail!("no such file")
    }
}

#[test]
fn work_that_cannot_be_written_can_still_be_loaded_and_is_reported_at_the_end() {
    let keeper = Keeper::new(Rc::new(Full), Rc::new(Full));
    drop(holding(&keeper, "a"));
    let notice = keeper.tick().unwrap();
    assert!(
        notice.contains("it is full") && notice.contains("LOAD \"KEPT1\""),
        "{notice}"
    );
    assert_eq!(files(&*keeper.basics_folder()), ["KEPT1=a"]);
    assert!(matches!(&keeper.switch_off(true)[..], [Kept::Nowhere(_, _, work)] if work == b"a"));
}
