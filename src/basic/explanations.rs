//! What BASIC's errors mean, for a person who has not met them before.

use super::faults::*;
use crate::os::{Error, Fault};

#[rustfmt::skip]
const EXPLANATIONS: &[(&Fault, &str)] = &[
    (NO_ROOM, "The memory is full. Usually a PROC or FN has called itself without ever reaching a base case."),
    (MISTAKE, "A statement must start with a keyword, or give a variable a value."),
    (MISSING_COMMA, "A comma was expected, so something here needs more values."),
    (TYPE_MISMATCH, "A string is where a number should be, or the other way round."),
    (NO_FN, "An = ends a function, but none was called. Put END before the first DEF."),
    (MISSING_QUOTE, "A string has no closing quotation mark."),
    (BAD_DIM, "An array is dimensioned twice, or with an impossible size."),
    (DIM_SPACE, "The array is too big for the memory."),
    (NOT_LOCAL, "LOCAL belongs inside a PROC or an FN."),
    (NO_PROC, "ENDPROC was reached, but no PROC was called. Put END before the first DEF."),
    (ARRAY, "This array has had no DIM, or has the wrong number of subscripts."),
    (SUBSCRIPT, "A subscript is below 0, or above the array's size in its DIM."),
    (SYNTAX_ERROR, "The statement has something in it that BASIC did not expect."),
    (DIVISION_BY_ZERO, "The number after /, DIV or MOD is 0."),
    (STRING_TOO_LONG, "A string holds at most 255 characters."),
    (TOO_BIG, "An integer goes up to 2,147,483,647, and any other number to about 1.7E38."),
    (NEGATIVE_ROOT, "A negative number has no square root."),
    (LOG_RANGE, "Only a number above 0 has a logarithm."),
    (BAD_MODE, "MODE cannot be used inside a PROC or an FN, or where its screen would not fit."),
    (NO_SUCH_VARIABLE, "A name is used before it has a value. Small letters and capitals make different names."),
    (MISSING_BRACKET, "A bracket is opened and not closed."),
    (NO_SUCH_DEFINITION, "No line starts with a DEF of this name. Small letters and capitals make different names."),
    (ARGUMENTS, "The call and its DEF do not have the same number or kind of values."),
    (NO_FOR, "NEXT was reached, but no FOR is open."),
    (CANNOT_MATCH_FOR, "No open FOR has the variable that this NEXT names."),
    (TOO_MANY_FORS, "Ten FOR loops can be open at once, counting those in every open call."),
    (NO_TO, "FOR needs a TO, as in FOR I=1 TO 10."),
    (TOO_MANY_GOSUBS, "Twenty-six GOSUBs can be open at once. A PROC can go much deeper."),
    (NO_GOSUB, "RETURN was reached, but no GOSUB is open. A PROC ends with ENDPROC, and an FN with =."),
    (ON_RANGE, "The number after ON has no entry in its list."),
    (NO_SUCH_LINE, "No line has the number that is named here."),
    (OUT_OF_DATA, "READ has used up all the DATA."),
    (NO_REPEAT, "UNTIL was reached, but no REPEAT is open."),
    (TOO_MANY_REPEATS, "Twenty REPEAT loops can be open at once, counting those in every open call."),
];

pub fn explanation(error: &Error) -> Option<&'static str> {
    let entry = EXPLANATIONS.iter().find(|(fault, _)| error.is(fault));
    entry.map(|&(_, explanation)| explanation)
}
