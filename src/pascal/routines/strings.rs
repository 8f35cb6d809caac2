//! Turbo Pascal's routines on strings. As there, a place or a count that is out of range is brought into it.

use super::numbers::read_number;
use super::request::Request;
use crate::pascal::model::Service;
use std::ops::Range;

/// The characters of a string that start at a place, counted from 1.
fn part(text: &[u8], place: i32, count: i32) -> Range<usize> {
    let start = (place.max(1) as usize - 1).min(text.len());
    start..text.len().min(start + count.max(0) as usize)
}

pub fn serve(service: Service, request: &mut Request) -> i64 {
    let characters = |argument, count| {
        request
            .state
            .memory
            .characters(request.integer(argument), count)
    };
    let text = match service {
        Service::StringOfCharacter => vec![request.integer(1) as u8],
        Service::StringOfCharacters(count) => characters(1, count.min(255)).collect(),
        Service::Concatenate => [request.string(1), request.string(2)].concat(),
        Service::UpperCase => request.string(1).to_ascii_uppercase(),
        Service::LowerCase => request.string(1).to_ascii_lowercase(),
        Service::Substring => {
            let text = request.string(1);
            text[part(&text, request.integer(2), request.integer(3))].into()
        }
        Service::Inserted => {
            let mut text = request.string(1);
            text.splice(part(&text, request.integer(3), 0), request.string(2));
            text
        }
        Service::Deleted => {
            let (mut text, place) = (request.string(1), request.integer(2));
            text.drain(part(
                &text,
                place,
                if place < 1 { 0 } else { request.integer(3) },
            ));
            text
        }
        _ => return number_from_strings(service, request),
    };
    request.give_string(&text)
}

fn number_from_strings(service: Service, request: &mut Request) -> i64 {
    let (memory, [first, second]) = (
        &request.state.memory,
        [0, 1].map(|argument| request.integer(argument)),
    );
    let (result, work) = match service {
        Service::CompareCharacters(count) => (
            memory
                .characters(first, count)
                .cmp(memory.characters(second, count)) as i64,
            count as usize,
        ),
        Service::NumberFault(type_id) => {
            (number_in_string(request, type_id).err().unwrap_or(0), 200)
        }
        Service::NumberIn(type_id) => (number_in_string(request, type_id).unwrap_or(0), 200),
        Service::Position => {
            let (part, text) = (request.string(0), request.string(1));
            let place = text
                .windows(part.len().max(1))
                .position(|window| window == part);
            (
                place.map_or(0, |place| place as i64 + 1),
                50 + 4 * text.len(),
            )
        }
        _ => (
            memory.string(first).cmp(memory.string(second)) as i64,
            memory.string(first).count(),
        ),
    };
    request.charge(work);
    result
}

/// The number that the first argument is, or else the place of the first character that is no part of one.
fn number_in_string(request: &Request, type_id: crate::pascal::model::TypeId) -> Result<i64, i64> {
    let text = request.string(0);
    let start = text.len() - text.trim_ascii_start().len();
    match read_number(&text[start..], type_id) {
        (Some(number), length) if start + length == text.len() => Ok(number),
        (_, length) => Err((start + length) as i64 + 1),
    }
}
