//! Chooses how each array is drawn, and which matters most, from all that the run is known to do with it.

use super::pegs::Pegs;
use crate::debug::{Array, ArrayRecord, Element, Indexer, InspectedValue, Inspector, Watch};
use std::cmp::Reverse;
use std::ops::Range;

/// Fewer bars than this say no more than cells do.
const FEWEST_BARS: usize = 4;
/// A row that is backtracked on, and whose length is a square from this up, is a board laid end to end.
const SMALLEST_WRAPPED: usize = 16;
const WIDEST_VALUE: usize = 16;
/// A real that is this large is written with an exponent.
pub const LEAST_WITH_EXPONENT: f64 = 1e9;
/// A number with a fraction is shown to this many places.
pub const DECIMAL_PLACES: usize = 2;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Form {
    Row,
    Bars,
    /// One dimension of long strings, one under another.
    Column,
    /// One dimension, cut into rows of this length.
    Wrapped(usize),
    /// Strings of this length, one under another, with a square for each letter.
    Map(usize),
    /// The last two dimensions. The earlier of them goes across if it is named as `x` is, and otherwise down.
    Table {
        is_first_across: bool,
    },
    /// It is `Array::LINKED`.
    Links,
}

pub struct Shape {
    pub array: Array,
    pub form: Form,
    /// The values of each subscript that are drawn.
    pub drawn: Vec<Range<i32>>,
    /// How many characters the widest value has.
    pub width: usize,
    pub extremes: (f64, f64),
    /// An array of Booleans has this.
    pub pegs: Option<Pegs>,
    /// What decides which array is shown first. The greatest is.
    interest: (u8, u64),
}

impl Shape {
    /// The shapes of a program's arrays, with the one that the recursion changes most first.
    pub fn all(inspector: &dyn Inspector, watch: &Watch) -> Vec<Self> {
        let shape = |array: Array| {
            let record = watch.array(array.id).cloned().unwrap_or_default();
            Self::new(inspector, array, record, watch.tree.recursion_start)
        };
        let mut shapes = Vec::from_iter(inspector.arrays().into_iter().map(shape));
        shapes.sort_by_key(|shape| (Reverse(shape.interest), shape.array.id));
        // A board and the flags or the scratch space that go with it are changed about equally often.
        if let Some(&Self {
            interest: (sort, most),
            ..
        }) = shapes.first()
        {
            let rivals = shapes.partition_point(|shape| shape.interest >= (sort, most - most / 5));
            shapes[..rivals].sort_by_key(|shape| (!shape.is_flat_board(), shape.array.id));
        }
        shapes
    }

    fn new(
        inspector: &dyn Inspector,
        array: Array,
        mut record: ArrayRecord,
        recursion_start: Option<u64>,
    ) -> Self {
        let value = |index| {
            inspector.element(
                &array,
                Element {
                    array: array.id,
                    index,
                },
            )
        };
        let values = Vec::from_iter((0..array.count()).map(value));
        values.iter().for_each(|value| record.include(value));
        let filled = (0..)
            .zip(&values)
            .filter(|(_, value)| !value.is_blank())
            .map(|(index, _)| index);
        let is_linked = array.id == Array::LINKED;
        let drawn = used_part(
            &array,
            record.touched().chain(filled).filter(|_| !is_linked),
        );
        let sample = values
            .iter()
            .find(|value| !matches!(value, InspectedValue::Unset))
            .or(record.sample.as_ref());
        let is_text = matches!(
            sample,
            Some(InspectedValue::Text(_) | InspectedValue::Described(_))
        );
        let pegs = matches!(sample, Some(InspectedValue::Boolean(_)))
            .then(|| Pegs::new(&array, &values, &record, recursion_start));
        let width = match is_text {
            true => (record.extremes.1 as usize).clamp(1, WIDEST_VALUE),
            false => width_of_numbers(&record, matches!(sample, Some(InspectedValue::Real(_)))),
        };
        let form = match &drawn[..] {
            _ if is_linked => Form::Links,
            [_] if pegs.is_some() => Form::Row,
            [_] if let Some(length) = common_length(&values) => Form::Map(length),
            [_] if is_text && width > 3 => Form::Column,
            [row] => form_of_row(row.len(), &record, is_text),
            _ => Form::Table {
                is_first_across: is_first_across(&inspector.indexers(&array), drawn.len() - 2),
            },
        };
        let counts = [
            record.in_recursion.writes,
            record.in_recursion.reads,
            record.elsewhere.writes,
        ];
        let interest = (1..=3).rev().zip(counts).find(|&(_, count)| count > 0);
        Self {
            array,
            form,
            drawn,
            width,
            extremes: record.extremes,
            pegs,
            interest: interest.unwrap_or_default(),
        }
    }

    fn is_flat_board(&self) -> bool {
        matches!(
            self.form,
            Form::Table { .. } | Form::Map(_) | Form::Wrapped(_) | Form::Links
        )
    }
}

/// Leaves out the first value of a subscript if it is never used, as 0 often is in BASIC. Of a large array that
/// has been given room to spare, the unused end is left out too.
fn used_part(array: &Array, used: impl Iterator<Item = u32>) -> Vec<Range<i32>> {
    const LONGEST_WITH_SPARE: usize = 12;
    let mut spans: Vec<Option<(i32, i32)>> = vec![None; array.bounds.len()];
    for index in used {
        for (span, subscript) in spans.iter_mut().zip(array.subscripts(index)) {
            let (least, greatest) = span.unwrap_or((subscript, subscript));
            *span = Some((least.min(subscript), greatest.max(subscript)));
        }
    }
    let part = |(bound, span): (&Range<i32>, Option<(i32, i32)>)| {
        let Some((least, greatest)) = span else {
            return bound.clone();
        };
        let start = bound.start + i32::from(bound.start == 0 && least > 0);
        let has_spare = bound.len() > LONGEST_WITH_SPARE && bound.end - greatest > 2;
        start..if has_spare {
            bound.end.min((greatest + 1).max(start + 4))
        } else {
            bound.end
        }
    };
    array.bounds.iter().zip(spans).map(part).collect()
}

fn width_of_numbers(record: &ArrayRecord, is_real: bool) -> usize {
    const WITH_EXPONENT: &str = "-1.23456789E38";
    let (least, greatest) = record.extremes;
    if is_real && greatest.max(-least) >= LEAST_WITH_EXPONENT {
        return WITH_EXPONENT.len();
    }
    let places = if record.has_fractions {
        DECIMAL_PLACES
    } else {
        0
    };
    format!("{least:.places$}")
        .len()
        .max(format!("{greatest:.places$}").len())
}

/// The length of the strings, if they could be the rows of a map.
fn common_length(values: &[InspectedValue]) -> Option<usize> {
    let rows = values
        .iter()
        .filter_map(InspectedValue::text)
        .filter(|row| !row.is_empty());
    let lengths = Vec::from_iter(rows.map(<[u8]>::len));
    let &[first, _, ..] = &lengths[..] else {
        return None;
    };
    (first > 2 && lengths.iter().all(|&length| length == first)).then_some(first)
}

fn form_of_row(length: usize, record: &ArrayRecord, is_text: bool) -> Form {
    // Values that are moved about, and never put back, are being sorted, and bars show their order.
    let is_being_sorted = record.backtracks <= record.overwrites / 20
        && record.overwrites > 0
        && 4 * record.copies >= record.overwrites;
    let side = length.isqrt();
    match length {
        FEWEST_BARS.. if is_being_sorted && !is_text => Form::Bars,
        SMALLEST_WRAPPED.. if side * side == length && record.backtracks > 0 => Form::Wrapped(side),
        _ => Form::Row,
    }
}

/// Goes by the names in a table's two subscripts, of which the earlier is `first`.
fn is_first_across(indexers: &[Indexer], first: usize) -> bool {
    let vote = |Indexer {
                    dimension, name, ..
                }: &Indexer| {
        let name = name.to_lowercase();
        let name = name.trim_end_matches(|character: char| !character.is_alphabetic());
        let is_named = |letter: char, short: &str, long: &str| {
            name.len() <= 3 && name.contains(letter) || name == short || name.starts_with(long)
        };
        let across = i32::from(is_named('x', "c", "col")) - i32::from(is_named('y', "r", "row"));
        match dimension.checked_sub(first) {
            Some(0) => across,
            Some(1) => -across,
            _ => 0,
        }
    };
    indexers.iter().map(vote).sum::<i32>() > 0
}
