//! Labels and GOTO, with the standard's rule that no jump leads into a statement from outside it.

use super::reader::{Label, Name, Parser};
use crate::pascal::model::{Action, Statement};
use crate::pascal::source::{Mistake, Result, TokenKind};

const GREATEST_LABEL: i64 = 9999;

impl Parser<'_> {
    /// A label is a number, or in Turbo Pascal a name.
    fn label_name(&mut self) -> Result<Name> {
        match *self.peek() {
            TokenKind::Integer(number @ 0..=GREATEST_LABEL) => Ok(Name {
                key: number.to_string().into(),
                span: self.advance(),
            }),
            TokenKind::Name(_) => self.name(),
            _ => Err(self
                .expected_with_advice("a label", "A label is a name, or a number from 0 to 9999.")),
        }
    }

    pub fn label_part(&mut self) -> Result<()> {
        self.advance();
        for name in self.list(Self::label_name)? {
            let label = Label {
                name: name.clone(),
                number: self.model.label_count,
                region: None,
                uses: Vec::new(),
            };
            self.model.label_count += 1;
            if self
                .block()
                .labels
                .insert(name.key.clone(), label)
                .is_some()
            {
                return Err(self.declared_twice(&name));
            }
        }
        self.expect(";").map(drop)
    }

    pub fn is_at_label(&self) -> bool {
        let is_one = match self.peek() {
            TokenKind::Name(key) => self
                .blocks
                .iter()
                .any(|block| block.labels.contains_key(key)),
            other => matches!(other, TokenKind::Integer(_)),
        };
        is_one && *self.peek_at(1) == TokenKind::Fixed(":")
    }

    fn undeclared_label(&self, name: &Name) -> Box<Mistake> {
        Mistake::new(
            name.span,
            format!("The label {} has not been declared", self.spelling(name)),
        )
        .advised("It must come after LABEL, in the block whose statement it is on.")
    }

    /// `region` is what a GOTO must be inside to reach it.
    pub fn labelled_statement(&mut self, region: usize) -> Result<Statement> {
        let name = self.label_name()?;
        self.advance();
        let Some(label) = self.block().labels.get_mut(&name.key) else {
            return Err(self.undeclared_label(&name));
        };
        let number = label.number;
        if label.region.replace(region).is_some() {
            return Err(Mistake::new(
                name.span,
                "This label is on another statement already",
            ));
        }
        Ok(Action::Labelled(number, self.unlabelled_statement()?.into()).into())
    }

    pub fn goto(&mut self) -> Result<Action> {
        let (name, here, regions) = (self.label_name()?, self.routine(), self.regions.clone());
        for block in self.blocks.iter_mut().rev() {
            if let Some(label) = block.labels.get_mut(&name.key) {
                label
                    .uses
                    .push((name.span, (block.routine == here).then_some(regions)));
                return Ok(Action::Goto {
                    label: label.number,
                    routine: block.routine,
                });
            }
        }
        Err(self.undeclared_label(&name))
    }

    pub fn check_labels(&self) -> Result<()> {
        let block = &self.blocks[self.blocks.len() - 1];
        let mut labels = Vec::from_iter(block.labels.values());
        labels.sort_by_key(|label| label.number);
        for label in labels {
            let Some(region) = label.region else {
                let message = format!(
                    "The label {} is on no statement",
                    self.spelling(&label.name)
                );
                return Err(Mistake::new(label.name.span, message)
                    .advised("Write it, with a colon, before the statement to go to."));
            };
            for (span, regions) in &label.uses {
                if !regions
                    .as_ref()
                    .map_or(region == block.outer_region, |open| open.contains(&region))
                {
                    return Err(Mistake::new(
                        *span,
                        "This GOTO leads into a statement from outside it",
                    )
                    .advised("A GOTO may leave a loop, an IF or a BEGIN, but may not enter one."));
                }
            }
        }
        Ok(())
    }
}
