//! Procedures and functions: their headings, their parameters and their blocks.

use super::reader::{Block, Name, Parser, Scope, Symbol, unsupported};
use crate::pascal::model::{
    FIRST_PARAMETER, Home, Kind, Parameter, Passing, RESULT, Register, Role, Routine, RoutineId,
    Signature, TypeId, VariableId,
};
use crate::pascal::source::{Mistake, Result, Span};

const MOST_PARAMETERS: usize = 60;

impl Parser<'_> {
    pub fn routine_declaration(&mut self) -> Result<()> {
        let is_function = self.is_at("FUNCTION");
        self.advance();
        let name = self.name()?;
        if self.is_at(".") {
            return Err(unsupported(
                name.span,
                "Objects and their methods are",
                "Use a record, and procedures that take it.",
            ));
        }
        let id = match self.take_forward(&name) {
            Some(id) => self.repeated_heading(id, &name, is_function)?,
            None => {
                let (signature, id) = (self.signature(is_function)?, self.model.routines.len());
                let routine =
                    Routine::new(self.spelling(&name), name.span, self.routine(), signature);
                self.model.routines.push(routine);
                self.declare(&name, Symbol::Routine(id)).map(|()| id)?
            }
        };
        self.expect(";")?;
        while self.accept_word("inline") || self.accept_word("far") {
            self.expect(";")?;
        }
        if ["overload", "external", "assembler", "cdecl"]
            .iter()
            .any(|word| self.is_at_word(word))
        {
            let what = format!("The directive {} is", self.quoted(self.next_span()));
            return Err(unsupported(
                self.next_span(),
                &what,
                "Each routine has a name of its own, and a block in Pascal.",
            ));
        } else if self.model.routines[id].heading == name.span && self.accept_word("forward") {
            self.block().forwards.push(id);
        } else {
            self.routine_block(id)?;
        }
        if self.is_at(".") {
            let advice = format!(
                "This END closes {}, and not the program. An END or the main program is missing.",
                self.spelling(&name)
            );
            return Err(self.expected_with_advice("\";\"", advice));
        }
        self.expect(";").map(drop)
    }

    fn take_forward(&mut self, name: &Name) -> Option<RoutineId> {
        let Symbol::Routine(id) = self.find(name)? else {
            return None;
        };
        let forwards = &mut self.block().forwards;
        Some(forwards.remove(forwards.iter().position(|&other| other == id)?))
    }

    /// The standard gives only the name again, and Turbo Pascal the whole heading.
    fn repeated_heading(
        &mut self,
        id: RoutineId,
        name: &Name,
        is_function: bool,
    ) -> Result<RoutineId> {
        let first = self.model.routines[id].signature.clone();
        let mut is_alike = is_function == first.result.is_some();
        if !self.is_at(";") {
            let second = self.signature(is_function)?;
            let mut pairs = first.parameters.iter().zip(&second.parameters);
            is_alike = self.model.types.are_congruent(&first, &second)
                && pairs.all(|(one, other)| one.name.eq_ignore_ascii_case(&other.name));
        }
        match is_alike {
            true => Ok(id),
            false => Err(Mistake::new(
                name.span,
                "This heading differs from its FORWARD declaration",
            )
            .advised("Repeat it exactly, or give only the name.")),
        }
    }

    fn routine_block(&mut self, id: RoutineId) -> Result<()> {
        self.blocks.push(Block {
            routine: id,
            ..Block::default()
        });
        let mut names = rustc_hash::FxHashMap::default();
        let Routine {
            signature, name, ..
        } = &self.model.routines[id];
        let (signature, name) = (signature.clone(), name.clone());
        for (register, parameter) in (FIRST_PARAMETER..).zip(&signature.parameters) {
            let variable = self.parameter_variable(id, parameter, register);
            names.insert(
                parameter.name.to_ascii_lowercase().into(),
                Symbol::Variable(variable),
            );
        }
        if let Some(type_id) = signature.result {
            let home = match self.model.types.is_simple(type_id) {
                true => Home::Register(RESULT),
                false => self.model.new_home(id, type_id),
            };
            self.model.routines[id].result =
                Some(self.add_variable(name, type_id, id, home, Role::Result));
        }
        self.scopes.push(Scope::Names(names));
        self.declarations()?;
        self.body()?;
        self.scopes.pop();
        Ok(())
    }

    /// Anything but a simple value is passed by its address, and the routine then copies it if it must.
    fn parameter_variable(
        &mut self,
        owner: RoutineId,
        parameter: &Parameter,
        register: Register,
    ) -> VariableId {
        let &Parameter {
            type_id, passing, ..
        } = parameter;
        let home = match (passing, self.model.types.is_simple(type_id)) {
            (Passing::Var, _) | (Passing::Const, false) => Home::Reference(register),
            (_, true) => Home::Register(register),
            (Passing::Value, false) => self.model.new_home(owner, type_id),
        };
        let role = match passing {
            Passing::Const => Role::ConstParameter,
            _ => Role::Parameter,
        };
        self.add_variable(parameter.name.clone(), type_id, owner, home, role)
    }

    /// Reads what follows the name in a routine's heading.
    pub fn signature(&mut self, is_function: bool) -> Result<Signature> {
        let mut signature = Signature::default();
        if self.accept("(") && !self.accept(")") {
            self.parameter_section(&mut signature.parameters)?;
            while self.accept(";") {
                self.parameter_section(&mut signature.parameters)?;
            }
            if self.is_at(",") {
                return Err(self.expected_with_advice(
                    "\";\" or \")\"",
                    "Groups of parameters have semicolons between them.",
                ));
            }
            self.expect(")")?;
        }
        if is_function {
            if !self.accept(":") {
                return Err(self.expected_with_advice(
                    "\":\"",
                    "A function's heading ends with the type of its result.",
                ));
            }
            signature.result = Some(self.passable_type(Passing::Value)?);
        } else if self.is_at(":") {
            return Err(self.expected_with_advice("\";\"", "Only a FUNCTION has a result."));
        }
        Ok(signature)
    }

    fn parameter_section(&mut self, parameters: &mut Vec<Parameter>) -> Result<()> {
        let is_function = self.is_at("FUNCTION");
        let (names, type_id, passing) = if self.accept("PROCEDURE") || self.accept("FUNCTION") {
            let name = self.name()?;
            let signature = self.nested(|parser| parser.signature(is_function))?;
            (
                vec![name],
                self.model.types.add(Kind::Routine(signature.into()), 1),
                Passing::Value,
            )
        } else {
            let passing = match () {
                _ if self.accept("VAR") => Passing::Var,
                _ if self.accept("CONST") => Passing::Const,
                _ => Passing::Value,
            };
            let names = self.list(Self::name)?;
            self.expect(":")?;
            (names, self.passable_type(passing)?, passing)
        };
        for name in names {
            if parameters
                .iter()
                .any(|other| other.name.eq_ignore_ascii_case(&name.key))
            {
                return Err(self.declared_twice(&name));
            } else if parameters.len() == MOST_PARAMETERS {
                return Err(Mistake::new(
                    name.span,
                    format!("A routine may have up to {MOST_PARAMETERS} parameters"),
                ));
            }
            parameters.push(Parameter {
                name: self.spelling(&name),
                type_id,
                passing,
            });
        }
        Ok(())
    }

    /// The type of a parameter or a result, which must be given by its name.
    fn passable_type(&mut self, passing: Passing) -> Result<TypeId> {
        const ADVICE: &str = "Declare the type after TYPE, and give its name here.";
        let start: Span = self.next_span();
        if self.is_at("ARRAY") || self.is_at("PACKED") {
            return Err(unsupported(
                start,
                "Arrays that are described in a heading, such as open and conformant ones, are",
                ADVICE,
            ));
        } else if !self.is_at_name() {
            return Err(self.expected_with_advice("the name of a type", ADVICE));
        }
        let type_id = self.named_type()?;
        if self.model.types[type_id].has_a_file && passing != Passing::Var {
            return Err(Mistake::new(start, "A file cannot be copied")
                .advised("Pass it as a VAR parameter."));
        }
        Ok(type_id)
    }
}
