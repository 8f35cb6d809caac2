//! The types that make up the table of commands: what a key does, when it applies, and where it is shown.

use crate::input::Key;
use crate::puzzles::model::Square;

/// What a key does. A row of keys lists its commands in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Action {
    /// Takes the default answer to every question that is left.
    Start,
    /// Chooses a square at once, wherever the cursor is.
    ChooseAt(Square),
    MoveCursor,
    /// Acts on the square under the cursor.
    Choose,
    /// Gives one of a quiz's answers.
    Answer(usize),
    /// This and the next three work in the editor of the order in which a search tries its candidates.
    TrySooner,
    TryLater,
    SelectPrevious,
    SelectNext,
    Step,
    /// Runs until the present call has returned.
    StepOut,
    /// This and the next are the X-ray's next change to its array, and its last.
    NextChange,
    LastChange,
    /// Runs at the chosen speed.
    Continue,
    /// Runs, or stops a run.
    Pause,
    /// Goes back to the puzzle's prompts.
    Restart,
    /// This and the next two send a solution to the printer, to a file or to the screen.
    Print,
    File,
    List,
    /// Leaves a puzzle, from the menu that follows its search or game.
    Exit,
    Rewind,
    /// Runs flat out to the next solution or the end.
    Sprint,
    /// Runs to the next call that can go no deeper.
    DeadEnd,
    ToStart,
    ToSolution,
    /// This and the next go to a call or a return.
    NextCall,
    LastCall,
    /// This and the next go to the line that was clicked, or else to the present one.
    NextVisit,
    LastVisit,
    /// Goes back to the last write to the cell that was last read or written.
    LastWrite,
    /// Switches `Continue` between statements and changes to the array.
    ByChanges,
    NextArray,
    /// Gives the array the whole screen, or takes it back.
    Zoom,
    /// Shows or leaves out the calls that are no part of the recursion.
    Helpers,
    Tree,
    Worksheet,
    /// This and the next open the challenge, in which a person chooses a search's order and its ideas.
    Order,
    Ideas,
    ToggleIdea(usize),
    Race,
    Quiz,
    /// Lets the person make the moves.
    Play,
    Undo,
    Redo,
    PlayAgain,
    /// Shows or hides the marks that help a person to choose a move.
    ToggleMarks,
    /// Swaps the game for the parked one, or else for a new one from the search's position.
    TakeOver,
    /// Goes from the prompts back to an unfinished game or search.
    Resume,
    Hint,
    /// Has the computer finish a person's game.
    Finish,
    Accept,
    RubOut,
    ReplaceFile,
    KeepFile,
    TurnHelp,
    CloseHelp,
    Cancel,
    /// Replays a solution's moves without the search.
    Watch,
    /// Finds the game with the fewest moves, and replays it.
    Shortest,
    BackToSearch,
    Faster,
    Slower,
    GoTo,
    NextPanel,
    NextMethod,
    /// Goes back out of the present screen, as Escape does.
    Leave,
    Help,
    PreviousPage,
    NextPage,
    /// This and the next move the highlight in a teletext page's menu of programs.
    PreviousItem,
    NextItem,
    /// Follows one of a teletext page's four coloured links.
    Link(usize),
    NextSubpage,
    /// Turns to the next subpage, or after the last to the next page.
    ReadOn,
    /// Stops or restarts the rotation of subpages.
    Hold,
    /// Shows or hides a teletext page's concealed text.
    Reveal,
    Quit,
    /// Switches BASIC between running flat out and the speed of a Master 128.
    Pace,
    XRay,
    Break,
    Mute,
    Crt,
    /// Switches scenes between MODE 129 and MODE 4.
    Mode,
    Fullscreen,
    Screenshot,
}

impl Action {
    /// Whether holding the key down repeats the action. One that toggles, saves or leaves must not repeat.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(
            self,
            Step | StepOut
                | Rewind
                | NextChange
                | LastChange
                | NextCall
                | LastCall
                | NextVisit
                | LastVisit
                | LastWrite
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
    /// The machine and the shell take these keys before any screen sees them.
    Anywhere,
    /// A puzzle is asking its opening questions.
    Prompts,
    /// This and the next two are the computer's search: under way, at a solution, or out of moves.
    Searching,
    Solved,
    Failed,
    /// A solution or a saved game is being played back.
    Replay,
    Racing,
    /// The shortest game is being looked for.
    Proving,
    /// A search's ideas and the order of its candidates are being chosen.
    Challenge,
    /// A quiz is waiting for an answer. `Answered` follows, while it explains the result.
    Asked,
    Answered,
    /// A person is making the moves. `Won` follows if they solve the puzzle.
    Playing,
    Won,
    /// A solution is listed in several pages. These keys are added to those of `Solved` or `Won`.
    SolutionPages,
    /// The number of a step to go to is being typed.
    AskingForStep,
    /// The name of a file to save is being typed.
    Naming,
    /// A save is asking whether it may replace a file.
    Replacing,
    Help,
    /// The chart of steps against size is showing.
    Chart,
    Magazine,
    /// `beebtrack show` is showing a file.
    Viewer,
    Basic,
    Editor,
    XRay,
    /// The X-ray is still running the program again, and has nothing to show yet.
    Opening,
}

/// Where a command's label is shown. A click on the label gives the command.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    Hidden,
    /// The row of keys at the bottom of the screen.
    Row,
    /// A line under the panel.
    Footer,
    PanelHeading,
    /// The heading of the X-ray's array.
    PictureHeading,
    /// A teletext page's own row of keys, wherever the page has written the label.
    Page,
}

/// What a program must be able to do, for a command to apply to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ability {
    /// The puzzle has moves that a person can make.
    Moves,
    Backtracking,
    NoBacktracking,
    /// The puzzle has more than one method that can be stepped.
    Methods,
    Order,
    /// The puzzle has an idea with this index.
    Idea(usize),
    /// A run of the puzzle's turns is one move, so that it has a shortest game.
    Runs,
    /// The puzzle has two searches to race.
    Rivals,
    /// This and the rest are the X-ray's. It is showing an array.
    Board,
    NoBoard,
    Zoomed,
    NotZoomed,
    SeveralArrays,
    /// It is showing a tree that could have other routines in it.
    Helpers,
}

/// Makes a command apply in some contexts, and says how it is shown there.
pub struct Placement {
    pub contexts: &'static [KeyContext],
    pub place: Place,
    /// The text after the key's name. A label that changes is filled in with `Keymap::labelled`.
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
    /// Limits the placement to programs that have all of these abilities.
    pub const fn given(self, abilities: &'static [Ability]) -> Self {
        Self { abilities, ..self }
    }
}

/// An action, with the keys that give it and the contexts in which they do.
pub struct Command {
    pub action: Action,
    /// Labels name the first key, and a click presses it. Letters are written as capitals.
    pub keys: &'static [Key],
    /// The text for the help screen and for a host's own buttons. If it is empty, the command is in neither.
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

    /// The name of its key, as it is shown before the label.
    pub fn short_name(&self) -> String {
        match self.button() {
            Some(Key::Escape) => "Esc".into(),
            Some(key) => key.name(),
            None => "Arrows".into(),
        }
    }
}
