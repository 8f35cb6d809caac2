//! Reads the font and sprite sheets in `roms/`.
//!
//! A line that starts with `:` names some shapes, and the lines below draw them side by side.
//! A line that starts with `;` is a comment.

pub struct DotPattern<'a> {
    pub name: &'a str,
    pub rows: Vec<&'a str>,
}

impl DotPattern<'_> {
    /// The character that a font's drawing stands for.
    pub fn character(&self) -> char {
        self.name.parse().unwrap_or(' ')
    }

    /// Each row's lit dots, with the rightmost in bit 0.
    pub fn bits(&self) -> impl Iterator<Item = u8> {
        let pack = |bits: u8, dot| (bits << 1) | u8::from(dot == '#');
        self.rows.iter().map(move |row| row.chars().fold(0, pack))
    }
}

pub fn parse(sheet: &str) -> Vec<DotPattern<'_>> {
    let mut drawings = Vec::new();
    let mut band = 0;
    for line in sheet.lines().filter(|line| !line.starts_with(';')) {
        if let Some(names) = line.strip_prefix(':') {
            band = drawings.len();
            drawings.extend(names.split_whitespace().map(|name| DotPattern {
                name,
                rows: Vec::new(),
            }));
        } else {
            for (drawing, row) in drawings[band..].iter_mut().zip(line.split_whitespace()) {
                drawing.rows.push(row);
            }
        }
    }
    drawings
}
