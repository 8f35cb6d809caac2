//! The parser's state, and how it takes tokens and says which it expected.

use crate::pascal::model::{Counters, Expression, Model, RoutineId, Statement, TypeId, VariableId};
use crate::pascal::source::{Mistake, Result, Source, Span, Token, TokenKind};
use crate::text::shortened;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The parser and the compiler call themselves for each level, so this limits the host's stack.
pub const DEEPEST_NESTING: usize = 100;
const LONGEST_QUOTATION: usize = 20;

/// An identifier, where it is written.
#[derive(Clone)]
pub struct Name {
    /// It is in small letters.
    pub key: Rc<str>,
    pub span: Span,
}

#[derive(Clone)]
pub enum Symbol {
    Constant(Expression),
    Type(TypeId),
    Variable(VariableId),
    Routine(RoutineId),
    /// A field that a WITH has opened.
    Field(Expression),
    StandardFunction,
    StandardProcedure,
}

pub enum Scope {
    Names(FxHashMap<Rc<str>, Symbol>),
    With(Expression),
}

pub struct Label {
    pub name: Name,
    /// Its place among all the program's labels.
    pub number: usize,
    /// The region that a GOTO must be inside, once the label has been put on a statement.
    pub region: Option<usize>,
    /// Each GOTO to it, with the regions that it is inside, or `None` if it is in an inner routine.
    pub uses: Vec<(Span, Option<Vec<usize>>)>,
}

/// A routine, or the main program, while it is being read.
#[derive(Default)]
pub struct Block {
    pub routine: RoutineId,
    pub labels: FxHashMap<Rc<str>, Label>,
    /// The region of its own BEGIN and END, whose labels its inner routines may go to.
    pub outer_region: usize,
    /// The routines that are declared FORWARD, and have yet to be given.
    pub forwards: Vec<RoutineId>,
    /// What must be done before its first statement.
    pub preparation: Vec<Statement>,
}

pub struct Parser<'a> {
    pub source: &'a Source,
    tokens: Vec<Token>,
    at: usize,
    nesting: usize,
    pub model: Model,
    pub bodies: BTreeMap<RoutineId, Statement>,
    pub scopes: Vec<Scope>,
    pub blocks: Vec<Block>,
    /// The pointer types whose targets are looked up at the end of their TYPE part.
    pub open_pointers: Vec<(TypeId, Name)>,
    /// A region is a sequence of statements, or one statement that has a label. These are the open ones.
    pub regions: Vec<usize>,
    /// The loops round the present statement, each with its variable if it is a FOR.
    pub loops: Vec<Option<VariableId>>,
    pub counters: Counters,
    /// The source of numbers for regions and held variables.
    numbers_given: usize,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a Source, tokens: Vec<Token>) -> Self {
        Self {
            source,
            tokens,
            at: 0,
            nesting: 0,
            model: Model::default(),
            bodies: BTreeMap::new(),
            scopes: Vec::new(),
            blocks: Vec::new(),
            open_pointers: Vec::new(),
            regions: Vec::new(),
            loops: Vec::new(),
            counters: Counters::default(),
            numbers_given: 0,
        }
    }

    pub fn new_number(&mut self) -> usize {
        self.numbers_given += 1;
        self.numbers_given
    }

    pub fn block(&mut self) -> &mut Block {
        self.blocks.last_mut().expect("the program's block is open")
    }

    pub fn routine(&self) -> RoutineId {
        self.blocks[self.blocks.len() - 1].routine
    }

    pub fn peek_at(&self, distance: usize) -> &TokenKind {
        &self.tokens[(self.at + distance).min(self.tokens.len() - 1)].kind
    }

    pub fn is_a_later_routine(&self, name: &Name) -> bool {
        self.tokens[self.at..].windows(2).any(|pair| {
            matches!(pair[0].kind, TokenKind::Fixed("PROCEDURE" | "FUNCTION"))
                && pair[1].kind == TokenKind::Name(name.key.clone())
        })
    }

    pub fn peek(&self) -> &TokenKind {
        self.peek_at(0)
    }

    pub fn next_span(&self) -> Span {
        self.tokens[self.at].span
    }

    pub fn last_span(&self) -> Span {
        self.tokens[self.at.saturating_sub(1)].span
    }

    /// From the start of a span to the end of the last token that was taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.last_span())
    }

    pub fn advance(&mut self) -> Span {
        let span = self.next_span();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn is_at(&self, fixed: &'static str) -> bool {
        *self.peek() == TokenKind::Fixed(fixed)
    }

    pub fn is_at_name(&self) -> bool {
        matches!(self.peek(), TokenKind::Name(_))
    }

    /// Whether the next token is one of Turbo Pascal's words, which are names to the lexer.
    pub fn is_at_word(&self, word: &str) -> bool {
        matches!(self.peek(), TokenKind::Name(key) if **key == *word)
    }

    pub fn follows(&self, fixed: &'static str) -> bool {
        self.at > 0 && self.tokens[self.at - 1].kind == TokenKind::Fixed(fixed)
    }

    pub fn accept(&mut self, fixed: &'static str) -> bool {
        self.is_at(fixed).then(|| self.advance()).is_some()
    }

    pub fn accept_word(&mut self, word: &str) -> bool {
        self.is_at_word(word).then(|| self.advance()).is_some()
    }

    pub fn quoted(&self, span: Span) -> String {
        shortened(&self.source.quotation(span), LONGEST_QUOTATION)
    }

    pub fn spelling(&self, name: &Name) -> String {
        self.source.quotation(name.span)
    }

    /// The mistake of finding the next token in place of something else.
    pub fn expected(&self, what: &str) -> Box<Mistake> {
        let found = match self.peek() {
            TokenKind::Bad(mistake) => return mistake.clone(),
            TokenKind::EndOfText => "the end of the text".into(),
            TokenKind::Text(_) => self.quoted(self.next_span()),
            _ => format!("\"{}\"", self.quoted(self.next_span())),
        };
        Mistake::new(
            self.next_span(),
            format!("Expected {what}, but found {found}"),
        )
    }

    /// The same, with advice unless the token is a mistake in itself.
    pub fn expected_with_advice(&self, what: &str, advice: impl Into<String>) -> Box<Mistake> {
        match self.expected(what) {
            mistake if matches!(self.peek(), TokenKind::Bad(_)) => mistake,
            mistake => mistake.advised(advice),
        }
    }

    pub fn expect(&mut self, fixed: &'static str) -> Result<Span> {
        if self.is_at(fixed) {
            return Ok(self.advance());
        }
        let what = match fixed.starts_with(char::is_alphabetic) {
            true => fixed.into(),
            false => format!("\"{fixed}\""),
        };
        let found = match self.peek() {
            TokenKind::Fixed(found) => found,
            _ => "",
        };
        let advice = match (fixed, found) {
            (":=", "=") => "An assignment is written :=. A plain = only compares.",
            (":=", ":") => "There must be no space between : and =.",
            ("=", ":=") => "A constant or a type is declared with a plain =.",
            ("THEN" | "DO" | ")", ":=") => "A comparison is written with a plain =.",
            ("THEN" | "DO" | "OF", ";") => "There is no semicolon before it.",
            ("THEN", _) => "The form is IF condition THEN statement.",
            ("DO", _) => "The head of a WHILE, a FOR or a WITH ends with DO.",
            (":", "=" | ":=") => {
                "A variable is declared as name: type. Statements come after BEGIN."
            }
            (":", _) if self.is_at_name() => "A comma may be missing between two names.",
            (")", _) if matches!(self.peek(), TokenKind::Name(_) | TokenKind::Text(_)) => {
                "A comma or an operator may be missing. An apostrophe in a string is written twice."
            }
            (")" | "]", _) => "A bracket has been opened and not closed.",
            ("[", "(") => "Subscripts go in square brackets.",
            (";", _) => return Err(self.missing_semicolon(&what)),
            _ => return Err(self.expected(&what)),
        };
        Err(self.expected_with_advice(&what, advice))
    }

    /// The place that is marked is where the semicolon belongs, which is often a row before the next token.
    pub fn missing_semicolon(&self, what: &str) -> Box<Mistake> {
        let (last, mut mistake) = (self.last_span(), self.expected(what));
        if matches!(self.peek(), TokenKind::Bad(_)) {
            return mistake;
        }
        if self.source.row_of(last) < self.source.row_of(self.next_span()) {
            mistake.span = Span {
                start: last.end,
                end: last.end,
            };
        }
        mistake.advised(format!(
            "A semicolon is probably missing after \"{}\".",
            self.quoted(last)
        ))
    }

    pub fn name(&mut self) -> Result<Name> {
        match self.peek().clone() {
            TokenKind::Name(key) => Ok(Name {
                key,
                span: self.advance(),
            }),
            TokenKind::Fixed(word) if word.starts_with(char::is_alphabetic) => {
                Err(self.expected("a name").advised(format!(
                    "{word} is one of Pascal's own words, so nothing else can be called that."
                )))
            }
            _ => Err(self.expected("a name")),
        }
    }

    /// Reads one or more things, with commas between them.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads something that may contain more of its own sort.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == DEEPEST_NESTING {
            return Err(too_deep(self.next_span()));
        }
        self.nesting += 1;
        let outcome = read(self);
        self.nesting -= 1;
        outcome
    }
}

pub fn too_deep(span: Span) -> Box<Mistake> {
    Mistake::new(
        span,
        format!("This is nested more than {DEEPEST_NESTING} deep"),
    )
    .advised("Give some of it a name of its own.")
}

/// The mistake of using something that other Pascals have. `what` is the subject of a sentence, with its verb.
pub fn unsupported(span: Span, what: &str, advice: &str) -> Box<Mistake> {
    Mistake::new(span, format!("{what} not in this Pascal")).advised(advice)
}
