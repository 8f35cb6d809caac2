//! The parts that screens share: the title bar, panels, rows of keys, the help and a line editor.

pub mod chrome;
pub mod help;
pub mod legend;
mod line_editor;

pub use line_editor::LineEditor;
