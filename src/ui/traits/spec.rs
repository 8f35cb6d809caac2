//! What a program supplies to the player.

use super::question::Question;
use super::run::Run;
use crate::puzzles::model::{EMBEDDED_NAME, Flag, Idea, Ideas, Method, Options, PuzzleKind};
use crate::ui::keys::{Ability, Command, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use anyhow::{Result, ensure};
use std::ops::RangeInclusive;

/// Describes a search's candidates, for the editor in which a person reorders them.
#[derive(Clone, Copy)]
pub struct Order {
    /// The option that sets the order. It also names the method that takes one.
    pub flag: &'static Flag,
    /// A character for each candidate, in the usual order.
    pub names: &'static str,
    /// The offset of each candidate's square from the middle of a 5x5 board.
    pub offsets: &'static [(i32, i32)],
    pub sprite: &'static str,
    /// A method that is only another order, with that order.
    pub as_a_method: Option<(Method, &'static str)>,
}

/// Describes the ideas that can prune a search. Each has a sprite of its own name.
#[derive(Clone, Copy)]
pub struct Pruning {
    pub flag: &'static Flag,
    pub ideas: &'static [Idea],
    /// For each idea, a line that says why it is right.
    pub reasons: &'static [&'static str],
}

/// How to set a puzzle up at each size, for the chart of steps against size.
pub struct Growth {
    /// What the size is a number of, as the chart's axis says.
    pub unit: &'static str,
    pub sizes: RangeInclusive<u64>,
    pub options: fn(u64) -> Options,
}

/// Describes one puzzle's program: its prompts, its look, and how to start a run.
pub struct ProgramSpec {
    /// The program's name, as it is typed on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub kind: &'static PuzzleKind,
    /// What the puzzle is, for the prompts and the help screen.
    pub aim: &'static str,
    /// How the computer goes about it, for the help screen.
    pub explanation: &'static str,
    /// The physical colours of the two inks that are not black and white.
    pub palette: [u8; 2],
    pub questions: &'static [Question],
    /// How many steps into the run the picture beside the prompts is taken.
    pub preview_steps: u64,
    /// The default speed, in steps a second.
    pub pace: u64,
    /// How many frames a moving piece is in the air, unless the next step comes sooner.
    pub flight_frames: u32,
    pub move_list_columns: usize,
    /// Whether it draws no board, and lists a solution without waiting for `S`.
    pub text_only: bool,
    /// Whether its runs are searches, which can go on to another solution.
    pub backtracks: bool,
    /// Whether its rules can look for a shortest game.
    pub has_shortest: bool,
    /// How its candidates can be put in another order.
    pub order: Option<Order>,
    pub pruning: Option<Pruning>,
    /// Is `None` for a program that is not on the chart.
    pub growth: Option<Growth>,
    /// Commands of its own, besides the table's.
    pub commands: &'static [Command],
    /// The options of its smallest, largest and oddest cases, for the tests that every program inherits.
    #[cfg(test)]
    pub extremes: &'static [&'static str],
    /// Fails if the options are more than the screen can show.
    pub fits_the_screen: fn(&Options) -> Result<()>,
    pub start: fn(&Options, Method) -> Result<Box<dyn Run>>,
}

impl ProgramSpec {
    /// The puzzle's methods that have steps to show.
    pub fn methods(&self) -> Vec<Method> {
        let methods = self.kind.methods.iter().copied();
        methods.filter(|method| method.is_stepwise).collect()
    }

    pub fn method(&self, options: &Options) -> Method {
        options.method.unwrap_or(self.kind.methods[0])
    }

    /// The method that `M` changes to.
    pub fn method_after(&self, present: Method) -> Method {
        let methods = self.methods();
        let index = methods.iter().position(|&method| method == present);
        methods[(index.unwrap_or(0) + 1) % methods.len()]
    }

    /// The ideas that some options switch on.
    pub fn ideas(&self, options: &Options) -> Ideas {
        let ideas = |pruning: Pruning| options.ideas(pruning.flag, pruning.ideas).ok();
        self.pruning.and_then(ideas).unwrap_or_default()
    }

    /// The order that some options give to the candidates, unless it is the usual one.
    pub fn own_order(&self, options: &Options) -> Option<String> {
        let order = self.order?;
        let names = options.text(order.flag)?.to_uppercase();
        (names != order.names).then_some(names)
    }

    pub fn forget_order(&self, options: &mut Options) {
        if let Some(order) = self.order {
            options.remove(order.flag);
        }
    }

    /// The article's own search of the puzzle that some options choose, with no idea or order of a person's.
    pub fn plain_options(&self, options: &Options) -> Options {
        let mut plain = options.clone().with_method(self.kind.methods[0]);
        self.forget_order(&mut plain);
        if let Some(pruning) = self.pruning {
            plain.remove(pruning.flag);
        }
        plain
    }

    pub fn require_steps(&self, options: &Options) -> Result<()> {
        let method = self.method(options);
        ensure!(
            method.is_stepwise,
            "the {} method has no steps to show; use it with `beebtrack solve`",
            method.name
        );
        Ok(())
    }

    pub fn keymap(&self, context: KeyContext) -> Keymap {
        Keymap::new(context, self.commands, |ability| match ability {
            Ability::Moves => self.is_playable(),
            Ability::Order => self.order.is_some(),
            Ability::Idea(index) => self.pruning.is_some_and(|own| index < own.ideas.len()),
            Ability::Runs => self.has_shortest,
            Ability::Rivals => self.has_rivals(),
            Ability::Backtracking => self.backtracks,
            Ability::NoBacktracking => !self.backtracks,
            Ability::Methods => self.methods().len() > 1,
            // The rest are the X-ray's.
            _ => false,
        })
    }

    /// Writes options into a moment. A file that one names goes in whole, since a link cannot name a file.
    pub fn note_options(&self, options: &Options, moment: &mut Moment) {
        let flags = self.kind.flags.iter();
        for word in options.words(flags.clone().filter(|flag| !options.has_file(flag))) {
            moment.word(word);
        }
        if let Some(method) = options.method {
            moment.option("--method", method.name);
        }
        if let Some(file) = flags.filter_map(|flag| options.file(flag)).next() {
            moment.details.set_bytes("file", file);
        }
    }

    /// Gives the options any file that `note_options` wrote.
    pub fn restore_file(&self, options: &mut Options, details: &mut Details) -> Result<()> {
        if let Some(flag) = self.kind.flags.iter().find(|flag| flag.file.is_some())
            && let Some(file) = details.take_bytes("file")?
        {
            options.set_file(flag, EMBEDDED_NAME, &file);
        }
        Ok(())
    }

    /// Whether it has two searches to race.
    pub fn has_rivals(&self) -> bool {
        self.methods().len() > 1 || self.pruning.is_some()
    }

    pub fn is_playable(&self) -> bool {
        self.kind.read.is_some()
    }
}
