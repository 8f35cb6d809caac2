//! The ways to solve a puzzle. Those here are shared; a puzzle may name others of its own.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Method {
    /// The method's name, as it is typed after `--method`.
    pub name: &'static str,
    /// Whether it has steps for the screen to show.
    pub is_stepwise: bool,
}

impl Method {
    /// The backtracking search as the 1988 article gives it.
    pub const ORIGINAL: Self = Self::stepwise("1988");
    pub const RECURSIVE: Self = Self::stepwise("recursive");
    pub const ITERATIVE: Self = Self::stepwise("iterative");
    pub const FAST: Self = Self {
        name: "fast",
        is_stepwise: false,
    };

    pub const fn stepwise(name: &'static str) -> Self {
        Self {
            name,
            is_stepwise: true,
        }
    }
}
