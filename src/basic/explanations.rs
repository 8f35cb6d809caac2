//! What BASIC's errors mean and what to do about them, for a person who has not met them before.

use super::faults::*;
use crate::os::{Error, Fault};

#[rustfmt::skip]
const EXPLANATIONS: &[(&Fault, &str)] = &[
    (NO_ROOM, "The memory is full. Usually a PROC or FN has called itself without ever reaching a base case. Check that it has one, and that each call comes nearer to it."),
    (MISTAKE, "A statement must start with a keyword, or give a variable a value. Check its spelling, and that keywords are in capitals."),
    (MISSING_COMMA, "A comma was expected, so something here needs more values."),
    (TYPE_MISMATCH, "A string is where a number should be, or the other way round. A string's name ends in $; VAL and STR$ turn one into the other."),
    (NO_FN, "An = ends a function, but none was called. Put END before the first DEF."),
    (MISSING_QUOTE, "A string has no closing quotation mark. Add one."),
    (BAD_DIM, "An array is dimensioned twice, or with an impossible size. Put its DIM where it runs only once, outside any PROC."),
    (DIM_SPACE, "The array is too big for the memory. Make it smaller, or give it whole numbers by ending its name in %."),
    (NOT_LOCAL, "LOCAL belongs inside a PROC or an FN. Put END before the first DEF."),
    (NO_PROC, "ENDPROC was reached, but no PROC was called. Put END before the first DEF."),
    (ARRAY, "This array has had no DIM, or has the wrong number of subscripts. Compare it with its DIM."),
    (SUBSCRIPT, "A subscript is below 0, or above the array's size in its DIM. Test it first, in an IF of its own: AND and OR always work out both their sides."),
    (SYNTAX_ERROR, "The statement has something in it that BASIC did not expect. Look for a missing colon, operator or bracket."),
    (DIVISION_BY_ZERO, "The number after /, DIV or MOD is 0. Test for that first."),
    (STRING_TOO_LONG, "A string holds at most 255 characters. Use an array for more."),
    (TOO_BIG, "An integer goes up to 2,147,483,647, and any other number to about 1.7E38. A name without % can hold more."),
    (NEGATIVE_ROOT, "A negative number has no square root. Test for that first."),
    (LOG_RANGE, "Only a number above 0 has a logarithm. Test for that first."),
    (BAD_MODE, "MODE cannot be used inside a PROC or an FN, or where its screen would not fit. Move it to the main program."),
    (NO_SUCH_VARIABLE, "A name is used before it has a value. Give it one first. Small letters and capitals make different names."),
    (MISSING_BRACKET, "A bracket is opened and not closed. Count them."),
    (NO_SUCH_DEFINITION, "No line starts with a DEF of this name. Small letters and capitals make different names."),
    (ARGUMENTS, "The call and its DEF do not have the same number or kind of values. Compare the two."),
    (NO_FOR, "NEXT was reached, but no FOR is open. Look for a GOTO into the loop, or a NEXT too many."),
    (CANNOT_MATCH_FOR, "No open FOR has the variable that this NEXT names. Close the loops in the reverse of the order that opens them."),
    (TOO_MANY_FORS, "Ten FOR loops can be open at once, counting those in every open call, and any that was left before its NEXT. In a deep recursion, count with a LOCAL and IF..GOTO instead."),
    (NO_TO, "FOR needs a TO, as in FOR I=1 TO 10."),
    (TOO_MANY_GOSUBS, "Twenty-six GOSUBs can be open at once. Use a PROC, which can go much deeper."),
    (NO_GOSUB, "RETURN was reached, but no GOSUB is open. A PROC ends with ENDPROC, and an FN with =."),
    (ON_RANGE, "The number after ON has no entry in its list. Add one, or an ELSE."),
    (NO_SUCH_LINE, "No line has the number that is named here. LIST shows the numbers."),
    (OUT_OF_DATA, "READ has used up all the DATA. Add more, or use RESTORE to read it again."),
    (NO_REPEAT, "UNTIL was reached, but no REPEAT is open. Look for a GOTO into the loop, or an UNTIL too many."),
    (TOO_MANY_REPEATS, "Twenty REPEAT loops can be open at once, counting those in every open call, and any that was left before its UNTIL. In a deep recursion, loop with IF..GOTO instead."),
];

pub fn explanation(error: &Error) -> Option<&'static str> {
    let entry = EXPLANATIONS.iter().find(|(fault, _)| error.is(fault));
    entry.map(|&(_, explanation)| explanation)
}
