//! `*CAT` and `*INFO`, laid out as the Master's DFS lays them out.

use super::arguments::CommandTail;
use crate::beeb::Boot;
use crate::os::error::{NOT_FOUND, Result, require};
use crate::os::files::{Drive, Entry};
use crate::os::system::Os;

const COLUMN: usize = 20;

fn lock(entry: &Entry) -> char {
    if entry.is_locked { 'L' } else { ' ' }
}

pub fn catalogue(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    arguments.skip(b':');
    let number = if arguments.is_empty() {
        os.drive.number
    } else {
        arguments.drive()?
    };
    let mut entries = os.drive.on_drive(number, Drive::entries)?;
    entries.sort_by_key(|entry| entry.name.sorting_key());
    let (disc, directory) = (&os.drive.discs[number], os.drive.directory);
    let boot = match disc.boot {
        Boot::Off => "off",
        Boot::Load => "LOAD",
        Boot::Run => "RUN",
        Boot::Exec => "EXEC",
    };
    let mut lines = vec![
        format!("{:\0<12} ({:02X}) FM", disc.title, disc.cycle),
        format!(
            "{:COLUMN$}Option {} ({boot})",
            format!("Drive {number}"),
            disc.boot as u8
        ),
        format!(
            "{:COLUMN$}Lib. :0.$",
            format!("Dir. :{}.{directory}", os.drive.number)
        ),
        String::new(),
    ];
    let (here, elsewhere): (Vec<_>, Vec<_>) = entries
        .iter()
        .partition(|entry| entry.name.directory.eq_ignore_ascii_case(&directory));
    lines.extend(in_pairs(&here, |_| String::new()));
    if !elsewhere.is_empty() {
        lines.push(String::new());
        let prefix = |entry: &Entry| format!("{}.", entry.name.directory);
        lines.extend(in_pairs(&elsewhere, prefix));
    }
    for line in lines {
        os.write_line(&line);
    }
    Ok(())
}

fn in_pairs(entries: &[&Entry], prefix: fn(&Entry) -> String) -> Vec<String> {
    let cell = |entry: &Entry| {
        let leaf = &entry.name.leaf;
        format!("{:>4}{leaf:7}  {} ", prefix(entry), lock(entry))
    };
    let line = |pair: &[&Entry]| match pair {
        [left, right] => format!("{:COLUMN$}{}", cell(left), cell(right)),
        _ => cell(pair[0]),
    };
    entries.chunks(2).map(line).collect()
}

pub fn info(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let pattern = os.drive.name(arguments.word()?)?;
    let mut entries = os.drive.entries()?;
    entries.retain(|entry| entry.name.matches(&pattern));
    require(!entries.is_empty(), NOT_FOUND)?;
    // An 18-bit address with both top bits set is in the machine's own memory, and is shown as FFxxxx.
    let widened = |address: u32| match address >> 16 {
        3 => address | 0xFF_0000,
        _ => address,
    };
    for entry in entries {
        os.write_line(&format!(
            "{}.{:7}  {}  {:06X} {:06X} {:06X} {:03X}",
            entry.name.directory,
            entry.name.leaf,
            lock(&entry),
            widened(entry.load_address.unwrap_or(0)),
            widened(entry.run_address),
            entry.length,
            entry.sector
        ));
    }
    Ok(())
}
