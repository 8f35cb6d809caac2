//! What a click on a teletext page means.

use super::pages::MenuItem;
use crate::beeb::teletext::page::{COLUMNS, Page, ROWS};
use crate::beeb::teletext::shapes::{CELL_HEIGHT, CELL_WIDTH};
use crate::beeb::teletext::{self, code};
use crate::input::Key;
use crate::ui::keys::{Action, KeyContext, Keymap, Place};

const LINK_COLOURS: [u8; 4] = [code::RED, code::GREEN, code::YELLOW, code::CYAN];

/// The key presses that a click stands for. It can be on a menu item, a coloured link, a page number, or a
/// word in the row of keys.
pub fn keys_for(page: &Page, items: &[MenuItem], (x, y): (i32, i32)) -> Vec<Key> {
    let (column, row) = (x as usize / CELL_WIDTH, y as usize / CELL_HEIGHT);
    if x < 0 || column >= COLUMNS || !(1..ROWS).contains(&row) {
        return Vec::new();
    }
    let is_clicked = |item: &&MenuItem| item.row == row && item.columns.contains(&column);
    if let Some(item) = items.iter().find(is_clicked) {
        return vec![Key::Char(item.key)];
    }
    let keymap = Keymap::of(KeyContext::Magazine);
    if row == ROWS - 1 {
        let link = page[row][..=column]
            .iter()
            .rev()
            .find_map(|cell| LINK_COLOURS.iter().position(|colour| colour == cell));
        return Vec::from_iter(link.and_then(|link| keymap.key(Action::Link(link))));
    }
    let text: Vec<char> = teletext::text(page.as_flattened())[row].chars().collect();
    let space = text[..column].iter().rposition(|&cell| cell == ' ');
    let start = space.map_or(0, |space| space + 1);
    let mut words = text[start..]
        .split(|&character| character == ' ')
        .map(String::from_iter);
    if row == ROWS - 2 {
        // A click on a key's name counts for the word after it.
        let bindings = keymap.at(Place::Page);
        let key = |word: String| {
            let binding = bindings.iter().find(|binding| binding.label == word)?;
            binding.command.button()
        };
        return Vec::from_iter(words.take(2).find_map(key));
    }
    // A line whose dots lead to a page number counts as that number.
    let is_page = |number: &&str| {
        number.len() == 3
            && number.starts_with('1')
            && number.bytes().all(|digit| digit.is_ascii_digit())
    };
    let (word, line) = (words.next().unwrap_or_default(), String::from_iter(&text));
    let numbers = [
        word.trim_matches('.'),
        line.split_once(". ")
            .filter(|(name, _)| name.ends_with(".."))
            .map_or("", |(_, end)| end.trim()),
    ];
    numbers
        .into_iter()
        .find(is_page)
        .map_or(Vec::new(), |number| number.chars().map(Key::Char).collect())
}
