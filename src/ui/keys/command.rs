//! What the table of commands is made of.

use crate::input::Key;
use crate::puzzles::model::Square;

/// What a key does. A row of keys lists its commands in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Action {
    /// Chooses a square at once, wherever the cursor is.
    ChooseAt(Square),
    MoveCursor,
    Choose,
    /// Gives one of a quiz's answers.
    Answer(usize),
    TrySooner,
    TryLater,
    SelectPrevious,
    SelectNext,
    Step,
    StepOut,
    Continue,
    /// Runs, or stops a run.
    Pause,
    Restart,
    Print,
    File,
    List,
    Exit,
    Rewind,
    Sprint,
    DeadEnd,
    ToStart,
    ToSolution,
    Tree,
    Worksheet,
    Order,
    Race,
    Quiz,
    Play,
    Undo,
    Redo,
    PlayAgain,
    ToggleMarks,
    TakeOver,
    Resume,
    Hint,
    Finish,
    Accept,
    RubOut,
    Cancel,
    ReplaceFile,
    KeepFile,
    CloseHelp,
    Watch,
    BackToSearch,
    Faster,
    Slower,
    GoTo,
    NextPanel,
    NextMethod,
    Leave,
    Help,
    PreviousPage,
    NextPage,
    PreviousItem,
    NextItem,
    /// One of a teletext page's four coloured links.
    Link(usize),
    NextSubpage,
    ReadOn,
    Hold,
    Reveal,
    Quit,
    /// BASIC's, between flat out and a Master's.
    Pace,
    XRay,
    Break,
    Mute,
    Crt,
    Mode,
    Fullscreen,
    Screenshot,
}

impl Action {
    /// Whether holding its key does it again. Nothing that toggles, saves or leaves may.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(
            self,
            Step | StepOut
                | Rewind
                | DeadEnd
                | TrySooner
                | TryLater
                | SelectPrevious
                | SelectNext
                | Faster
                | Slower
                | MoveCursor
                | Undo
                | Redo
                | RubOut
                | PreviousPage
                | NextPage
                | PreviousItem
                | NextItem
        )
    }
}

/// The states in which different keys apply.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum KeyContext {
    /// The machine and the shell take these keys before any other screen sees them.
    Anywhere,
    Prompts,
    Searching,
    Solved,
    Failed,
    Replay,
    Racing,
    Ordering,
    /// A quiz's question is waiting.
    Asked,
    Answered,
    Playing,
    Won,
    /// A solution of several pages, over `Solved` or `Won`.
    SolutionPages,
    /// The number of a step to go to is being typed.
    AskingForStep,
    Naming,
    Replacing,
    Help,
    Chart,
    Magazine,
    Viewer,
    Basic,
    XRay,
    /// The X-ray is still running the program again, and has nothing to show yet.
    Opening,
}

/// Where a command is shown, and so where a click gives it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    Hidden,
    /// The row at the foot of the screen.
    Row,
    /// A line under the panel.
    Footer,
    PanelHeading,
    /// Wherever a teletext page has its label, in the page's own row of keys.
    Page,
}

/// What a program must be able to do, for a command to apply to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ability {
    Moves,
    Backtracking,
    NoBacktracking,
    Methods,
    Order,
}

/// A command's appearance on some screens.
pub struct Placement {
    pub contexts: &'static [KeyContext],
    pub place: Place,
    /// What follows the key's name. One that changes is filled in by the screen.
    pub label: &'static str,
    pub abilities: &'static [Ability],
}

pub const fn on(contexts: &'static [KeyContext], place: Place, label: &'static str) -> Placement {
    Placement {
        contexts,
        place,
        label,
        abilities: &[],
    }
}

pub const fn hidden(contexts: &'static [KeyContext]) -> Placement {
    on(contexts, Place::Hidden, "")
}

impl Placement {
    pub const fn given(self, abilities: &'static [Ability]) -> Self {
        Self { abilities, ..self }
    }
}

pub struct Command {
    pub action: Action,
    /// The first is the one that labels name, and that a click presses. Letters are capitals.
    pub keys: &'static [Key],
    /// For the help screen, and for a host's own buttons. A command with none is in neither.
    pub help: &'static str,
    pub placements: &'static [Placement],
}

pub const fn command(action: Action, keys: &'static [Key], help: &'static str) -> Command {
    Command {
        action,
        keys,
        help,
        placements: &[],
    }
}

pub const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];

impl Command {
    pub const fn placed(self, placements: &'static [Placement]) -> Self {
        Self { placements, ..self }
    }

    pub fn takes(&self, key: Key) -> bool {
        self.keys.contains(&key.upper())
    }

    /// The key that a click on its label presses. The arrows have no one key.
    pub fn button(&self) -> Option<Key> {
        (self.keys != ARROWS).then_some(self.keys[0])
    }

    /// What comes before its label.
    pub fn short_name(&self) -> String {
        match self.button() {
            Some(Key::Escape) => "Esc".into(),
            Some(key) => key.name(),
            None => "Arrows".into(),
        }
    }
}
