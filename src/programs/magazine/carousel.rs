//! One teletext page as a television shows it: rotating subpages, with Hold and Reveal.

use crate::beeb::FRAMES_A_SECOND;
use crate::beeb::teletext::code;
use crate::beeb::teletext::page::{COLUMNS, Page, ROWS, row_of};
use crate::beeb::tti::Subpage;
use crate::text::wrap;
use crate::ui::keys::Action;
use crate::ui::moment::Details;
use anyhow::Result;

const NOTICE_FRAMES: u64 = 4 * FRAMES_A_SECOND;
/// A control code that does nothing.
const NOTHING: u8 = 27;

pub struct Carousel {
    subpages: Vec<Subpage>,
    index: usize,
    frames_shown: u64,
    pub held: bool,
    revealed: bool,
    /// A message over the foot of the page, and how many more frames it will stay for.
    notice: Option<(String, u64)>,
}

impl Carousel {
    /// There must be at least one subpage.
    pub fn new(subpages: Vec<Subpage>) -> Self {
        Self {
            subpages,
            index: 0,
            frames_shown: 0,
            held: false,
            revealed: false,
            notice: None,
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn note(&self, details: &mut Details) {
        details.set_flag("hold", self.held);
        details.set_flag("reveal", self.revealed);
        if self.index > 0 {
            details.set("subpage", self.index + 1);
        }
    }

    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        (self.held, self.revealed) = (details.take_flag("hold")?, details.take_flag("reveal")?);
        let index = |text: &str| {
            let index = text.parse::<usize>().ok()?.checked_sub(1)?;
            (index < self.subpages.len()).then_some(index)
        };
        self.index = details.take_with("subpage", index)?.unwrap_or(0);
        Ok(())
    }

    pub fn is_at_last(&self) -> bool {
        self.index + 1 == self.subpages.len()
    }

    pub fn subpage(&self) -> &Subpage {
        &self.subpages[self.index]
    }

    /// Gives the subpage its full time again, so that it does not turn under someone who is using it.
    pub fn linger(&mut self) {
        self.frames_shown = 0;
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Hold => self.held = !self.held,
            Action::Reveal => self.revealed = !self.revealed,
            Action::NextSubpage => self.turn(),
            _ => {}
        }
    }

    fn turn(&mut self) {
        self.revealed &= self.subpages.len() == 1;
        self.index = (self.index + 1) % self.subpages.len();
        self.frames_shown = 0;
    }

    pub fn pass_time(&mut self, frames: u64) {
        self.notice = self
            .notice
            .take()
            .and_then(|(text, left)| Some((text, left.checked_sub(frames)?)));
        if self.held {
            return;
        }
        let length = |subpage: &Subpage| subpage.seconds * FRAMES_A_SECOND;
        let mut elapsed =
            (self.frames_shown + frames) % self.subpages.iter().map(length).sum::<u64>();
        while elapsed >= length(self.subpage()) {
            elapsed -= length(self.subpage());
            self.turn();
        }
        self.frames_shown = elapsed;
    }

    /// Shows a message over the foot of the page for a while. An empty one clears it.
    pub fn announce(&mut self, text: String) {
        self.notice = Some((text, NOTICE_FRAMES));
    }

    pub fn notice(&self) -> Option<&str> {
        let (text, _) = self.notice.as_ref()?;
        (!text.is_empty()).then_some(text)
    }

    pub fn page(&self) -> Page {
        let mut page = self.subpage().display();
        for cell in page.as_flattened_mut() {
            if self.revealed && code::of(*cell) == code::CONCEAL {
                *cell = NOTHING;
            }
        }
        let notices = self.notice.iter();
        let lines = Vec::from_iter(notices.flat_map(|(text, _)| wrap(text, COLUMNS - 4)));
        for (row, line) in page[..ROWS - 1].iter_mut().rev().zip(lines.iter().rev()) {
            *row = row_of(&[code::RED, code::NEW_BACKGROUND, code::WHITE], line);
        }
        page
    }
}
