//! The keywords, their tokens, and what each does to the tokenising of what follows.

/// The keyword is taken as part of a name if a letter or a digit follows it.
pub const STANDS_ALONE: u8 = 1;
/// What follows the keyword is the middle of a statement.
pub const OPENS_MIDDLE: u8 = 2;
pub const OPENS_STATEMENT: u8 = 4;
/// The name that follows is not tokenised.
pub const TAKES_NAME: u8 = 8;
pub const TAKES_LINES: u8 = 16;
/// The rest of the line is not tokenised.
pub const TAKES_REST: u8 = 32;
/// At the start of a statement the keyword is being assigned to, and this flag is added to its token.
pub const IS_ASSIGNABLE: u8 = 64;

const CHANNEL: u8 = STANDS_ALONE | OPENS_MIDDLE;
const JUMP: u8 = OPENS_MIDDLE | TAKES_LINES;
const BRANCH: u8 = OPENS_STATEMENT | TAKES_LINES;
const VARIABLE: u8 = STANDS_ALONE | OPENS_MIDDLE | IS_ASSIGNABLE;

pub const END_OF_LINE: u8 = b'\r';
/// This token is followed by three bytes that encode a line number.
pub const LINE_NUMBER: u8 = 0x8D;
/// The tokens from this one up are those that start statements and commands.
pub const FIRST_STATEMENT: u8 = 0xC6;

/// Each keyword, its token and its flags. An abbreviation such as `P.` means the first that it matches.
#[rustfmt::skip]
pub const KEYWORDS: [(&str, u8, u8); 123] = [
    ("AND", 0x80, 0), ("ABS", 0x94, 0), ("ACS", 0x95, 0), ("ADVAL", 0x96, 0), ("ASC", 0x97, 0),
    ("ASN", 0x98, 0), ("ATN", 0x99, 0), ("AUTO", 0xC6, TAKES_LINES),
    ("BGET", 0x9A, STANDS_ALONE), ("BPUT", 0xD5, CHANNEL),
    ("COLOUR", 0xFB, OPENS_MIDDLE), ("CALL", 0xD6, OPENS_MIDDLE), ("CHAIN", 0xD7, OPENS_MIDDLE),
    ("CHR$", 0xBD, 0), ("CLEAR", 0xD8, STANDS_ALONE), ("CLOSE", 0xD9, CHANNEL),
    ("CLG", 0xDA, STANDS_ALONE), ("CLS", 0xDB, STANDS_ALONE), ("COS", 0x9B, 0),
    ("COUNT", 0x9C, STANDS_ALONE), ("COLOR", 0xFB, OPENS_MIDDLE),
    ("DATA", 0xDC, TAKES_REST), ("DEG", 0x9D, 0), ("DEF", 0xDD, 0), ("DELETE", 0xC7, TAKES_LINES),
    ("DIV", 0x81, 0), ("DIM", 0xDE, OPENS_MIDDLE), ("DRAW", 0xDF, OPENS_MIDDLE),
    ("ENDPROC", 0xE1, STANDS_ALONE), ("END", 0xE0, STANDS_ALONE), ("ENVELOPE", 0xE2, OPENS_MIDDLE),
    ("ELSE", 0x8B, BRANCH), ("EVAL", 0xA0, 0), ("ERL", 0x9E, STANDS_ALONE),
    ("ERROR", 0x85, OPENS_STATEMENT), ("EOF", 0xC5, STANDS_ALONE), ("EOR", 0x82, 0),
    ("ERR", 0x9F, STANDS_ALONE), ("EXP", 0xA1, 0), ("EXT", 0xA2, STANDS_ALONE),
    ("EDIT", 0xCE, TAKES_LINES),
    ("FOR", 0xE3, OPENS_MIDDLE), ("FALSE", 0xA3, STANDS_ALONE), ("FN", 0xA4, TAKES_NAME),
    ("GOTO", 0xE5, JUMP), ("GET$", 0xBE, 0), ("GET", 0xA5, 0), ("GOSUB", 0xE4, JUMP),
    ("GCOL", 0xE6, OPENS_MIDDLE), ("HIMEM", 0x93, VARIABLE),
    ("INPUT", 0xE8, OPENS_MIDDLE), ("IF", 0xE7, OPENS_MIDDLE), ("INKEY$", 0xBF, 0),
    ("INKEY", 0xA6, 0), ("INT", 0xA8, 0), ("INSTR(", 0xA7, 0),
    ("LIST", 0xC9, TAKES_LINES), ("LINE", 0x86, 0), ("LOAD", 0xC8, OPENS_MIDDLE),
    ("LOMEM", 0x92, VARIABLE), ("LOCAL", 0xEA, OPENS_MIDDLE), ("LEFT$(", 0xC0, 0), ("LEN", 0xA9, 0),
    ("LET", 0xE9, OPENS_STATEMENT), ("LOG", 0xAB, 0), ("LN", 0xAA, 0),
    ("MID$(", 0xC1, 0), ("MODE", 0xEB, OPENS_MIDDLE), ("MOD", 0x83, 0), ("MOVE", 0xEC, OPENS_MIDDLE),
    ("NEXT", 0xED, OPENS_MIDDLE), ("NEW", 0xCA, STANDS_ALONE), ("NOT", 0xAC, 0),
    ("OLD", 0xCB, STANDS_ALONE), ("ON", 0xEE, OPENS_MIDDLE), ("OFF", 0x87, 0), ("OR", 0x84, 0),
    ("OPENIN", 0x8E, 0), ("OPENOUT", 0xAE, 0), ("OPENUP", 0xAD, 0), ("OSCLI", 0xFF, OPENS_MIDDLE),
    ("PRINT", 0xF1, OPENS_MIDDLE), ("PAGE", 0x90, VARIABLE), ("PTR", 0x8F, VARIABLE),
    ("PI", 0xAF, STANDS_ALONE), ("PLOT", 0xF0, OPENS_MIDDLE), ("POINT(", 0xB0, 0),
    ("PROC", 0xF2, OPENS_MIDDLE | TAKES_NAME), ("POS", 0xB1, STANDS_ALONE),
    ("RETURN", 0xF8, STANDS_ALONE), ("REPEAT", 0xF5, 0), ("REPORT", 0xF6, STANDS_ALONE),
    ("READ", 0xF3, OPENS_MIDDLE), ("REM", 0xF4, TAKES_REST), ("RUN", 0xF9, STANDS_ALONE),
    ("RAD", 0xB2, 0), ("RESTORE", 0xF7, JUMP), ("RIGHT$(", 0xC2, 0), ("RND", 0xB3, STANDS_ALONE),
    ("RENUMBER", 0xCC, TAKES_LINES),
    ("STEP", 0x88, 0), ("SAVE", 0xCD, OPENS_MIDDLE), ("SGN", 0xB4, 0), ("SIN", 0xB5, 0),
    ("SQR", 0xB6, 0), ("SPC", 0x89, 0), ("STR$", 0xC3, 0), ("STRING$(", 0xC4, 0),
    ("SOUND", 0xD4, OPENS_MIDDLE), ("STOP", 0xFA, STANDS_ALONE),
    ("TAN", 0xB7, 0), ("THEN", 0x8C, BRANCH), ("TO", 0xB8, 0), ("TAB(", 0x8A, 0),
    ("TRACE", 0xFC, JUMP), ("TIME", 0x91, VARIABLE), ("TRUE", 0xB9, STANDS_ALONE),
    ("UNTIL", 0xFD, OPENS_MIDDLE), ("USR", 0xBA, 0),
    ("VDU", 0xEF, OPENS_MIDDLE), ("VAL", 0xBB, 0), ("VPOS", 0xBC, STANDS_ALONE),
    ("WIDTH", 0xFE, OPENS_MIDDLE),
];

/// The keywords, indexed by token. The token for assigning to one, such as TIME, has `=` after its name.
const NAMES: [&str; 256] = {
    let mut names = [""; 256];
    let mut index = KEYWORDS.len();
    while index > 0 {
        index -= 1;
        names[KEYWORDS[index].1 as usize] = KEYWORDS[index].0;
    }
    names[0xCF] = "PTR=";
    names[0xD0] = "PAGE=";
    names[0xD1] = "TIME=";
    names[0xD2] = "LOMEM=";
    names[0xD3] = "HIMEM=";
    names
};

/// The keyword for a token, or an empty string for a byte that is not a token.
pub fn keyword(byte: u8) -> &'static str {
    NAMES[usize::from(byte)]
}

pub fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'`'
}

/// Encodes a line number so that none of its bytes can be mistaken for ELSE or the end of a line.
pub fn encode_line_number(number: u16) -> [u8; 4] {
    let [low, high] = number.to_le_bytes();
    let tops = (low >> 6 << 4 | high >> 6 << 2) ^ 0x54;
    [LINE_NUMBER, tops, low & 0x3F | 0x40, high & 0x3F | 0x40]
}

/// Decodes the line number at the start of the text, if there is one.
pub fn decode_line_number(text: &[u8]) -> Option<u16> {
    let &[LINE_NUMBER, tops, low, high, ..] = text else {
        return None;
    };
    let bytes = [tops << 2 & 0xC0 ^ low, tops << 4 & 0xC0 ^ high];
    Some(u16::from_le_bytes(bytes))
}
