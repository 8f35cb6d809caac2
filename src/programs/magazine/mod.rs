//! The teletext magazine, whose first page is the front page.

pub mod carousel;
pub mod pages;
mod pointer;
pub mod viewer;

use super::screen::{Drawing, Outcome, Screen};
use crate::beeb::teletext::page::{Row, row_of};
use crate::beeb::teletext::{code, shapes};
use crate::beeb::vdu::mode::Mode;
use crate::input::{Input, Key};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::program::{Button, Description, HostReply, Io};
use anyhow::Result;
use carousel::Carousel;
use jiff::civil::DateTime;
use pages::{ARTICLE, FRONT, KEYS, MenuItem, PAGES};
use std::ops::Range;

/// After a page is asked for, the header's number rolls for this many frames, or twice as many if there is no
/// such page.
const SEARCH_FRAMES: usize = 24;
const FRAMES_A_ROLL: usize = 3;

/// What the header shows of a page number that has been asked for.
enum Dial {
    Still,
    Typing(String),
    Seeking { number: u16, frames: usize },
}

pub struct Magazine {
    pub carousel: Carousel,
    /// The present page's index in `PAGES`.
    index: usize,
    /// The programs that each subpage offers.
    items: Vec<Vec<MenuItem>>,
    selected: usize,
    dial: Dial,
}

impl Magazine {
    /// `index` is the page's place in `PAGES`.
    pub fn open_at(index: usize) -> Self {
        let items = PAGES[index].iter().map(pages::menu_items).collect();
        Self {
            carousel: Carousel::new(PAGES[index].clone()),
            index,
            items,
            selected: 0,
            dial: Dial::Still,
        }
    }

    fn items(&self) -> &[MenuItem] {
        &self.items[self.carousel.index()]
    }

    /// A letter works on every subpage. If this one lacks it, the latest to have been shown with it is meant.
    fn item_for(&self, letter: char) -> Option<&MenuItem> {
        let (shown, to_come) = self.items.split_at(self.carousel.index() + 1);
        let latest_first = shown.iter().rev().chain(to_come.iter().rev());
        latest_first.flatten().find(|item| item.key == letter)
    }

    /// The highlighted item. It falls back to the first, since the subpage may have turned to a shorter menu.
    fn selected_item(&self) -> Option<&MenuItem> {
        self.items().get(self.selected).or(self.items().first())
    }

    fn go_to(&mut self, number: u16) {
        if let Some(index) = pages::index_of(number) {
            *self = Self::open_at(index);
        } else {
            self.dial = Dial::Still;
            self.carousel
                .announce(format!("There is no page {number:03X}. Index: 101"));
        }
    }

    pub fn is_at_front(&self) -> bool {
        self.index == 0
    }

    fn press(&mut self, input: Input) -> Option<Outcome> {
        self.carousel.announce(String::new());
        self.carousel.linger();
        let typed = match std::mem::replace(&mut self.dial, Dial::Still) {
            Dial::Typing(digits) => digits,
            // Return or Space straight after a page's number is meant for that, and not for the page being left.
            Dial::Seeking { number, .. }
                if matches!(input.key(), Some(Key::Return | Key::Char(' '))) =>
            {
                self.go_to(number);
                return None;
            }
            _ => String::new(),
        };
        if let Some(point) = input.click() {
            let keys = pointer::keys_for(&self.carousel.page(), self.items(), point);
            return keys
                .into_iter()
                .find_map(|key| self.press(Input::key_down(key)));
        }
        match input.key()?.upper() {
            Key::Char(letter) if let Some(item) = self.item_for(letter) => {
                Some(Outcome::Launch(item.launch.clone()))
            }
            Key::Char(digit @ '0'..='9') => {
                self.dial(format!("{typed}{digit}"));
                None
            }
            _ => self.act(Keymap::of(KeyContext::Magazine).action(input)?, &typed),
        }
    }

    /// Obeys a command. `typed` holds the digits of any page number that was being typed.
    fn act(&mut self, action: Action, typed: &str) -> Option<Outcome> {
        let items = self.items().len();
        match action {
            Action::Accept => return Some(Outcome::Launch(self.selected_item()?.launch.clone())),
            Action::Quit if self.is_at_front() => return Some(Outcome::Quit),
            Action::RubOut if typed.len() > 1 => self.dial(typed[..1].into()),
            Action::PreviousItem if items > 0 => {
                self.selected = (self.selected + items - 1) % items
            }
            Action::NextItem if items > 0 => self.selected = (self.selected + 1) % items,
            Action::PreviousPage => {
                *self = Self::open_at((self.index + PAGES.len() - 1) % PAGES.len())
            }
            Action::ReadOn if !self.carousel.is_at_last() => self.carousel.act(Action::NextSubpage),
            // Reading on from the front page skips the index, and goes straight to the article.
            Action::ReadOn if self.is_at_front() => self.go_to(ARTICLE),
            Action::NextPage | Action::ReadOn => {
                *self = Self::open_at((self.index + 1) % PAGES.len())
            }
            Action::Link(link) => self.go_to(self.carousel.subpage().links[link]),
            Action::Leave => self.go_to(FRONT),
            Action::Help => self.go_to(KEYS),
            action => self.carousel.act(action),
        }
        None
    }

    fn dial(&mut self, digits: String) {
        self.dial = match u16::from_str_radix(&digits, 16) {
            Ok(number) if digits.len() == 3 => Dial::Seeking { number, frames: 0 },
            _ => Dial::Typing(digits),
        };
    }

    fn header(&self, now: DateTime) -> Row {
        let here = self.carousel.subpage().number;
        let (wanted, passing, colour) = match &self.dial {
            Dial::Still if self.carousel.held => ("HOLD".into(), here, code::WHITE),
            Dial::Still => (format!("P{here:03X}"), here, code::WHITE),
            Dial::Typing(digits) => (format!("P{digits:-<3}"), here, code::WHITE),
            Dial::Seeking { number, frames } => {
                let passing =
                    PAGES[(self.index + 1 + frames / FRAMES_A_ROLL) % PAGES.len()][0].number;
                (format!("P{number:03X}"), passing, code::GREEN)
            }
        };
        let time = now.strftime("%a %d %b  %H:%M/%S");
        let mut header = row_of(&[], &format!(" {wanted} BEEBTRACK {passing:03X} {time}"));
        header[5] = colour;
        header[19] = code::WHITE;
        header[31] = code::YELLOW;
        header
    }
}

impl Screen for Magazine {
    fn input(&mut self, input: Input, _: &mut Io) -> Outcome {
        match Outcome::of_prompt_key(input) {
            Some(to_prompt) if self.is_at_front() => to_prompt,
            _ if input.is_press() => self.press(input).unwrap_or(Outcome::Changed),
            _ => Outcome::Unchanged,
        }
    }

    fn repeats(&self, input: Input) -> bool {
        let action = Keymap::of(KeyContext::Magazine).action(input);
        action.is_some_and(Action::repeats)
    }

    fn mode_changed(&mut self, mode: Mode) -> Outcome {
        let notice = format!("Programs will use MODE {}.", mode.number);
        self.carousel.announce(notice);
        Outcome::Changed
    }

    fn reply(&mut self, reply: HostReply, _: &mut Io) -> Option<HostReply> {
        self.carousel.announce(reply.into_text());
        None
    }

    fn tick(&mut self, _: &mut Io) -> Outcome {
        self.carousel.pass_time(1);
        if let Dial::Seeking { number, frames } = &mut self.dial {
            let number = *number;
            let exists = pages::index_of(number).is_some();
            let rounds = if exists { 1 } else { 2 };
            *frames += 1;
            if *frames > rounds * SEARCH_FRAMES {
                self.go_to(number);
            }
        }
        // The clock in the header never stands still.
        Outcome::Changed
    }

    fn draw(&mut self, _: Mode, now: DateTime) -> Drawing {
        let mut page = self.carousel.page();
        page[0] = self.header(now);
        if let Some(item) = self.selected_item()
            && page[item.row] == self.carousel.subpage().rows[item.row]
        {
            let (row, Range { start, end }) = (&mut page[item.row], item.columns.clone());
            row[start..][..2].copy_from_slice(&[code::BLUE, code::NEW_BACKGROUND]);
            row[end - 2..end].copy_from_slice(&[code::YELLOW, shapes::code_of('←')]);
        }
        Drawing::Page(page.into(), None)
    }

    fn describe(&self, _: String) -> Description {
        let mut narration = format!("Page {:03X}.", self.carousel.subpage().number);
        let mut buttons = Vec::new();
        for (number, item) in (1..).zip(self.items()) {
            let is_selected = self
                .selected_item()
                .is_some_and(|selected| selected.key == item.key);
            if is_selected {
                let count = self.items().len();
                narration += &format!(
                    " {}, choice {number} of {count}: Return starts it.",
                    item.title
                );
            }
            buttons.push(Button::new(&item.title, Key::Char(item.key), is_selected));
        }
        let keymap = Keymap::of(KeyContext::Magazine);
        buttons.extend(keymap.buttons().into_iter().map(|button| Button {
            is_main: Some(button.key) == keymap.key(Action::ReadOn),
            ..button
        }));
        buttons.sort_by_key(|button| !button.is_main);
        Description {
            narration: self.carousel.notice().map_or(narration, String::from),
            is_typing: matches!(self.dial, Dial::Typing(_)),
            buttons,
            ..Description::default()
        }
    }

    /// The front page is left unnamed until something is done on it, so that it has the page's plain address.
    fn note(&self, moment: &mut Moment) {
        self.carousel.note(&mut moment.details);
        if self.selected > 0 {
            moment.details.set("item", self.selected);
        }
        if !self.is_at_front() || !moment.details.is_empty() {
            moment.word(format!("{:03X}", self.carousel.subpage().number));
        }
    }

    fn restore(&mut self, details: &mut Details) -> Result<()> {
        self.selected = details.take::<u8>("item")?.unwrap_or(0).into();
        self.carousel.restore(details)
    }

    fn is_idle(&self) -> bool {
        !matches!(self.dial, Dial::Seeking { .. })
    }
}
