//! The program's heading, and a block's declarations and body.

use super::reader::{Block, Name, Parser, Symbol, unsupported};
use crate::pascal::model::{
    Action, Expression, Kind, MAIN, Model, Node, Role, Routine, STRING, Service, Signature,
    Statement, VariableId,
};
use crate::pascal::source::{Mistake, Result, Source, Token, TokenKind};

/// Returns the program's declarations, and the body of each of its routines.
pub fn parse(source: &Source, tokens: Vec<Token>) -> Result<(Model, Vec<Statement>)> {
    let mut parser = Parser::new(source, tokens);
    parser.program()?;
    Ok((parser.model, parser.bodies.into_values().collect()))
}

impl Parser<'_> {
    fn program(&mut self) -> Result<()> {
        let main = Routine::new(
            "(main)".into(),
            self.next_span(),
            MAIN,
            Signature::default(),
        );
        self.model.routines.push(main);
        self.blocks.push(Block::default());
        self.declare_standard_names();
        self.open_scope();
        let mut files = Vec::new();
        if self.accept("PROGRAM") {
            self.name()?;
            if self.accept("(") {
                files = self.list(Self::name)?;
                self.expect(")")?;
            }
            self.expect(";")?;
        }
        self.declarations()?;
        self.bind_files(&files)?;
        self.body()?;
        self.counters.check(&self.model)?;
        match self.peek() {
            TokenKind::Fixed("." | "..") => Ok(()),
            TokenKind::EndOfText => Err(self.expected("\".\"").advised("A program's last END has a full stop.")),
            _ => Err(self.expected_with_advice(
                "\".\"",
                "This END closes the program. If it should not, there is an END too many, or a BEGIN too few.",
            )),
        }
    }

    /// A file that is named in the program's heading is the file of that name in the folder.
    fn bind_files(&mut self, names: &[Name]) -> Result<()> {
        let mut seen = rustc_hash::FxHashSet::default();
        for name in names {
            if !seen.insert(&name.key) {
                return Err(self.declared_twice(name));
            }
            let symbol = self.look_up(name)?;
            let Symbol::Variable(id) = symbol else {
                return Err(self.misused(name, &symbol, "a file"));
            };
            let file = self.variable(id, name.span);
            let is_a_file = matches!(self.model.types[file.type_id].kind, Kind::File(_));
            if is_a_file && self.model.variables[id].role != Role::Hidden {
                let text = Expression::leaf(
                    Node::Text(self.spelling(name).as_bytes().into()),
                    STRING,
                    name.span,
                );
                let assign = self.perform(Service::Assign, vec![file, text], name.span);
                self.block().preparation.push(assign);
            }
        }
        Ok(())
    }

    /// As in Turbo Pascal, the parts may come in any order, and more than once.
    pub fn declarations(&mut self) -> Result<()> {
        loop {
            match self.peek() {
                TokenKind::Fixed("LABEL") => self.label_part()?,
                TokenKind::Fixed("CONST") => self.part(Self::constant_declaration)?,
                TokenKind::Fixed("TYPE") => self.part(Self::type_declaration)?,
                TokenKind::Fixed("VAR") => self.part(Self::variable_declaration)?,
                TokenKind::Fixed("PROCEDURE" | "FUNCTION") => {
                    self.nested(Self::routine_declaration)?
                }
                TokenKind::Fixed("BEGIN") => break,
                _ => return Err(self.no_declaration()),
            }
        }
        match self.block().forwards.pop() {
            None => Ok(()),
            Some(id) => {
                let Routine { name, heading, .. } = &self.model.routines[id];
                Err(Mistake::new(
                    *heading,
                    format!("{name} is declared FORWARD, but is never given"),
                )
                .advised("Its heading and its block must come later, before this block's BEGIN."))
            }
        }
    }

    fn no_declaration(&self) -> Box<Mistake> {
        let span = self.next_span();
        match self.peek() {
            _ if self.is_at_word("uses") => unsupported(
                span,
                "Units, and so USES, are",
                "Take this row out, with any calls to the unit's routines, such as ClrScr.",
            ),
            TokenKind::Name(key) if ["unit", "library", "interface", "implementation"].contains(&&**key) => {
                unsupported(span, "Units are", "Put all the routines in one PROGRAM.")
            }
            TokenKind::Name(key) if ["constructor", "destructor", "class"].contains(&&**key) => {
                unsupported(span, "Objects and classes are", "Use a record, and procedures that take it.")
            }
            _ => self.expected_with_advice(
                "BEGIN or a declaration",
                "Declarations start with CONST, TYPE, VAR, PROCEDURE or FUNCTION, and statements come after BEGIN.",
            ),
        }
    }

    fn part(&mut self, declaration: fn(&mut Self) -> Result<()>) -> Result<()> {
        self.advance();
        loop {
            declaration(self)?;
            self.expect(";")?;
            // A name that is followed by another is no declaration, and may be a word such as USES.
            let is_a_statement = matches!(self.peek_at(1), TokenKind::Fixed("(" | ";" | ":="));
            if !self.is_at_name()
                || is_a_statement && !self.is_at_slipped_equals()
                || self.is_at_word("constructor") && matches!(self.peek_at(1), TokenKind::Name(_))
            {
                return self.close_pointers();
            }
        }
    }

    /// Whether the next tokens look like a constant's declaration with `:=` for `=`.
    fn is_at_slipped_equals(&self) -> bool {
        let TokenKind::Name(key) = self.peek() else {
            return false;
        };
        let name = Name {
            key: key.clone(),
            span: self.next_span(),
        };
        *self.peek_at(1) == TokenKind::Fixed(":=") && self.find(&name).is_none()
    }

    fn constant_declaration(&mut self) -> Result<()> {
        let name = self.name()?;
        if self.accept(":") {
            let type_id = self.type_denoter()?;
            self.close_pointers()?;
            self.expect("=")?;
            let id = self.initialised_variable(&name, type_id, Role::TypedConstant)?;
            return self.declare(&name, Symbol::Variable(id));
        }
        self.expect("=")?;
        let value = self.constant()?;
        self.declare(&name, Symbol::Constant(value))
    }

    fn type_declaration(&mut self) -> Result<()> {
        let name = self.name()?;
        self.expect("=")?;
        let (type_id, spelling) = (self.type_denoter()?, self.spelling(&name));
        self.model
            .types
            .get_mut(type_id)
            .name
            .get_or_insert(spelling);
        self.declare(&name, Symbol::Type(type_id))
    }

    fn variable_declaration(&mut self) -> Result<()> {
        let names = self.list(Self::name)?;
        self.expect(":")?;
        let type_id = self.type_denoter()?;
        self.close_pointers()?;
        for name in &names {
            let id = self.new_variable(name, type_id, Role::Declared)?;
            if names.len() == 1 && self.accept("=") {
                self.starting_value(name, id)?;
            }
            self.declare(name, Symbol::Variable(id))?;
        }
        Ok(())
    }

    /// A variable is given its starting value each time that its block is entered.
    fn starting_value(&mut self, name: &Name, id: VariableId) -> Result<()> {
        let target = self.variable(id, name.span);
        let value = self.initialised_variable(name, target.type_id, Role::Hidden)?;
        let assignment = Action::Assign(target, self.variable(value, name.span));
        self.block().preparation.push(assignment.into());
        Ok(())
    }

    pub fn body(&mut self) -> Result<()> {
        let region = self.new_number();
        self.block().outer_region = region;
        let opening = self.expect("BEGIN")?;
        let statements = self.sequence(region, opening, "END")?;
        self.check_labels()?;
        let mut block = self.blocks.pop().expect("a block is open");
        block.preparation.push(statements);
        self.model.routines[block.routine].ending = self.last_span();
        self.bodies
            .insert(block.routine, Action::Sequence(block.preparation).into());
        Ok(())
    }
}
