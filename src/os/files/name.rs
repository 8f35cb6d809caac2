//! A file's name on the disc, and the name that stands for it in a host's folder.

use crate::beeb::{LONGEST_NAME, ROOT};
use crate::os::error::{BAD_DRIVE, BAD_NAME, Result, require};
use crate::text::check_name;

const KEPT_STEM: &str = "KEPT";
/// With BASIC's own hundred files, this keeps its folder within the thousand that can be listed.
const MOST_KEPT: u16 = 899;

/// The names that unsaved programs are kept under.
pub fn kept_names() -> impl Iterator<Item = String> {
    (1..=MOST_KEPT).map(|number| format!("{KEPT_STEM}{number}"))
}

/// A name in DFS, Acorn's Disc Filing System: a directory of one character, and a leaf. Case is ignored.
#[derive(Clone, Debug)]
pub struct Name {
    pub directory: char,
    pub leaf: String,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.sorting_key() == other.sorting_key()
    }
}

impl Name {
    /// Parses `:0.D.NAME`, in which the drive and the directory may be left out.
    pub fn parse(text: &[u8], directory: char) -> Result<Self> {
        let text = match text.trim_ascii() {
            [b':', drive, b'.', rest @ ..] => {
                require(*drive == b'0', BAD_DRIVE)?;
                rest
            }
            text => text,
        };
        Ok(Self::split(text, directory))
    }

    fn split(text: &[u8], directory: char) -> Self {
        let (directory, leaf) = match text {
            [directory, b'.', leaf @ ..] => (char::from(*directory), leaf),
            leaf => (directory, leaf),
        };
        let leaf = leaf.iter().copied().map(char::from).collect();
        Self { directory, leaf }
    }

    /// Fails unless DFS allows the name. A new file must pass, but one put in the folder by hand need not.
    pub fn check(&self) -> Result<()> {
        let is_allowed =
            |character: char| character.is_ascii_graphic() && !"#*.:\"".contains(character);
        let mut characters = self.leaf.chars().chain([self.directory]);
        require((1..=LONGEST_NAME).contains(&self.leaf.len()), BAD_NAME)?;
        require(characters.all(is_allowed), BAD_NAME)
    }

    /// Whether it is one of the `kept_names`, in the root directory.
    pub fn is_for_kept_work(&self) -> bool {
        let (directory, leaf) = self.sorting_key();
        let number = leaf
            .strip_prefix(KEPT_STEM)
            .and_then(|digits| digits.parse().ok());
        directory == ROOT && matches!(number, Some(1..=MOST_KEPT))
    }

    /// Whether two names are the same even in their capitals.
    pub fn is_exactly(&self, other: &Self) -> bool {
        (self.directory, &self.leaf) == (other.directory, &other.leaf)
    }

    pub fn sorting_key(&self) -> (char, String) {
        let directory = self.directory.to_ascii_uppercase();
        (directory, self.leaf.to_ascii_uppercase())
    }

    /// Whether the name matches a pattern, in which `*` stands for any ending and `#` for any character.
    pub fn matches(&self, pattern: &Self) -> bool {
        let (directory, leaf) = self.sorting_key();
        let (wanted_directory, wanted) = pattern.sorting_key();
        let stem = wanted.split_once('*').map_or(&*wanted, |(stem, _)| stem);
        let mut pairs = stem.chars().zip(leaf.chars());
        [directory, '*', '#'].contains(&wanted_directory)
            && (leaf.len() == stem.len() || wanted.contains('*') && leaf.len() > stem.len())
            && pairs.all(|(wanted, found)| wanted == '#' || wanted == found)
    }

    /// The name in the host's folder. Unsafe characters become `%XX`, and a load address follows a comma.
    pub fn in_folder(&self, load_address: Option<u16>) -> String {
        let escaped = |character: char| format!("%{:02X}", u32::from(character));
        let safe = |character: char| {
            if character.is_ascii_alphanumeric() || "!_-+=@$".contains(character) {
                character.into()
            } else {
                escaped(character)
            }
        };
        let mut name: String = self.leaf.chars().map(safe).collect();
        if self.directory != ROOT {
            name = format!("{}.{name}", safe(self.directory));
        }
        if check_name(&name).is_err() {
            let first = name.remove(0);
            name.insert_str(0, &escaped(first));
        }
        name.extend(load_address.map(|address| format!(",{address:04X}")));
        name
    }

    /// The reverse of `in_folder`.
    pub fn from_folder(name: &str) -> (Self, Option<u16>) {
        let (mut rest, mut load_address) = (name, None);
        if let Some((stem, digits)) = name.rsplit_once(',')
            && digits.len() == 4
            && let Ok(address) = u16::from_str_radix(digits, 16)
        {
            (rest, load_address) = (stem, Some(address));
        }
        let mut text = Vec::new();
        while let Some(character) = rest.chars().next() {
            let escaped = rest
                .strip_prefix('%')
                .and_then(|rest| u8::from_str_radix(rest.get(..2)?, 16).ok());
            let code = escaped.or(u8::try_from(character).ok());
            let printable = code.filter(|code| (b' '..=b'~').contains(code));
            text.push(printable.unwrap_or(b'?'));
            rest = &rest[escaped.map_or(character.len_utf8(), |_| "%XX".len())..];
        }
        (Self::split(&text, ROOT), load_address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_a_plain_file_in_the_folder_and_comes_back_from_it() {
        let pieces = [
            "CON", "nul", "COM1", ".", "..", "/", "\\", "%", "2F", ",", "0900", "a", "$.", "~",
            "<", "|", "?",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        let mut good = 0;
        for _ in 0..20_000 {
            let text: String = (0..random.usize(1..5))
                .map(|_| random.choice(pieces).unwrap())
                .collect();
            let name = Name::parse(text.as_bytes(), ROOT).unwrap();
            if name.check().is_ok() {
                let address = random.bool().then(|| random.u16(..));
                let in_folder = name.in_folder(address);
                check_name(&in_folder).unwrap();
                assert_eq!(Name::from_folder(&in_folder), (name, address), "{text}");
                good += 1;
            }
        }
        assert!(good > 5_000);
    }
}
