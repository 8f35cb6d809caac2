//! The commands, in the order in which the help lists them. No screen may give one key two actions.

use super::command::Ability::{Backtracking, Methods, Moves, NoBacktracking, Order};
use super::command::KeyContext::*;
use super::command::Place::{Foot, Page, PanelHeading, Row};
use super::command::{ARROWS, Action, Command, KeyContext, command, hidden, on};
use crate::input::Key::{
    Break, Char, Delete, Down, End, Escape, Function, Home, Left, PageDown, PageUp, Return, Right,
    Tab, Up,
};

/// The computer's search, however it stands.
const SEARCH: &[KeyContext] = &[Searching, Solved, Failed];
const PACED: &[KeyContext] = &[Searching, Solved, Failed, Replay, Racing, XRay];
const GOING_ON: &[KeyContext] = &[Searching, Replay, Racing];
const FINISHED: &[KeyContext] = &[Solved, Won];
const TELETEXT: &[KeyContext] = &[Magazine, Viewer];

pub static COMMANDS: &[Command] = &[
    // Time.
    command(Action::Step, &[Char('S'), Right, PageDown], "one step")
        .offered(&[on(GOING_ON, Row, "step"), on(&[XRay], Row, "step")]),
    command(Action::StepOut, &[Char('O')], "out of a call").offered(&[on(&[XRay], Row, "out")]),
    command(Action::Continue, &[Char('C')], "continuous")
        .offered(&[on(GOING_ON, Row, "run"), hidden(&[XRay])]),
    command(Action::Pause, &[Char(' ')], "run or stop")
        .offered(&[hidden(GOING_ON), hidden(&[XRay])]),
    command(Action::Rewind, &[Char('B'), Left, PageUp], "rewind a step").offered(&[
        hidden(&[Searching, Solved, Racing]),
        on(&[Failed, Replay, XRay], Row, "rewind"),
    ]),
    command(Action::Sprint, &[Char('N')], "flat out").offered(&[
        hidden(&[Searching, Solved, XRay]),
        on(&[Racing], Row, "end"),
        on(&[Replay], Row, "end"),
    ]),
    command(Action::Sprint, &[Char('W')], "").offered(&[hidden(&[Replay])]),
    command(Action::DeadEnd, &[Char('D')], "to a dead end")
        .offered(&[hidden(&[Searching, Solved]).given(&[Backtracking])]),
    command(Action::DeadEnd, &[Char('D')], "to a base case")
        .offered(&[hidden(&[Searching]).given(&[NoBacktracking])]),
    command(Action::GoTo, &[Char('G')], "go to a step").offered(&[hidden(SEARCH), hidden(&[XRay])]),
    command(Action::ToStart, &[Home], "the start").offered(&[hidden(PACED)]),
    command(Action::ToSolution, &[End], "next solution").offered(&[hidden(&[Searching, Solved])]),
    command(Action::ToSolution, &[End], "the end").offered(&[hidden(&[XRay])]),
    command(Action::Faster, &[Char('+'), Up, Char('=')], "faster").offered(&[
        on(&[Searching, Replay], Foot, ""),
        hidden(&[Solved, Failed, Racing, XRay]),
    ]),
    command(Action::Slower, &[Char('-'), Down, Char('_')], "slower").offered(&[
        on(&[Searching, Replay], Foot, ""),
        hidden(&[Solved, Failed, Racing, XRay]),
    ]),
    // Ways of seeing it.
    command(Action::Tree, &[Char('T')], "tree or board")
        .offered(&[on(&[Searching], Row, "tree"), hidden(&[Solved, Failed])]),
    command(Action::NextPanel, &[Tab], "stack, listing").offered(&[on(SEARCH, PanelHeading, "")]),
    command(Action::Tree, &[Char('T')], "tree or list").offered(&[on(&[XRay], Row, "tree")]),
    command(Action::NextPanel, &[Tab], "its own screen").offered(&[on(
        &[XRay],
        PanelHeading,
        "screen",
    )]),
    command(Action::NextMethod, &[Char('M')], "next method")
        .offered(&[on(SEARCH, Foot, "").given(&[Methods]), hidden(&[Racing])]),
    command(Action::Order, &[Char('O')], "your own order")
        .offered(&[hidden(SEARCH).given(&[Order])]),
    command(Action::Race, &[Char('V')], "race methods")
        .offered(&[hidden(SEARCH).given(&[Methods])]),
    command(Action::Quiz, &[Char('Q')], "quiz").offered(&[hidden(SEARCH), hidden(&[XRay])]),
    command(Action::Worksheet, &[Char('P')], "worksheet").offered(&[hidden(&[Searching, XRay])]),
    command(Action::Play, &[Char('Y')], "your turn").offered(&[hidden(SEARCH).given(&[Moves])]),
    command(Action::Search, &[Char('V')], "end the race").offered(&[on(&[Racing], Row, "back")]),
    // The order of the candidates.
    command(Action::SelectPrevious, &[Up], "").offered(&[hidden(&[Ordering])]),
    command(Action::SelectNext, &[Down], "").offered(&[hidden(&[Ordering])]),
    command(Action::Earlier, &[Left], "try it sooner").offered(&[hidden(&[Ordering])]),
    command(Action::Later, &[Right], "try it later").offered(&[hidden(&[Ordering])]),
    command(Action::Accept, &[Return, Char('O')], "use this order").offered(&[on(
        &[Ordering],
        Row,
        "watch it",
    )]),
    // The quiz.
    command(Action::Answer(0), &[Char('A'), Char('1')], "first answer")
        .offered(&[hidden(&[Asked])]),
    command(Action::Answer(1), &[Char('B'), Char('2')], "second answer")
        .offered(&[hidden(&[Asked])]),
    command(Action::Answer(2), &[Char('C'), Char('3')], "third answer")
        .offered(&[hidden(&[Asked])]),
    command(Action::Answer(3), &[Char('D'), Char('4')], "fourth answer")
        .offered(&[hidden(&[Asked])]),
    command(
        Action::Accept,
        &[Char(' '), Return, Right, PageDown],
        "next question",
    )
    .offered(&[on(&[Answered], Row, "go on")]),
    command(Action::Search, &[Char('Q')], "end the quiz").offered(&[on(
        &[Asked, Answered],
        Row,
        "end the quiz",
    )]),
    // Play by hand.
    command(Action::MoveCursor, ARROWS, "the cursor").offered(&[hidden(&[Playing])]),
    command(Action::Choose, &[Char(' '), Return], "choose").offered(&[on(&[Playing], Row, "pick")]),
    command(Action::Undo, &[Char('U'), Delete], "undo a move")
        .offered(&[on(&[Playing], Row, "undo"), on(&[Won], Foot, "undo")]),
    command(Action::Redo, &[Char('D')], "redo it").offered(&[on(&[Playing], Row, "redo")]),
    command(Action::Again, &[Char('A')], "same board anew")
        .offered(&[on(&[Playing], Foot, "again"), hidden(&[Won])]),
    command(Action::Marks, &[Char('M')], "marks on, off").offered(&[hidden(&[Playing])]),
    command(Action::TakeOver, &[Char('T')], "the other game").offered(&[hidden(&[Playing])]),
    command(Action::Resume, &[Tab], "").offered(&[hidden(&[Prompts])]),
    command(Action::Hint, &[Char('H')], "hint").offered(&[on(&[Playing], Row, "hint")]),
    command(Action::Finish, &[Char('C')], "finish it").offered(&[on(
        &[Playing],
        Foot,
        "finish it",
    )]),
    command(Action::Search, &[Char('S')], "to the search").offered(&[on(
        &[Playing],
        Foot,
        "search",
    )]),
    // The article's menu.
    command(Action::Restart, &[Char('R')], "restart").offered(&[
        on(&[Searching, Solved, Failed, Won], Row, "restart"),
        on(&[Playing], Foot, "restart"),
        hidden(&[Replay, Racing]),
    ]),
    command(Action::Print, &[Char('P')], "to the printer").offered(&[on(FINISHED, Row, "print")]),
    command(Action::File, &[Char('F')], "to a file")
        .offered(&[on(FINISHED, Row, "file"), on(&[Playing], Foot, "file")]),
    command(Action::List, &[Char('S')], "to the screen").offered(&[on(FINISHED, Row, "list")]),
    command(Action::Exit, &[Char('E')], "exit").offered(&[on(&[Solved, Failed, Won], Row, "exit")]),
    command(Action::Watch, &[Char('W')], "watch it")
        .offered(&[on(&[Solved], Foot, "watch it").given(&[Moves])]),
    command(Action::PreviousPage, &[Left], "").offered(&[hidden(&[Sheet])]),
    command(Action::NextPage, &[Right], "").offered(&[hidden(&[Sheet])]),
    // Typing and answering.
    command(Action::Accept, &[Return], "").offered(&[
        on(&[Prompts], Row, "accept"),
        on(&[Naming], Row, "save"),
        on(&[Going], Row, "go there"),
        hidden(&[Magazine]),
    ]),
    command(Action::RubOut, &[Delete], "rub out")
        .offered(&[hidden(&[Prompts, Naming, Going, Magazine])]),
    command(Action::Cancel, &[Tab], "cancel").offered(&[on(
        &[Naming, Going, Ordering],
        Row,
        "cancel",
    )]),
    command(Action::Replace, &[Char('Y')], "replace it").offered(&[on(
        &[Replacing],
        Row,
        "replace it",
    )]),
    command(Action::Keep, &[Char('N'), Return, Tab], "keep it").offered(&[on(
        &[Replacing],
        Row,
        "keep it",
    )]),
    command(Action::CloseHelp, &[Char(' ')], "go back").offered(&[on(&[Help], Row, "goes back")]),
    // Teletext.
    command(Action::PreviousPage, &[Left, Char('-')], "page back").offered(&[on(
        &[Magazine],
        Page,
        "←back",
    )]),
    command(Action::NextPage, &[Right, Char('+')], "next page").offered(&[on(
        &[Magazine],
        Page,
        "→next",
    )]),
    command(Action::PreviousOffer, &[Up], "").offered(&[hidden(&[Magazine])]),
    command(Action::NextOffer, &[Down], "").offered(&[hidden(&[Magazine])]),
    command(Action::Link(0), &[Char('R')], "red link").offered(&[hidden(&[Magazine])]),
    command(Action::Link(1), &[Char('G')], "green link").offered(&[hidden(&[Magazine])]),
    command(Action::Link(2), &[Char('Y')], "yellow link").offered(&[hidden(&[Magazine])]),
    command(Action::Link(3), &[Char('B'), Char('C')], "blue link").offered(&[hidden(&[Magazine])]),
    command(Action::ReadOn, &[Char(' '), PageDown], "read on").offered(&[on(
        &[Magazine],
        Page,
        "reads",
    )]),
    command(Action::NextSubpage, &[Tab], "more").offered(&[on(TELETEXT, Page, "more")]),
    command(Action::NextSubpage, &[Char(' ')], "").offered(&[hidden(&[Viewer])]),
    command(Action::Hold, &[Char('H')], "hold").offered(&[on(TELETEXT, Page, "hold")]),
    command(Action::Reveal, &[Char('V')], "reveal").offered(&[on(TELETEXT, Page, "reveal")]),
    command(Action::Quit, &[Char('Q')], "").offered(&[on(TELETEXT, Page, "quit")]),
    // BASIC.
    command(Action::Pace, &[Function(7)], "flat out or 1988").offered(&[hidden(&[Basic])]),
    command(Action::XRay, &[Function(8)], "X-ray").offered(&[hidden(&[Basic])]),
    command(Action::XRay, &[Function(8), Escape], "back to BASIC").offered(&[hidden(&[XRay])]),
    // Anywhere.
    command(Action::Break, &[Function(9), Break], "BREAK: BASIC").offered(&[hidden(&[Anywhere])]),
    command(Action::Mute, &[Function(2)], "sound").offered(&[hidden(&[Anywhere])]),
    command(Action::Crt, &[Function(3)], "CRT look").offered(&[hidden(&[Anywhere])]),
    command(Action::Mode, &[Function(4)], "MODE 129 or 4").offered(&[hidden(&[Anywhere])]),
    command(Action::Fullscreen, &[Function(11)], "full screen").offered(&[hidden(&[Anywhere])]),
    command(Action::Screenshot, &[Function(12)], "screenshot").offered(&[hidden(&[Anywhere])]),
    command(Action::Leave, &[Escape], "").offered(&[
        hidden(&[Anywhere, Viewer]),
        on(
            &[Prompts, Going, Naming, Replacing, Help, Chart, Opening],
            Row,
            "leave",
        ),
        on(&[Magazine], Page, "front"),
    ]),
    command(Action::Help, &[Char('?'), Function(1)], "").offered(&[
        on(
            &[
                Prompts, Searching, Failed, Replay, Racing, Ordering, Asked, Answered, Playing,
                XRay,
            ],
            Row,
            "help",
        ),
        on(FINISHED, Foot, "more keys"),
        hidden(&[Going, Replacing]),
        on(&[Magazine], Page, "keys"),
    ]),
    // A question mark can be typed in a name.
    command(Action::Help, &[Function(1)], "").offered(&[hidden(&[Naming])]),
];
