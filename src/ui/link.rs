//! Collects the arguments of `beebtrack run` that would reopen what is now on the screen.

#[derive(Default)]
pub struct Link {
    words: Vec<String>,
    /// A key script that restores whatever the options cannot express.
    pub keys: String,
}

impl Link {
    pub fn word(&mut self, word: impl ToString) {
        self.words.push(word.to_string());
    }

    pub fn option(&mut self, name: &str, value: impl ToString) {
        self.word(name);
        self.word(value);
    }

    pub fn into_words(mut self) -> Vec<String> {
        if !self.keys.is_empty() {
            self.words.extend(["--keys".into(), self.keys]);
        }
        self.words
    }
}
