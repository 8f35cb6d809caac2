//! Drives a host as the page's script does.

use crate::web::host::Host;
use crate::web::shared_folder::SEEN_KEY;
use crate::web::storage::Storage;
use serde_json::Value;

pub struct Page {
    pub host: Host,
    /// What the editor was last given.
    pub program: Value,
}

impl Page {
    /// Opens an address in the tab that was last used, as a reload does.
    pub fn open(arguments: &str) -> Self {
        let mut page = Self {
            host: Host::new(arguments, "", false),
            program: Value::Null,
        };
        page.settle();
        page
    }

    pub fn in_a_new_tab(arguments: &str) -> Self {
        Storage::Tab.remove("beebtrack/work");
        Storage::Tab.remove(SEEN_KEY);
        Self::open(arguments)
    }

    /// Runs until the machine rests.
    pub fn settle(&mut self) {
        let has_rested = (0..100_000).any(|_| {
            self.host.frame(0);
            self.host.is_resting()
        });
        assert!(has_rested, "{}", self.host.text());
        self.host.set_steady(true);
        if let Some(json) = self.host.take_program() {
            self.program = serde_json::from_str(&json).unwrap();
        }
    }

    pub fn go_to(&mut self, arguments: &str) {
        self.host.reopen(arguments, "");
        self.settle();
    }

    pub fn reloaded(mut self) -> Self {
        let link = self.host.link();
        self.host.leave(false);
        Self::open(&link)
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let name = if character == '\n' {
                "Enter".into()
            } else {
                character.to_string()
            };
            for is_down in [true, false] {
                self.host
                    .key(&name, "", is_down, false, character.is_uppercase(), false);
            }
        }
        self.settle();
    }

    pub fn write(&mut self, text: &str) {
        self.host.write(text);
        self.settle();
    }

    pub fn listing(&self) -> &str {
        self.program["text"].as_str().unwrap()
    }

    pub fn notices(&mut self) -> String {
        self.host.take_notices().join(" ")
    }

    pub fn files(&self) -> Vec<Value> {
        let listed: Value = serde_json::from_str(&self.host.files()).unwrap();
        listed["files"].as_array().unwrap().clone()
    }

    pub fn file(&self, name: &str) -> Value {
        self.files()
            .into_iter()
            .find(|file| file["name"] == name)
            .expect(name)
    }

    pub fn file_names(&self) -> Vec<String> {
        Vec::from_iter(
            self.files()
                .iter()
                .map(|file| file["name"].as_str().unwrap().into()),
        )
    }

    pub fn downloads(&mut self) -> Vec<(String, Vec<u8>)> {
        Vec::from_iter(
            std::iter::from_fn(|| self.host.take_download()).map(|file| (file.name, file.bytes)),
        )
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(
            self.host.text().contains(text),
            "no {text:?} in\n{}",
            self.host.text()
        );
    }
}
