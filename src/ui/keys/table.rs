//! The commands, in the order in which the help lists them. No context may give one key two actions.

use super::command::Ability::{
    Backtracking, Board, Helpers, Idea, Methods, Moves, NoBacktracking, NoBoard, NotZoomed, Order,
    Rivals, Runs, SeveralArrays, Zoomed,
};
use super::command::KeyContext::*;
use super::command::Place::{Footer, Page, PanelHeading, PictureHeading, Row};
use super::command::{ARROWS, Action, Command, KeyContext, command, hidden, on};
use crate::input::Key::{
    Break, Char, Delete, Down, End, Escape, Function, Home, Left, PageDown, PageUp, Return, Right,
    Tab, Up,
};

/// The computer's search, whether it is under way or over.
const SEARCH: &[KeyContext] = &[Searching, Solved, Failed];
/// The contexts that have a speed and a start to go back to.
const PACED: &[KeyContext] = &[Searching, Solved, Failed, Replay, Racing, XRay];
const IN_PROGRESS: &[KeyContext] = &[Searching, Replay, Racing];
const FINISHED: &[KeyContext] = &[Solved, Won];
/// What is opened over a search, and can be cancelled.
const DIALOGUES: &[KeyContext] = &[Naming, AskingForStep, Challenge, Proving];
const TELETEXT: &[KeyContext] = &[Magazine, Viewer];

pub static COMMANDS: &[Command] = &[
    // Moving through a run.
    command(Action::Step, &[Char('S'), Right, PageDown], "one step")
        .placed(&[on(IN_PROGRESS, Row, "step"), on(&[XRay], Row, "step")]),
    command(Action::StepOut, &[Char('O')], "out of a call").placed(&[
        on(&[XRay], Row, "out").given(&[NoBoard]),
        hidden(&[XRay]).given(&[Board]),
    ]),
    command(Action::Continue, &[Char('C')], "continuous").placed(&[
        on(IN_PROGRESS, Row, "run"),
        on(&[XRay], Row, "run").given(&[Board]),
        hidden(&[XRay]).given(&[NoBoard]),
    ]),
    command(Action::Pause, &[Char(' ')], "run or stop")
        .placed(&[hidden(IN_PROGRESS), hidden(&[XRay])]),
    command(Action::Rewind, &[Char('B'), Left, PageUp], "rewind a step").placed(&[
        hidden(&[Searching, Solved, Racing]),
        on(&[Failed, Replay, XRay], Row, "rewind"),
    ]),
    command(Action::Sprint, &[Char('N')], "flat out").placed(&[
        hidden(&[Searching, Solved, XRay]),
        on(&[Racing], Row, "end"),
        on(&[Replay], Row, "end"),
    ]),
    command(Action::Sprint, &[Char('W')], "").placed(&[hidden(&[Replay])]),
    command(Action::DeadEnd, &[Char('D')], "to a dead end")
        .placed(&[hidden(&[Searching, Solved]).given(&[Backtracking])]),
    command(Action::DeadEnd, &[Char('D')], "to a base case")
        .placed(&[hidden(&[Searching]).given(&[NoBacktracking])]),
    command(Action::GoTo, &[Char('G')], "go to a step").placed(&[hidden(SEARCH), hidden(&[XRay])]),
    command(Action::ToStart, &[Home], "the start").placed(&[hidden(PACED)]),
    command(Action::ToSolution, &[End], "next solution").placed(&[hidden(&[Searching, Solved])]),
    command(Action::ToSolution, &[End], "the end").placed(&[hidden(&[XRay])]),
    command(Action::Faster, &[Char('+'), Up, Char('=')], "faster").placed(&[
        on(&[Searching, Replay], Footer, ""),
        hidden(&[Solved, Failed, Racing, XRay]),
    ]),
    command(Action::Slower, &[Char('-'), Down, Char('_')], "slower").placed(&[
        on(&[Searching, Replay], Footer, ""),
        hidden(&[Solved, Failed, Racing, XRay]),
    ]),
    // Moving through a program by meaning.
    command(Action::NextCall, &[Char(']')], "call or return").placed(&[hidden(&[XRay])]),
    command(Action::LastCall, &[Char('[')], "the one before").placed(&[hidden(&[XRay])]),
    command(Action::NextChange, &[Char('.'), Char('>')], "next change").placed(&[
        on(&[XRay], Row, "change").given(&[Board, NotZoomed]),
        hidden(&[XRay]).given(&[Zoomed]),
    ]),
    command(Action::LastChange, &[Char(','), Char('<')], "last change")
        .placed(&[hidden(&[XRay]).given(&[Board])]),
    command(Action::NextVisit, &[Char('L')], "line, next time").placed(&[hidden(&[XRay])]),
    command(Action::LastVisit, &[Char('K')], "line, last time").placed(&[hidden(&[XRay])]),
    command(Action::LastWrite, &[Char('W')], "cell, last set")
        .placed(&[hidden(&[XRay]).given(&[Board])]),
    command(Action::ByChanges, &[Char('M')], "run by changes")
        .placed(&[hidden(&[XRay]).given(&[Board])]),
    // Views, methods and lessons.
    command(Action::NextArray, &[Char('A')], "another array").placed(&[on(
        &[XRay],
        PictureHeading,
        "next",
    )
    .given(&[Board, SeveralArrays])]),
    command(Action::Zoom, &[Char('Z')], "zoom in or out").placed(&[
        on(&[XRay], PictureHeading, "zoom").given(&[Board, NotZoomed]),
        on(&[XRay], Row, "list").given(&[Zoomed]),
    ]),
    command(Action::Helpers, &[Char('H')], "helper calls").placed(&[on(
        &[XRay],
        PanelHeading,
        "helpers",
    )
    .given(&[Helpers])]),
    command(Action::Tree, &[Char('T')], "tree or board")
        .placed(&[on(&[Searching], Row, "tree"), hidden(&[Solved, Failed])]),
    command(Action::NextPanel, &[Tab], "stack, listing").placed(&[on(SEARCH, PanelHeading, "")]),
    command(Action::Tree, &[Char('T')], "tree or list").placed(&[
        on(&[XRay], Row, "tree").given(&[NoBoard]),
        on(&[XRay], PanelHeading, "tree").given(&[Board]),
    ]),
    command(Action::NextPanel, &[Tab], "its own screen").placed(&[on(
        &[XRay],
        PanelHeading,
        "screen",
    )]),
    command(Action::NextMethod, &[Char('M')], "next method")
        .placed(&[on(SEARCH, Footer, "").given(&[Methods]), hidden(&[Racing])]),
    command(Action::Order, &[Char('O')], "your own order")
        .placed(&[hidden(SEARCH).given(&[Order])]),
    command(Action::Ideas, &[Char('I')], "ideas to prune")
        .placed(&[hidden(SEARCH).given(&[Idea(0)])]),
    command(Action::Shortest, &[Char('L')], "shortest game")
        .placed(&[hidden(&[Searching, Solved, Failed, Won]).given(&[Runs])]),
    command(Action::Race, &[Char('V')], "race methods").placed(&[hidden(SEARCH).given(&[Rivals])]),
    command(Action::Quiz, &[Char('Q')], "quiz").placed(&[hidden(SEARCH), hidden(&[XRay])]),
    command(Action::Worksheet, &[Char('P')], "worksheet").placed(&[hidden(&[Searching, XRay])]),
    command(Action::Play, &[Char('Y')], "your turn").placed(&[hidden(SEARCH).given(&[Moves])]),
    command(Action::BackToSearch, &[Char('V')], "end the race").placed(&[on(
        &[Racing],
        Row,
        "back",
    )]),
    // The challenge: ideas, and the order of the candidates.
    command(Action::ToggleIdea(0), &[Char('A')], "idea A on, off").placed(&[hidden(&[Challenge])]),
    command(Action::ToggleIdea(1), &[Char('B')], "idea B on, off")
        .placed(&[hidden(&[Challenge]).given(&[Idea(1)])]),
    command(Action::ToggleIdea(2), &[Char('C')], "idea C on, off")
        .placed(&[hidden(&[Challenge]).given(&[Idea(2)])]),
    command(Action::SelectPrevious, &[Up], "the one before")
        .placed(&[hidden(&[Challenge]).given(&[Order])]),
    command(Action::SelectNext, &[Down], "the one after")
        .placed(&[hidden(&[Challenge]).given(&[Order])]),
    command(Action::TrySooner, &[Left], "try it sooner")
        .placed(&[hidden(&[Challenge]).given(&[Order])]),
    command(Action::TryLater, &[Right], "try it later")
        .placed(&[hidden(&[Challenge]).given(&[Order])]),
    command(Action::Accept, &[Return, Char('O'), Char('I')], "watch it").placed(&[on(
        &[Challenge],
        Row,
        "watch it",
    )]),
    // The quiz.
    command(Action::Answer(0), &[Char('A'), Char('1')], "first answer").placed(&[hidden(&[Asked])]),
    command(Action::Answer(1), &[Char('B'), Char('2')], "second answer")
        .placed(&[hidden(&[Asked])]),
    command(Action::Answer(2), &[Char('C'), Char('3')], "third answer").placed(&[hidden(&[Asked])]),
    command(Action::Answer(3), &[Char('D'), Char('4')], "fourth answer")
        .placed(&[hidden(&[Asked])]),
    command(
        Action::Accept,
        &[Char(' '), Return, Right, PageDown],
        "next question",
    )
    .placed(&[on(&[Answered], Row, "go on")]),
    command(Action::BackToSearch, &[Char('Q')], "end the quiz").placed(&[on(
        &[Asked, Answered],
        Row,
        "end the quiz",
    )]),
    // Play by hand.
    command(Action::MoveCursor, ARROWS, "the cursor").placed(&[hidden(&[Playing])]),
    command(Action::Choose, &[Char(' '), Return], "choose").placed(&[on(&[Playing], Row, "pick")]),
    command(Action::Undo, &[Char('U'), Delete], "undo a move")
        .placed(&[on(&[Playing], Row, "undo"), on(&[Won], Footer, "undo")]),
    command(Action::Redo, &[Char('D')], "redo it").placed(&[on(&[Playing], Row, "redo")]),
    command(Action::PlayAgain, &[Char('A')], "same board anew")
        .placed(&[on(&[Playing], Footer, "again"), hidden(&[Won])]),
    command(Action::ToggleMarks, &[Char('M')], "marks on, off").placed(&[hidden(&[Playing])]),
    command(Action::TakeOver, &[Char('T')], "another game").placed(&[hidden(&[Playing])]),
    command(Action::SelectPrevious, &[Up], "").placed(&[hidden(&[Prompts])]),
    command(Action::SelectNext, &[Down], "").placed(&[hidden(&[Prompts])]),
    command(Action::Resume, &[Tab], "").placed(&[hidden(&[Prompts])]),
    command(Action::Hint, &[Char('H')], "hint").placed(&[on(&[Playing], Row, "hint")]),
    command(Action::Finish, &[Char('C')], "finish it").placed(&[on(
        &[Playing],
        Footer,
        "finish it",
    )]),
    command(Action::BackToSearch, &[Char('S')], "to the search").placed(&[on(
        &[Playing],
        Footer,
        "search",
    )]),
    // The article's menu.
    command(Action::Restart, &[Char('R')], "restart").placed(&[
        on(&[Searching, Solved, Failed, Won], Row, "restart"),
        on(&[Playing], Footer, "restart"),
        hidden(&[Replay, Racing]),
    ]),
    command(Action::Print, &[Char('P')], "to the printer").placed(&[on(FINISHED, Row, "print")]),
    command(Action::File, &[Char('F')], "to a file")
        .placed(&[on(FINISHED, Row, "file"), on(&[Playing], Footer, "file")]),
    command(Action::List, &[Char('S')], "to the screen").placed(&[on(FINISHED, Row, "list")]),
    command(Action::Exit, &[Char('E')], "exit").placed(&[on(&[Solved, Failed, Won], Row, "exit")]),
    command(Action::Watch, &[Char('W')], "watch it")
        .placed(&[on(&[Solved], Footer, "watch it").given(&[Moves])]),
    command(Action::PreviousPage, &[Left], "").placed(&[hidden(&[SolutionPages])]),
    command(Action::NextPage, &[Right], "").placed(&[hidden(&[SolutionPages])]),
    // Typing and answering.
    command(Action::Start, &[Char('S'), Right, PageDown], "start").placed(&[on(
        &[Prompts],
        Row,
        "start",
    )]),
    command(Action::Continue, &[Char('C')], "").placed(&[hidden(&[Prompts])]),
    command(Action::Accept, &[Return], "").placed(&[
        on(&[Prompts], Row, "accept"),
        on(&[Naming], Row, "save"),
        on(&[AskingForStep], Row, "go there"),
        hidden(&[Magazine]),
    ]),
    command(Action::RubOut, &[Delete], "rub out").placed(&[hidden(&[
        Prompts,
        Naming,
        AskingForStep,
        Magazine,
    ])]),
    command(Action::Cancel, &[Escape], "").placed(&[
        on(DIALOGUES, Row, "cancel"),
        on(&[Help], Row, "closes this"),
        on(&[Replacing], Row, "cancel"),
        hidden(&[Asked, Answered]),
    ]),
    command(Action::Cancel, &[Tab], "cancel").placed(&[hidden(DIALOGUES)]),
    command(Action::ReplaceFile, &[Char('Y')], "replace it").placed(&[on(
        &[Replacing],
        Row,
        "replace it",
    )]),
    command(Action::KeepFile, &[Char('N'), Return, Tab], "keep it").placed(&[on(
        &[Replacing],
        Row,
        "keep it",
    )]),
    command(
        Action::TurnHelp,
        &[Tab, Right, Left, PageDown, PageUp],
        "more keys",
    )
    .placed(&[on(&[Help], Row, "more keys")]),
    command(Action::CloseHelp, &[Char(' ')], "go back").placed(&[hidden(&[Help])]),
    // Teletext.
    command(Action::PreviousPage, &[Left, Char('-')], "page back").placed(&[on(
        &[Magazine],
        Page,
        "←back",
    )]),
    command(Action::NextPage, &[Right, Char('+')], "next page").placed(&[on(
        &[Magazine],
        Page,
        "→next",
    )]),
    command(Action::PreviousItem, &[Up], "").placed(&[hidden(&[Magazine])]),
    command(Action::NextItem, &[Down], "").placed(&[hidden(&[Magazine])]),
    command(Action::Link(0), &[Char('R')], "red link").placed(&[hidden(&[Magazine])]),
    command(Action::Link(1), &[Char('G')], "green link").placed(&[hidden(&[Magazine])]),
    command(Action::Link(2), &[Char('Y')], "yellow link").placed(&[hidden(&[Magazine])]),
    command(Action::Link(3), &[Char('B'), Char('C')], "blue link").placed(&[hidden(&[Magazine])]),
    command(Action::ReadOn, &[Char(' '), PageDown], "read on").placed(&[on(
        &[Magazine],
        Page,
        "reads",
    )]),
    command(Action::NextSubpage, &[Tab], "more").placed(&[on(TELETEXT, Page, "more")]),
    command(Action::NextSubpage, &[Char(' ')], "").placed(&[hidden(&[Viewer])]),
    command(Action::Hold, &[Char('H')], "hold").placed(&[on(TELETEXT, Page, "hold")]),
    command(Action::Reveal, &[Char('V')], "reveal").placed(&[on(TELETEXT, Page, "reveal")]),
    command(Action::Quit, &[Char('Q')], "").placed(&[on(TELETEXT, Page, "quit")]),
    // BASIC.
    command(Action::Pace, &[Function(7)], "flat out or 1988").placed(&[hidden(&[Basic])]),
    command(Action::XRay, &[Function(8)], "X-ray").placed(&[hidden(&[Basic])]),
    command(Action::XRay, &[Function(8), Escape], "to the prompt").placed(&[hidden(&[XRay])]),
    command(Action::Continue, &[Function(5)], "save and run").placed(&[on(&[Editor], Row, "run")]),
    command(Action::XRay, &[Function(8)], "X-ray it").placed(&[on(&[Editor], Row, "X-ray")]),
    command(Action::Undo, &[Function(6)], "undo").placed(&[on(&[Editor], Row, "undo")]),
    command(Action::Leave, &[Escape], "save and leave").placed(&[on(&[Editor], Row, "done")]),
    // Anywhere.
    command(Action::Break, &[Function(9), Break], "BREAK: BASIC").placed(&[hidden(&[Anywhere])]),
    command(Action::Mute, &[Function(2)], "sound").placed(&[hidden(&[Anywhere])]),
    command(Action::Crt, &[Function(3)], "CRT look").placed(&[hidden(&[Anywhere])]),
    command(Action::Mode, &[Function(4)], "MODE 129 or 4").placed(&[hidden(&[Anywhere])]),
    command(Action::Fullscreen, &[Function(11)], "full screen").placed(&[hidden(&[Anywhere])]),
    command(Action::Screenshot, &[Function(12)], "screenshot").placed(&[hidden(&[Anywhere])]),
    command(Action::Leave, &[Escape], "").placed(&[
        hidden(&[Anywhere, Viewer]),
        on(&[Prompts, Chart, Opening], Row, "leave"),
        on(&[Magazine], Page, "front"),
    ]),
    command(Action::Help, &[Char('?'), Function(1)], "").placed(&[
        on(
            &[
                Prompts, Searching, Failed, Replay, Proving, Racing, Challenge, Asked, Answered,
                Playing, XRay,
            ],
            Row,
            "help",
        ),
        on(FINISHED, Footer, "help"),
        hidden(&[AskingForStep, Replacing]),
        on(&[Magazine], Page, "keys"),
    ]),
    // A question mark can be typed in a file's name, so only F1 gives help there.
    command(Action::Help, &[Function(1)], "").placed(&[hidden(&[Naming])]),
];
