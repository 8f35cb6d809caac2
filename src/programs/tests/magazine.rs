//! The magazine's pages and links.

use super::support::{machine, press};
use crate::beeb::teletext::page::COLUMNS;
use crate::beeb::vdu::mode::Mode;
use crate::programs::magazine::pages::{self, FILES, PAGES};
use crate::programs::puzzles::registry::{PROGRAMS, named};
use crate::programs::shell::Start;
use crate::toy::program::ROOKS;

#[test]
fn every_program_has_help_and_is_on_the_front_page() {
    let items = pages::menu_items(&PAGES[0][0]);
    for spec in PROGRAMS.iter().filter(|spec| spec.name != ROOKS.name) {
        let mut machine = machine(Start::FrontPage, Mode::FOUR_COLOUR);
        let item = items
            .iter()
            .find(|item| item.launch.program == spec.name)
            .unwrap();
        press(&mut machine, &format!(" {}<F1>", item.key));
        assert!(machine.text().contains(spec.title) && machine.text().contains("MAIN KEYS"));
    }
}

#[test]
fn every_link_and_offer_leads_somewhere() {
    for (number, subpage) in PAGES
        .iter()
        .flat_map(|subpages| subpages.iter().enumerate())
    {
        let after = |keys: char| {
            let mut machine = machine(Start::FrontPage, Mode::FOUR_COLOUR);
            let (page, tabs) = (subpage.number, "<Tab>".repeat(number));
            press(&mut machine, &format!(" {page:X}<Idle>{tabs}{keys}"));
            machine.text()
        };
        assert_eq!(subpage.links.len(), 4);
        for (key, link) in "RGYB".chars().zip(&subpage.links) {
            assert!(
                pages::index_of(*link).is_some() && after(key).starts_with(&format!(" P{link:X}"))
            );
        }
        for item in pages::menu_items(subpage) {
            let text = after(item.key);
            assert!(named(&item.launch.program).map_or(
                ["basic", "demo", "growth"].contains(&&*item.launch.program),
                |spec| text.contains(spec.title)
            ));
            assert!(
                item.launch.keys.minimum_frames() == 0
                    || item.launch.program == "basic"
                    || text.contains("S step")
                    || text.contains("S list")
                    || text.contains("SHORTEST"),
                "{text}"
            );
        }
    }
}

#[test]
fn no_row_of_a_page_overflows() {
    for line in FILES
        .map(|(_, file)| file)
        .iter()
        .flat_map(|file| file.split(|&byte| byte == b'\n'))
        .filter(|line| line.starts_with(b"OL,"))
    {
        let cells = line.splitn(3, |&byte| byte == b',').nth(2).unwrap();
        assert!(
            cells.iter().filter(|&&byte| byte >= b' ').count() <= COLUMNS,
            "{}",
            line.escape_ascii()
        );
    }
}
