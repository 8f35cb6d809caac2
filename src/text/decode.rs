//! Reads text in whatever form it was saved.

use super::words::thousands;
use anyhow::{Result, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Cursor, Read};

const LONGEST_LINE: usize = 65_536;

/// Numbered lines, ended by CR, LF or both, in UTF-8 or in UTF-16 with or without its mark.
pub fn lines(mut source: impl Read) -> Result<impl Iterator<Item = Result<(u64, String)>>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let unmarked = match start[..] {
        [1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder
        .encoding(unmarked)
        .utf8_passthru(true)
        .strip_bom(true);
    let mut reader = LineReader {
        source: BufReader::new(decoder.build(Cursor::new(start).chain(source))),
        number: 0,
        after_cr: false,
    };
    Ok(std::iter::from_fn(move || reader.next_line().transpose()))
}

struct LineReader<R> {
    source: R,
    number: u64,
    after_cr: bool,
}

impl<R: BufRead> LineReader<R> {
    fn next_line(&mut self) -> Result<Option<(u64, String)>> {
        self.number += 1;
        if std::mem::take(&mut self.after_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            let (available, end) = (
                buffer.len(),
                buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')),
            );
            line.extend_from_slice(&buffer[..end.unwrap_or(available)]);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            self.source.consume(end.map_or(available, |end| end + 1));
            ensure!(
                line.len() <= LONGEST_LINE,
                "line {} is longer than the limit of {} bytes",
                self.number,
                thousands(LONGEST_LINE)
            );
            if available == 0 && line.is_empty() {
                return Ok(None);
            } else if available == 0 || end.is_some() {
                // MS-DOS ended a text file with Ctrl-Z, and joining two files leaves a byte-order mark inside.
                let text = String::from_utf8_lossy(&line)
                    .trim_matches(['\u{1A}', '\u{FEFF}'])
                    .into();
                return Ok(Some((self.number, text)));
            }
        }
    }
}
