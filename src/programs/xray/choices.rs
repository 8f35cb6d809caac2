//! What the viewer has chosen to look at in the X-ray, and how that is written in a moment.

use super::outlook::{DETAILS, Outlook};
use crate::ui::moment::Details;
use anyhow::Result;

#[derive(Default)]
pub struct Choices {
    /// The program's own screen comes before the tree, and the tree before the array by itself.
    pub shows_output: bool,
    pub shows_tree: bool,
    pub is_zoomed: bool,
    /// Whether `C` goes from one change in the array to the next, and not by statements.
    pub runs_by_changes: bool,
    /// The line that was last clicked.
    pub line: Option<u16>,
}

impl Choices {
    pub fn note(&self, outlook: &Outlook, details: &mut Details) {
        details.set_flag("output", self.shows_output);
        details.set_flag("tree", self.shows_tree);
        details.set_flag("zoom", self.is_zoomed);
        details.set_flag("changes", self.runs_by_changes);
        details.set_list("clicked", self.line);
        details.set_list("array", outlook.chosen_array);
        let helpers = DETAILS.iter().position(|&detail| detail == outlook.detail);
        details.set_list("helpers", helpers.filter(|&place| place > 0));
    }

    pub fn restored(outlook: &mut Outlook, details: &mut Details) -> Result<Self> {
        outlook.chosen_array = details.take("array")?;
        let detail =
            details.take_with("helpers", |place| DETAILS.get(place.parse::<usize>().ok()?))?;
        outlook.detail = detail.copied().unwrap_or_default();
        Ok(Self {
            shows_output: details.take_flag("output")?,
            shows_tree: details.take_flag("tree")?,
            is_zoomed: details.take_flag("zoom")?,
            runs_by_changes: details.take_flag("changes")?,
            line: details.take("clicked")?,
        })
    }
}
