//! One answer to the challenge: an order for the search's candidates, and some ideas.

use crate::puzzles::model::{Ideas, Options};
use crate::ui::traits::ProgramSpec;

/// Comes between the order and each idea in a moment, where a comma would end an item of a list.
const SEPARATOR: &str = ".";

#[derive(Clone)]
pub struct Attempt {
    pub spec: &'static ProgramSpec,
    /// The candidates' names, in the order in which they are tried. A puzzle with no order has none.
    pub order: String,
    pub ideas: Ideas,
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order && self.ideas == other.ideas
    }
}

impl Attempt {
    /// The order and the ideas that some options give.
    pub fn of(spec: &'static ProgramSpec, options: &Options) -> Self {
        let order = (spec.order).map(|order| options.text(order.flag).unwrap_or(order.names));
        Self {
            spec,
            order: order.unwrap_or_default().to_uppercase(),
            ideas: spec.ideas(options),
        }
    }

    /// The article's own search.
    pub fn plain(spec: &'static ProgramSpec) -> Self {
        Self::of(spec, &Options::default())
    }

    fn has_own_order(&self) -> bool {
        self.order != Self::plain(self.spec).order
    }

    /// The options of this search, on the puzzle that `puzzle` chooses.
    pub fn options(&self, puzzle: &Options) -> Options {
        let mut options = self.spec.plain_options(puzzle);
        if let Some(order) = self.spec.order {
            options.set(order.flag, &self.order);
        }
        match self.spec.pruning {
            Some(pruning) => options.with_ideas(pruning.flag, self.ideas),
            None => options,
        }
    }

    /// Says only how it differs from the article's search, as in `UDLR memory,colour`.
    pub fn name(&self) -> String {
        let ideas = self.ideas.names().join(",");
        match (self.has_own_order(), self.ideas.is_empty()) {
            (false, true) => self.spec.kind.methods[0].name.into(),
            (false, false) => ideas,
            (true, true) => self.order.clone(),
            (true, false) => format!("{} {ideas}", self.order),
        }
    }

    /// The attempt as a moment has it, such as `UDLR.memory.colour`.
    pub fn code(&self) -> String {
        let order = self.spec.order.map(|_| self.order.as_str());
        Vec::from_iter(order.into_iter().chain(self.ideas.names())).join(SEPARATOR)
    }

    pub fn from_code(spec: &'static ProgramSpec, code: &str) -> Option<Self> {
        let (mut words, mut options) = (code.split_terminator(SEPARATOR), Options::default());
        if let Some(order) = spec.order {
            options.set(order.flag, words.next()?);
        }
        let ideas = Vec::from_iter(words);
        if !ideas.is_empty() {
            options.set(spec.pruning?.flag, ideas.join(","));
        }
        (spec.kind.setup)(&options).ok()?;
        Some(Self::of(spec, &options))
    }
}
