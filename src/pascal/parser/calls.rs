//! Calls of the program's own procedures and functions.

use super::reader::{Name, Parser, Symbol};
use crate::pascal::model::{
    Callee, Expression, Kind, NIL, Node, Parameter, Passing, RoutineId, Signature, VariableId,
};
use crate::pascal::source::{Mistake, Result};
use crate::text::plural;
use std::rc::Rc;

impl Parser<'_> {
    /// The variable for a function's result, if this place is inside that function.
    pub fn open_result(&self, function: RoutineId) -> Option<VariableId> {
        let is_open = self.blocks.iter().any(|block| block.routine == function);
        self.model.routines[function].result.filter(|_| is_open)
    }

    pub fn callee(&self, symbol: &Symbol) -> Option<(Callee, Rc<Signature>)> {
        match *symbol {
            Symbol::Routine(id) => Some((
                Callee::Routine(id),
                self.model.routines[id].signature.clone(),
            )),
            Symbol::Variable(id) => {
                match &self.model.types[self.model.variables[id].type_id].kind {
                    Kind::Routine(signature) => Some((Callee::Parameter(id), signature.clone())),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn function_call(&mut self, name: &Name, symbol: Symbol) -> Result<Expression> {
        match self
            .callee(&symbol)
            .filter(|(_, signature)| signature.result.is_some())
        {
            Some((callee, signature)) => self.call(name, callee, &signature),
            None => Err(Mistake::new(
                name.span,
                format!(
                    "Expected a value, but {} is a procedure",
                    self.spelling(name)
                ),
            )
            .advised("Only a function gives a result.")),
        }
    }

    pub fn call(
        &mut self,
        name: &Name,
        callee: Callee,
        signature: &Signature,
    ) -> Result<Expression> {
        let wrong_count = |parser: &Self, wanted: &str| {
            let count = plural(signature.parameters.len() as u64, "argument");
            parser.expected_with_advice(wanted, format!("{} takes {count}.", parser.spelling(name)))
        };
        let (has_brackets, mut arguments) = (self.accept("("), Vec::new());
        for parameter in &signature.parameters {
            if !has_brackets {
                return Err(wrong_count(self, "\"(\""));
            } else if !arguments.is_empty() && !self.accept(",") {
                return Err(wrong_count(self, "\",\""));
            }
            arguments.push(self.argument(parameter)?);
        }
        if has_brackets && !self.accept(")") {
            return Err(wrong_count(self, "\")\""));
        }
        if let Callee::Routine(id) = callee {
            self.counters
                .note_call(self.routine(), id, name.span, &self.loops);
        }
        Ok(Expression::new(
            Node::Call(callee),
            arguments,
            signature.result.unwrap_or(NIL),
            self.since(name.span),
        ))
    }

    fn argument(&mut self, parameter: &Parameter) -> Result<Expression> {
        if let Kind::Routine(wanted) = &self.model.types[parameter.type_id].kind {
            return self.routine_argument(parameter, &wanted.clone());
        }
        let argument = self.expression()?;
        if parameter.passing != Passing::Var {
            return self.converted(argument, parameter.type_id);
        }
        self.require_changeable(&argument)?;
        if !self
            .model
            .types
            .are_same(argument.type_id, parameter.type_id)
        {
            let wanted = self.model.types.described(parameter.type_id);
            let advice = format!(
                "{} is a VAR parameter, so the two must be declared with the same type's name.",
                parameter.name
            );
            return Err(self.wrong_type(&argument, &wanted).advised(advice));
        } else if let Node::Part { is_tag: true, .. } = argument.node {
            return Err(Mistake::new(
                argument.span,
                "A tag field cannot be given to a VAR parameter",
            ));
        }
        Ok(argument.inside(Node::Address, parameter.type_id))
    }

    fn routine_argument(
        &mut self,
        parameter: &Parameter,
        wanted: &Signature,
    ) -> Result<Expression> {
        // Free Pascal puts @ before the name.
        self.accept("^");
        let name = self.name()?;
        let symbol = self.look_up(&name)?;
        let Some((callee, signature)) = self.callee(&symbol) else {
            return Err(self
                .misused(&name, &symbol, "one of the program's own routines")
                .advised("To pass a standard one, write a routine that calls it."));
        };
        if !self.model.types.are_congruent(&signature, wanted) {
            let message = format!(
                "The heading of {} differs from that of the parameter {}",
                self.spelling(&name),
                parameter.name
            );
            return Err(Mistake::new(name.span, message)
                .advised("Their parameters and their results must be of the same types."));
        }
        Ok(match callee {
            Callee::Routine(id) => {
                Expression::leaf(Node::Closure(id), parameter.type_id, name.span)
            }
            Callee::Parameter(id) => self.variable(id, name.span),
        })
    }
}
