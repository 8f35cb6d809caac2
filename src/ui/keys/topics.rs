//! How the help screens sort a context's commands: the few that matter most, and then the rest by purpose.

use super::command::{Action, KeyContext};

/// What a group of keys is for. The help lists the groups in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Moving,
    Following,
    Playing,
    Lessons,
    Machine,
}

impl Topic {
    pub fn of(action: Action) -> Self {
        use Action::*;
        match action {
            NextCall | LastCall | NextChange | LastChange | NextVisit | LastVisit | LastWrite
            | ByChanges => Self::Following,
            Play | ChooseAt(_) | Undo | PlayAgain | ToggleMarks | TakeOver | File => Self::Playing,
            NextMethod | Order | Ideas | Shortest | Race | Quiz | Worksheet => Self::Lessons,
            Break | Mute | Crt | Mode | Fullscreen | Screenshot => Self::Machine,
            _ => Self::Moving,
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Moving => "MOVING AND LOOKING",
            Self::Following => "FOLLOWING THE PROGRAM",
            Self::Playing => "YOUR GAME",
            Self::Lessons => "THINGS TO TRY",
            Self::Machine => "THE MACHINE",
        }
    }
}

/// The actions that a newcomer needs, the most needed first. Where there is no list, all are.
pub fn main_actions(context: KeyContext) -> Option<&'static [Action]> {
    use Action::*;
    Some(match context {
        KeyContext::Searching | KeyContext::Failed => &[
            Step, Continue, Restart, Exit, Rewind, Sprint, Tree, Play, NextMethod, Quiz,
        ],
        KeyContext::Solved | KeyContext::Won => &[
            Restart, Print, File, List, Exit, Watch, Sprint, Tree, Undo, PlayAgain,
        ],
        KeyContext::Racing => &[
            Step,
            Continue,
            Rewind,
            Sprint,
            Faster,
            Slower,
            NextMethod,
            BackToSearch,
        ],
        KeyContext::Playing => &[
            MoveCursor,
            Choose,
            Undo,
            Redo,
            Hint,
            Finish,
            Restart,
            BackToSearch,
        ],
        KeyContext::XRay => &[
            Step, Rewind, Continue, StepOut, NextChange, Tree, NextPanel, XRay, Sprint,
        ],
        _ => return None,
    })
}
