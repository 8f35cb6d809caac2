//! A moment is where the viewer is: the program, its options, the activity, the step, and any game or listing.
//!
//! It is written as the arguments of `beebtrack run`, so it is also a link and the page's address. Whatever
//! has no option of its own is one of the `Details`, which `--at` takes. A moment holds state, and never keys.

use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

#[derive(Default)]
pub struct Moment {
    words: Vec<String>,
    pub details: Details,
}

impl Moment {
    pub fn word(&mut self, word: impl ToString) {
        self.words.push(word.to_string());
    }

    pub fn option(&mut self, name: &str, value: impl ToString) {
        self.word(name);
        self.word(value);
    }

    pub fn into_words(mut self) -> Vec<String> {
        if !self.details.is_empty() {
            self.option("--at", self.details.to_string());
        }
        self.words
    }
}

/// Named values, written as `panel:stack/quiz:2,3/tree`. Each part of a screen sets its own, and takes them
/// back. Links are kept for years, so a name must never change its meaning.
#[derive(Clone, Default)]
pub struct Details(BTreeMap<String, String>);

impl Details {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value must have no `/` in it.
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.0.insert(name.into(), value.to_string());
    }

    pub fn set_flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.set(name, "");
        }
    }

    /// An empty list is left out.
    pub fn set_list(&mut self, name: &str, items: impl IntoIterator<Item: Display>) {
        let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
        if !items.is_empty() {
            self.set(name, items.join(","));
        }
    }

    pub fn set_bytes(&mut self, name: &str, bytes: &[u8]) {
        self.set(name, hex::encode(bytes));
    }

    /// Takes a value out, and gives it to `read`, which returns `None` if it is wrong.
    pub fn take_with<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = self.0.remove(name);
        let read = value.map(|value| read(&value).with_context(|| wrong(name)));
        read.transpose()
    }

    pub fn take<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        self.take_with(name, |value| value.parse().ok())
    }

    pub fn take_flag(&mut self, name: &str) -> Result<bool> {
        let flag = self.take_with(name, |value| value.is_empty().then_some(()))?;
        Ok(flag.is_some())
    }

    pub fn take_list<T: FromStr>(&mut self, name: &str) -> Result<Vec<T>> {
        let items = |value: &str| value.split(',').map(|item| item.parse().ok()).collect();
        Ok(self.take_with(name, items)?.unwrap_or_default())
    }

    pub fn take_bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        self.take_with(name, |value| hex::decode(value).ok())
    }

    /// Fails if anything has not been taken.
    pub fn finish(self) -> Result<()> {
        match self.0.keys().next() {
            Some(name) => bail!("--at has `{name}`, which means nothing there"),
            None => Ok(()),
        }
    }
}

/// The message for a value that cannot be right.
pub fn wrong(name: &str) -> String {
    format!("the `{name}` in --at is wrong, or cut short")
}

impl Display for Details {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let entries = self.0.iter().map(|(name, value)| match value.is_empty() {
            true => name.clone(),
            false => format!("{name}:{value}"),
        });
        out.write_str(&Vec::from_iter(entries).join("/"))
    }
}

impl FromStr for Details {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut details = BTreeMap::new();
        for entry in text.split('/') {
            let (name, value) = entry.split_once(':').unwrap_or((entry, ""));
            let earlier = details.insert(name.into(), value.into());
            ensure!(earlier.is_none(), "it has `{name}` twice");
        }
        Ok(Self(details))
    }
}
