//! Reads TTI, the page format of teletext editors.

use super::teletext::page::{BLANK_PAGE, COLUMNS, Page, ROWS, Row, has_double_height};
use super::teletext::{code, shapes};
use crate::text::decode;
use anyhow::{Context, Result, ensure};

pub const MAX_SUBPAGES: usize = 2_000;
const DEFAULT_SECONDS: u64 = 8;
/// The page status's C12 to C14, which choose the national letters. English is 0.
const LANGUAGE_BITS: u16 = 0x0380;
/// These are the regions of the `RE` command in which language 0 is English.
const ENGLISH_REGIONS: [u8; 2] = [0, 2];
const ESCAPE: u8 = 0x1B;
/// This byte stands for double height, whose own code is a carriage return and would end the line.
const DOUBLE_HEIGHT_STAND_IN: u8 = 0x10;

#[derive(Clone)]
pub struct Subpage {
    /// Page numbers are hexadecimal: page 100 is `0x100`.
    pub number: u16,
    pub seconds: u64,
    /// Where the red, green, yellow and cyan keys lead.
    pub links: Vec<u16>,
    pub rows: Page,
    /// Whether the page asks for another language's letters.
    pub is_foreign: bool,
    /// The commands that are not about display, with their arguments.
    pub other_commands: Vec<(String, String)>,
}

impl Subpage {
    /// Whether the page uses codes 0 and 16 for black letters and mosaics, as only later chips allowed.
    pub fn has_black_ink(&self) -> bool {
        self.rows.iter().any(|row| {
            let from_black = row
                .iter()
                .skip_while(|&&cell| cell != 0 && cell != code::GRAPHICS);
            from_black
                .take_while(|&&cell| !(code::RED..=code::WHITE).contains(&(cell & !code::GRAPHICS)))
                .any(|&cell| cell > b' ')
        })
    }

    /// The rows as a television shows them: the row under a double-height row is a copy of it.
    pub fn display(&self) -> Page {
        let mut page = self.rows;
        let mut row = 0;
        while row + 1 < ROWS {
            if has_double_height(&page[row]) {
                page[row + 1] = page[row];
                row += 1;
            }
            row += 1;
        }
        page
    }
}

pub fn parse(file: &[u8]) -> Result<Vec<Subpage>> {
    let file = decode::narrowed(file)?;
    let mut subpages = vec![Subpage {
        number: 0x100,
        seconds: DEFAULT_SECONDS,
        links: Vec::new(),
        rows: BLANK_PAGE,
        is_foreign: false,
        other_commands: Vec::new(),
    }];
    let (mut numbered, mut has_rows) = (false, false);
    for (index, line) in lines(&file).enumerate() {
        let Some((command, arguments)) = split_field(line) else {
            continue;
        };
        let command = decode::line(command).trim().to_ascii_uppercase();
        let text = decode::line(arguments);
        let needs = |what| format!("line {}: {command} needs {what}", index + 1);
        if command == "PN" && std::mem::replace(&mut numbered, true) {
            ensure!(
                subpages.len() < MAX_SUBPAGES,
                "it has more than the limit of 2,000 subpages"
            );
            let previous = subpages[subpages.len() - 1].clone();
            subpages.push(Subpage {
                rows: BLANK_PAGE,
                other_commands: Vec::new(),
                ..previous
            });
        }
        let last = subpages.len() - 1;
        let subpage = &mut subpages[last];
        match command.as_str() {
            // An editor leaves the number empty until the page is given one.
            "PN" if text.trim().is_empty() => {}
            "PS" => {
                subpage.is_foreign |= u16::from_str_radix(text.trim(), 16)
                    .is_ok_and(|status| status & LANGUAGE_BITS != 0)
            }
            "RE" => {
                subpage.is_foreign |= u8::from_str_radix(text.trim(), 16)
                    .is_ok_and(|region| !ENGLISH_REGIONS.contains(&region))
            }
            "PN" => {
                let number = page_number(&text);
                subpage.number =
                    number.with_context(|| needs("a page number, such as PN,10000"))?;
            }
            "CT" => {
                let field = text.split(',').next().unwrap_or_default();
                subpage.seconds = match field.trim().parse::<u16>() {
                    Ok(seconds @ 1..) => seconds.into(),
                    _ => DEFAULT_SECONDS,
                };
            }
            "FL" => subpage.links = text.split(',').take(4).map_while(page_number).collect(),
            "OL" => {
                let (row, cells) = split_field(arguments).unwrap_or((arguments, &[]));
                let row: Option<usize> = decode::line(row).trim().parse().ok();
                let row = row.with_context(|| needs("a row number, such as OL,1,text"))?;
                if let Some(row) = subpage.rows.get_mut(row) {
                    *row = decode_row(cells);
                }
                has_rows = true;
            }
            _ if subpage.other_commands.len() < ROWS => {
                subpage.other_commands.push((command, text.into_owned()));
            }
            _ => {}
        }
    }
    ensure!(
        numbered || has_rows,
        "it has no PN or OL line, so it is not a TTI page"
    );
    Ok(subpages)
}

fn lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    file.split(|&byte| byte == b'\n').flat_map(|line| {
        line.strip_suffix(b"\r")
            .unwrap_or(line)
            .split(|&byte| byte == b'\r')
    })
}

fn split_field(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let comma = line.iter().position(|&byte| byte == b',')?;
    Some((&line[..comma], &line[comma + 1..]))
}

fn page_number(text: &str) -> Option<u16> {
    let text = text.trim();
    u16::from_str_radix(text.get(..3).unwrap_or(text), 16).ok()
}

/// A row's bytes are the chip's own 8-bit codes, unless a text editor has saved them as UTF-8.
fn cell_codes(text: &[u8]) -> Vec<u8> {
    let narrow = |character| match character {
        '\u{A0}' => b' ',
        ..'\u{A0}' => character as u8,
        _ => shapes::code_of(character),
    };
    if let Ok(text) = str::from_utf8(text) {
        return text.chars().map(narrow).collect();
    }
    // Among 8-bit codes, any other pair of bytes that happens to be UTF-8 is likelier to be two cells.
    let mut bytes = text.to_vec();
    while let Some(at) = bytes.windows(2).position(|pair| pair == "£".as_bytes()) {
        bytes.splice(at..at + 2, [shapes::code_of('£')]);
    }
    bytes
}

fn decode_row(text: &[u8]) -> Row {
    // A line may be far longer than a row.
    let codes = cell_codes(&text[..text.len().min(8 * COLUMNS)]);
    let mut bytes = codes.iter();
    let mut row = [b' '; COLUMNS];
    for cell in &mut row {
        *cell = match bytes.next() {
            Some(&ESCAPE) => bytes.next().map_or(b' ', |byte| byte & 0x1F),
            Some(&DOUBLE_HEIGHT_STAND_IN) => code::DOUBLE_HEIGHT,
            Some(byte) => byte & 0x7F,
            None => break,
        };
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_control_code_and_line_end_reads_the_same() {
        let files: [&[u8]; 4] = [
            b"PN,10000\r\nOL,1,\x1BA\x1BMHi\r\nOL,26,junk\r\n",
            b"PN,10000\rOL,1,\x81\x8DHi\r",
            b"DE,title\nPN,10000\nOL,1,\x81\x10Hi",
            b"\xEF\xBB\xBFPN,10000\nOL,1,\xC2\x81\xC2\x8DHi",
        ];
        for file in files {
            let page = parse(file).unwrap()[0].display();
            assert_eq!(page[1][..5], *b"\x01\x0DHi ");
            assert_eq!(page[2], page[1]);
            assert_eq!(page[3], [b' '; COLUMNS]);
        }
    }

    #[test]
    fn each_pn_starts_a_subpage() {
        let pages =
            parse(b"CT,5,T\nPN,1A001\nOL,1,a\nFL,101,102,103,104,8ff,100\nPN,1A002\nOL,2,b")
                .unwrap();
        assert_eq!(
            (pages.len(), pages[1].number, pages[1].seconds),
            (2, 0x1A0, 5)
        );
        assert_eq!(pages[0].links, [0x101, 0x102, 0x103, 0x104]);
        assert_eq!((pages[1].rows[1][0], pages[1].rows[2][0]), (b' ', b'b'));
    }

    #[test]
    fn a_page_edited_as_utf8_keeps_its_columns() {
        assert_eq!(
            parse("OL,1,£\u{A0}é½".as_bytes()).unwrap()[0].rows[1][..5],
            *b"\x23 ?\x5C "
        );
    }

    #[test]
    fn a_damaged_page_is_refused_or_gives_seven_bit_cells() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut file = include_bytes!("../../roms/pages/103-knight.tti").to_vec();
            let length = random.usize(1..file.len());
            for _ in 0..40 {
                file[random.usize(..length)] = random.u8(..);
            }
            for subpage in parse(&file[..length]).unwrap_or_default() {
                assert!(subpage.seconds > 0 && subpage.display().as_flattened().is_ascii());
            }
        }
    }

    #[test]
    fn a_bad_row_number_names_its_line() {
        let error = parse(b"PN,10000\r\nOL,x,text").err().unwrap();
        assert!(error.to_string().starts_with("line 2"));
    }
}
