//! The part of memory from PAGE to TOP: finding the program's lines, and replacing them.

use super::memory::Memory;
use crate::basic::faults::{BAD_PROGRAM, LINE_SPACE};
use crate::basic::source::program::{self, ENDING, ProgramLine};
use crate::os::{Result, require};

impl Memory {
    pub fn lines(&self) -> impl Iterator<Item = ProgramLine<'_>> {
        program::lines(self.bytes(), self.page.into())
    }

    pub fn lines_before(&self, number: u16) -> usize {
        self.lines().take_while(|line| line.number < number).count()
    }

    /// Finds a line by its number. As on the machine, the search stops at the first number that is not less.
    pub fn line_numbered(&self, number: u16) -> Option<ProgramLine<'_>> {
        self.lines()
            .find(|line| line.number >= number)
            .filter(|line| line.number == number)
    }

    pub fn line_around(&self, address: u16) -> Option<ProgramLine<'_>> {
        self.lines()
            .find(|line| (line.address + 1..=line.end()).contains(&address.into()))
    }

    /// The program's bytes, from PAGE to its end marker.
    pub fn program(&self) -> Result<&[u8]> {
        let end = program::end(self.bytes(), self.page.into()).ok_or(BAD_PROGRAM)?;
        Ok(&self.bytes()[self.page.into()..end])
    }

    pub fn find_top(&mut self) -> Result<()> {
        self.top = self.page.wrapping_add(self.program()?.len() as u16);
        Ok(())
    }

    pub fn can_hold(&self, program: &[u8]) -> bool {
        usize::from(self.page) + program.len() <= self.himem.into()
    }

    /// Copies a program to PAGE, with any bytes after its end marker, and clears the variables.
    /// The program must be well formed, and must fit.
    pub fn place_program(&mut self, program: &[u8]) {
        self.write(self.page, program);
        let length = program::end(program, 0).unwrap_or(program.len());
        self.top = self.page.wrapping_add(length as u16);
        self.clear_variables(self.top);
    }

    /// Replaces the lines numbered from `first` to `last` with `new`, which holds lines in their stored form.
    pub fn replace_lines(&mut self, first: u16, last: u16, new: &[u8]) -> Result<()> {
        let old = self.program()?;
        let ending = old.len() - ENDING.len();
        let start = program::lines(old, 0)
            .find(|line| line.number >= first)
            .map_or(ending, |line| line.address);
        let end = program::lines(old, start)
            .find(|line| line.number > last)
            .map_or(ending, |line| line.address);
        let changed = [&old[..start], new, &old[end..]].concat();
        let fits = changed.len() <= old.len() || self.can_hold(&changed);
        require(fits, LINE_SPACE)?;
        self.place_program(&changed);
        Ok(())
    }
}
