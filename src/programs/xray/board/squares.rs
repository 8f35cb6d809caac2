//! An array at one step, as a grid of squares: what each holds, and what has just happened to it.

use super::axis::Axis;
use super::pegs::Piece;
use super::shape::{DECIMAL_PLACES, Form, LEAST_WITH_EXPONENT, Shape};
use crate::beeb::font::characters_of;
use crate::debug::{Cell, Change, Element, InspectedValue, Inspector, LinkedVariable, Watch};
use crate::text::shortened;

/// A diagram in text shows no more characters across or rows than these, round where the work is.
const DIAGRAM_WIDTH: usize = 52;
const DIAGRAM_ROWS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Empty,
    /// It has never been given a value.
    Unset,
    /// A `#` on a map.
    Wall,
    /// It is as it was before the recursion.
    Given,
    /// The recursion has written it, and not put it back.
    Worked,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Read,
    Written,
    PutBack,
}

pub struct Square {
    pub cell: Cell,
    pub text: String,
    pub number: f64,
    pub look: Look,
    pub piece: Option<Piece>,
    pub mark: Option<Mark>,
}

pub struct Board<'a> {
    inspector: &'a dyn Inspector,
    watch: &'a Watch,
    pub shape: &'a Shape,
    /// The debuggee's count of steps when the recursion began, if it ever does.
    recursion_start: Option<u64>,
    /// The subscripts of the element at the focus.
    focus: Vec<i32>,
    pub across: Axis,
    pub down: Axis,
    /// Whether the array has been declared by now.
    pub exists: bool,
}

impl<'a> Board<'a> {
    pub fn new(
        inspector: &'a dyn Inspector,
        watch: &'a Watch,
        shape: &'a Shape,
        recursion_start: Option<u64>,
    ) -> Self {
        let Shape { array, drawn, .. } = shape;
        let exists = inspector.arrays().iter().any(|other| {
            other.exists
                && (other.id, &other.name, &other.bounds) == (array.id, &array.name, &array.bounds)
        });
        let (index, letter) = watch.array(array.id).map_or((0, 0), |record| record.focus);
        let subscripts = array.subscripts(index).into_iter().zip(drawn);
        let focus = Vec::from_iter(
            subscripts.map(|(subscript, range)| subscript.clamp(range.start, range.end - 1)),
        );
        let indexers = inspector.indexers(array);
        let axis = |dimension, range, focus| Axis::of(array, &indexers, dimension, range, focus);
        let of = |dimension: usize| axis(dimension, drawn[dimension].clone(), focus[dimension]);
        let last = drawn.len() - 1;
        let (across, down) = match shape.form {
            Form::Row | Form::Bars | Form::Links => (of(0), Axis::plain(1, None, 0)),
            Form::Column => (Axis::plain(1, None, 0), of(0)),
            Form::Wrapped(side) => {
                let (place, first) = (of(0).focus, drawn[0].start);
                (
                    Axis::plain(side, Some((0, 1)), place % side),
                    Axis::plain(side, Some((first, side as i32)), place / side),
                )
            }
            Form::Map(length) => (
                axis(
                    1,
                    1..1 + length as i32,
                    1 + i32::from(letter).min(length as i32 - 1),
                ),
                of(0),
            ),
            Form::Table {
                is_first_across: true,
            } => (of(last - 1), of(last)),
            Form::Table {
                is_first_across: false,
            } => (of(last), of(last - 1)),
        };
        Self {
            inspector,
            watch,
            shape,
            recursion_start,
            focus,
            across,
            down,
            exists,
        }
    }

    /// The array's name, with the subscripts that choose this plane of it if it has more than two.
    pub fn title(&self) -> String {
        let plane = &self.focus[..self.focus.len().saturating_sub(2)];
        let fixed = String::from_iter(plane.iter().map(|subscript| format!("{subscript},")));
        self.shape.array.written_with(&if plane.is_empty() {
            fixed
        } else {
            fixed + "*,*"
        })
    }

    /// The title, and what a peg stands for.
    pub fn full_title(&self) -> String {
        let legend = self
            .shape
            .pegs
            .as_ref()
            .map(|pegs| format!(" peg={}", pegs.peg()));
        self.title() + &legend.unwrap_or_default()
    }

    /// How many characters a square's text may have.
    pub fn width(&self) -> usize {
        match self.shape.form {
            Form::Map(_) => 1,
            // A row has room to spell out its subscripts.
            Form::Row if !self.across.names.is_empty() => {
                self.shape.width.max(self.across.label_width())
            }
            _ => self.shape.width,
        }
    }

    fn cell(&self, x: usize, y: usize) -> Cell {
        let (offsets, letter) = match self.shape.form {
            Form::Row | Form::Bars | Form::Links => (vec![x], None),
            Form::Column => (vec![y], None),
            Form::Wrapped(side) => (vec![y * side + x], None),
            Form::Map(_) => (vec![y], Some(x as u8)),
            Form::Table {
                is_first_across: true,
            } => (vec![x, y], None),
            Form::Table {
                is_first_across: false,
            } => (vec![y, x], None),
        };
        let (mut subscripts, first) = (self.focus.clone(), self.focus.len() - offsets.len());
        for (dimension, offset) in (first..).zip(offsets) {
            subscripts[dimension] = self.shape.drawn[dimension].start + offset as i32;
        }
        Cell {
            element: self.shape.array.element(&subscripts),
            letter,
        }
    }

    pub fn linked_variables(&self) -> Vec<LinkedVariable> {
        self.inspector.linked_variables()
    }

    pub fn focus(&self) -> Cell {
        if self.shape.form == Form::Links {
            let (array, record) = (self.shape.array.id, self.watch.array(self.shape.array.id));
            return Cell {
                element: Element {
                    array,
                    index: record.map_or(0, |record| record.focus.0),
                },
                letter: None,
            };
        }
        self.cell(self.across.focus, self.down.focus)
    }

    pub fn square(&self, x: usize, y: usize) -> Square {
        let cell = self.cell(x, y);
        let whole = self.inspector.element(&self.shape.array, cell.element);
        let value = match (cell.letter, whole.text()) {
            (Some(letter), Some(text)) => {
                InspectedValue::Text(text.get(usize::from(letter)).copied().into_iter().collect())
            }
            _ => whole,
        };
        let record = self
            .watch
            .array(cell.element.array)
            .map(|array| array.cell(cell))
            .unwrap_or_default();
        let is_worked =
            self.recursion_start.is_some() && record.written.last() > self.recursion_start;
        let piece = match (&self.shape.pegs, &value) {
            (Some(pegs), &InspectedValue::Boolean(truth)) => {
                Some(pegs.piece(cell.element.index, truth))
            }
            _ => None,
        };
        let look = match value.text() {
            _ if matches!(value, InspectedValue::Unset) => Look::Unset,
            _ if piece == Some(Piece::Peg) => Look::Given,
            _ if value.is_blank() => Look::Empty,
            _ if is_worked && !record.was_put_back => Look::Worked,
            Some(b"#") => Look::Wall,
            _ => Look::Given,
        };
        let text = match value {
            _ if let Some(piece) = piece => match piece {
                Piece::Peg => "o",
                Piece::Hole => ".",
                Piece::OffBoard => " ",
            }
            .into(),
            InspectedValue::Text(ref codes) => characters_of(codes),
            // It must not be taken for 0.
            InspectedValue::Real(real) if real != 0.0 && real.abs() < 0.005 => {
                format!("{real:.0E}")
            }
            InspectedValue::Real(real) if real.fract() != 0.0 => format!("{real:.DECIMAL_PLACES$}"),
            InspectedValue::Real(real) if real.abs() < LEAST_WITH_EXPONENT => {
                format!("{:.0}", real + 0.0)
            }
            _ => self.inspector.show(&value),
        };
        Square {
            cell,
            text: shortened(&text, self.width()),
            number: value.size(),
            look,
            piece,
            mark: self.mark(cell),
        }
    }

    pub fn mark(&self, Cell { element, letter }: Cell) -> Option<Mark> {
        let step = &self.watch.step;
        let mut writes = step
            .writes
            .iter()
            .filter(|write| write.place.element == Some(element));
        if let Some(write) =
            writes.rfind(|write| letter.is_none_or(|letter| write.letters.contains(&letter)))
        {
            return Some(if write.change == Change::PutBack {
                Mark::PutBack
            } else {
                Mark::Written
            });
        }
        // Changing a letter means copying the rest of its string, which is not worth showing.
        let is_rewritten = step
            .writes
            .iter()
            .any(|write| write.place.element == Some(element));
        let mut reads = step
            .reads
            .iter()
            .filter(|read| read.element == element && !is_rewritten);
        let is_read = reads.any(|read| {
            read.letters
                .as_ref()
                .zip(letter)
                .is_none_or(|(letters, letter)| letters.contains(&letter.into()))
        });
        is_read.then_some(Mark::Read)
    }

    /// The array as rows of text, for a worksheet or a screen reader.
    pub fn diagram(&self) -> String {
        if self.shape.form == Form::Links {
            return format!(
                "{}\n{}",
                self.title(),
                linked_diagram(&self.linked_variables())
            );
        }
        let is_map = matches!(self.shape.form, Form::Map(_));
        let width = if is_map {
            1
        } else {
            1 + self.width().max(self.across.label_width())
        };
        let (columns, margin) = (
            self.across.window(DIAGRAM_WIDTH / width),
            self.down.label_width(),
        );
        let line = |label: String, text: &dyn Fn(usize) -> String| {
            let texts = String::from_iter(columns.clone().map(|x| format!("{:>width$}", text(x))));
            format!("{label:>margin$} {texts}").trim_end().to_string()
        };
        let mut lines = vec![self.full_title()];
        // A map has room for only the last digit of each index.
        let heading = |x| {
            let mut label = self.across.label(x);
            label.split_off(label.len().saturating_sub(width))
        };
        lines.push(line(String::new(), &heading));
        for y in self.down.window(DIAGRAM_ROWS) {
            lines.push(line(self.down.label(y), &|x| {
                self.square(x, y).shown().into()
            }));
        }
        lines.join("\n")
    }
}

impl Square {
    /// An empty square is a dot, unless it is marked.
    pub fn shown(&self) -> &str {
        match self.look {
            _ if self.piece.is_some() => &self.text,
            Look::Empty if self.cell.letter.is_some() && !self.text.is_empty() => &self.text,
            Look::Empty if self.mark.is_none() || self.text.is_empty() => ".",
            _ => &self.text,
        }
    }
}

/// The variables as rows of text, for a worksheet or a screen reader.
fn linked_diagram(variables: &[LinkedVariable]) -> String {
    let row = |variable: &LinkedVariable| {
        let links = variable
            .links
            .iter()
            .enumerate()
            .map(|(link, target)| match target {
                Some(index) => format!("#{}", index + 1),
                None if variable.dangling.contains(&link) => "disposed".into(),
                None => "NIL".into(),
            });
        let names = String::from_iter(variable.pointers.iter().map(|name| format!(" <- {name}")));
        format!(
            "#{} {} -> {}{names}",
            variable.index + 1,
            variable.label,
            Vec::from_iter(links).join(", ")
        )
    };
    Vec::from_iter(variables.iter().take(DIAGRAM_ROWS).map(row)).join("\n")
}
