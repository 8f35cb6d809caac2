//! The article's challenge: choose the ideas that prune a search and the order of its candidates, and see
//! what that costs.

mod attempt;
mod ladder;
mod order;

pub(super) use attempt::Attempt;
pub use ladder::Ladder;

use super::pruning::draw_objections;
use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::{Input, Key};
use crate::puzzles::model::{Idea, Ideas, Options};
use crate::text::{clock, plural};
use crate::ui::draw::{COLUMNS, Ink, Rect, Scene, Style, sprites};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::moment::{Details, wrong};
use crate::ui::program::{Description, Io};
use crate::ui::traits::{Activity, ProgramSpec};
use crate::ui::tunes::{self, Tune};
use crate::ui::widgets::chrome;
use anyhow::{Context, Result, ensure};
use ladder::MOST_RUNGS;
use order::OrderEditor;

const FIRST_IDEA_ROW: usize = 2;
const ROWS_AN_IDEA: usize = 3;
const IDEA_COLUMN: usize = 5;
const HEADING_ROW: usize = ladder::FIRST_ROW - 2;
const EXAMPLE: Rect = Rect::new(1, 8 * HEADING_ROW as i32 + 12, 106, 106);
const EXAMPLE_STEPS: u64 = 100;
const ORDER_CORNER: (i32, i32) = (3, 8 * HEADING_ROW as i32 + 20);

pub struct Challenge {
    spec: &'static ProgramSpec,
    /// The options that choose the puzzle.
    puzzle: Options,
    attempt: Attempt,
    editor: Option<OrderEditor>,
    ladder: Ladder,
}

impl Challenge {
    /// Starts from the order and the ideas that the options give.
    pub fn new(spec: &'static ProgramSpec, options: &Options, mut ladder: Ladder) -> Self {
        let attempt = Attempt::of(spec, options);
        ladder.add(&Attempt::plain(spec), options);
        ladder.add(&attempt, options);
        let editor = spec.order.as_ref();
        Self {
            spec,
            puzzle: options.clone(),
            attempt,
            editor: editor.map(|order| OrderEditor::new(order, ORDER_CORNER)),
            ladder,
        }
    }

    pub fn into_ladder(mut self) -> Ladder {
        self.ladder.abandon(&self.attempt);
        self.ladder
    }

    pub fn note(&self, details: &mut Details) {
        details.set("ordering", self.attempt.code());
        details.set_list("ladder", self.ladder.attempts().map(Attempt::code));
        if let Some(editor) = &self.editor {
            editor.note(details);
        }
    }

    /// The challenge that the details hold, if they hold one. Each attempt is run again, and not believed.
    pub fn restored(
        spec: &'static ProgramSpec,
        options: &Options,
        details: &mut Details,
    ) -> Result<Option<Self>> {
        let read = |code: &str| spec.pruning.and(Attempt::from_code(spec, code));
        let Some(present) = details.take_with("ordering", read)? else {
            return Ok(None);
        };
        let mut challenge = Self::new(spec, &spec.plain_options(options), Ladder::default());
        // Some links have only the best order, in place of a ladder.
        for name in ["best", "ladder"] {
            let codes = details.take_list::<String>(name)?;
            ensure!(codes.len() < MOST_RUNGS, wrong(name));
            for code in codes {
                let attempt = read(&code).with_context(|| wrong(name))?;
                challenge.ladder.add(&attempt, options);
            }
        }
        challenge.attempt_with(present);
        if let Some(editor) = &mut challenge.editor {
            editor.restore(details)?;
        }
        Ok(Some(challenge))
    }

    pub fn options(&self) -> Options {
        self.attempt.options(&self.puzzle)
    }

    fn attempt_with(&mut self, attempt: Attempt) {
        if attempt != self.attempt {
            self.ladder.abandon(&self.attempt);
            self.ladder.add(&attempt, &self.puzzle);
            self.attempt = attempt;
        }
    }

    /// Each idea, with its key and its reason.
    fn ideas(&self) -> impl Iterator<Item = (char, &'static Idea, &'static str)> {
        let described = self.spec.pruning.into_iter();
        let ideas = described.flat_map(|pruning| pruning.ideas.iter().zip(pruning.reasons));
        ('A'..)
            .zip(ideas)
            .map(|(key, (idea, &reason))| (key, idea, reason))
    }

    /// A puzzle with no order to edit shows the first move that its ideas would refuse, if that comes soon.
    fn draw_example(&self, scene: &mut Scene) -> Option<()> {
        let pruning = self.spec.pruning?;
        let options = self
            .options()
            .with_ideas(pruning.flag, Ideas::all_of(pruning.ideas));
        let mut run = (self.spec.start)(&options, self.spec.method(&options)).ok()?;
        let mut objections = run.objections(StepSize::Moves);
        while objections.is_empty() && run.step_number() < EXAMPLE_STEPS && run.run(1) == 1 {
            objections = run.objections(StepSize::Moves);
        }
        run.draw(scene, EXAMPLE, None);
        draw_objections(scene, &*run, EXAMPLE, &objections);
        Some(())
    }

    fn draw_ideas(&self, scene: &mut Scene) {
        let count = self.ideas().count();
        let room = HEADING_ROW - FIRST_IDEA_ROW;
        let pitch = (room / count.max(1)).min(ROWS_AN_IDEA + 1);
        let first = FIRST_IDEA_ROW + (room - pitch * count).div_ceil(2);
        for (row, (key, idea, reason)) in (first..).step_by(pitch).zip(self.ideas()) {
            let place = Rect::of_cells(0, row, COLUMNS, 2).inset(0, -4);
            let picture = Rect {
                width: 8 * IDEA_COLUMN as i32 - 2,
                ..place
            };
            sprites::draw(scene, idea.name, picture, [Ink::White, Ink::Bright]);
            let (switch, style) = match self.attempt.ideas.has(idea) {
                true => (" ON  ", Style::Marked),
                false => (" off ", Style::Plain),
            };
            scene.text(
                IDEA_COLUMN,
                row,
                &format!("{key} {}", idea.name),
                Style::Accent,
            );
            scene.text(IDEA_COLUMN + 11, row, switch, style);
            scene.text(IDEA_COLUMN, row + 1, reason, Style::Plain);
            scene.buttons.push((place, Key::Char(key)));
        }
    }

    /// What the present attempt costs, and how the 1988 clock is to be taken.
    fn verdict(&self) -> (String, &'static str) {
        let Some(rung) = self.ladder.rung(&self.attempt) else {
            return Default::default();
        };
        let moves = plural(rung.cost.made, "move");
        let message = match (rung.cost.status, rung.cost.seconds_in_1988) {
            _ if rung.is_counting() => format!("Trying it: {moves} so far."),
            (Status::Solved, Some(seconds)) => format!("{moves}. 1988 clock {}", clock(seconds)),
            (Status::Solved, None) => format!("This search takes {moves}."),
            (Status::Failed, _) => format!("No solution, after {moves}."),
            (Status::Running, _) => format!("Given up after {moves}."),
        };
        let note = match rung.cost.seconds_in_1988 {
            _ if rung.cost.has_met_a_limit => "Its memory became full on the way.",
            Some(_) => "The clock counts moves, not thinking.",
            None => "That counts moves, and not thinking.",
        };
        (message, note)
    }
}

impl Activity for Challenge {
    fn context(&self) -> KeyContext {
        KeyContext::Challenge
    }

    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) {
        let mut attempt = self.attempt.clone();
        let clicked = (input.click()).and_then(|point| self.ladder.attempt_at(point));
        let tune = if let Some(Action::ToggleIdea(index)) = action
            && let Some((_, idea, _)) = self.ideas().nth(index)
        {
            let (ideas, pitch) = (attempt.ideas, tunes::on_scale(index, self.ideas().count()));
            let is_on = ideas.has(idea);
            attempt.ideas = if is_on {
                ideas.without(idea)
            } else {
                ideas.with(idea)
            };
            if is_on {
                Tune::Backtrack(pitch)
            } else {
                Tune::Move(pitch)
            }
        } else if let Some(clicked) = clicked {
            attempt = clicked;
            Tune::Tick
        } else if let Some(editor) = &mut self.editor
            && editor.press(&mut attempt.order, input, action)
        {
            Tune::Move(tunes::on_scale(editor.selected, attempt.order.len()))
        } else {
            return;
        };
        tune.play(&mut io.out);
        self.attempt_with(attempt);
    }

    fn tick(&mut self, _: &mut Writer) -> bool {
        let was_counting = self.ladder.is_counting();
        self.ladder.count(&self.attempt);
        was_counting
    }

    fn is_idle(&self) -> bool {
        !self.ladder.is_counting()
    }

    fn describe(&self, description: &mut Description) {
        let order = self
            .editor
            .as_ref()
            .map(|editor| editor.in_words(&self.attempt.order) + " ");
        let attempt = format!("{}{}: ", order.unwrap_or_default(), self.attempt.name());
        description.narration.insert_str(0, &attempt);
        for (key, idea, reason) in self.ideas() {
            let state = if self.attempt.ideas.has(idea) {
                "on"
            } else {
                "off"
            };
            description.board += &format!("{key}, {}, is {state}. {reason}\n", idea.name);
        }
        description.board += &format!("Moves made:\n{}", self.ladder.in_words());
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.draw_ideas(scene);
        let column = ladder::COLUMN;
        scene.text_to_edge(0, HEADING_ROW, "", Style::Heading);
        scene.text(column, HEADING_ROW, " YOUR LADDER", Style::Heading);
        scene.text(COLUMNS - 10, HEADING_ROW, "moves made", Style::Heading);
        scene.text(column - 1, HEADING_ROW, " ", Style::Plain);
        if let Some(editor) = &self.editor {
            scene.text(0, HEADING_ROW, " ORDER", Style::Heading);
            editor.draw(scene, &self.attempt.order);
        } else if self.draw_example(scene).is_some() {
            scene.text(0, HEADING_ROW, " AT WORK", Style::Heading);
        }
        self.ladder.draw(scene, &self.attempt);
        let (message, note) = self.verdict();
        chrome::counters(scene, note);
        chrome::message(scene, &message, Style::Accent);
    }
}
