//! The two pages of help. The first says what the program does, and has its main keys. The second has all the
//! other keys. Each key is a button.

use super::chrome;
use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::keys::{Command, KeyContext, Keymap, Topic, main_actions};

const MOST_MAIN_KEYS: usize = 8;
const FIRST_MAIN_KEY_ROW: usize = 18;
const KEY_COLUMNS: usize = COLUMNS / 2;

/// What the first page says above its keys.
pub struct Help {
    pub title: &'static str,
    pub aim: String,
    pub explanation: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpPage {
    MainKeys,
    MoreKeys,
}

/// `keymap` has the keys of `context`.
pub fn draw(scene: &mut Scene, page: HelpPage, help: &Help, context: KeyContext, keymap: &Keymap) {
    let (main, rest) = main_and_rest(context, keymap);
    match page {
        HelpPage::MainKeys => draw_first_page(scene, help, &main),
        HelpPage::MoreKeys => draw_second_page(scene, help.title, rest),
    }
}

fn main_and_rest(context: KeyContext, keymap: &Keymap) -> (Vec<&Command>, Vec<&Command>) {
    let own = keymap.explained();
    let main = match main_actions(context) {
        Some(actions) => {
            let command = |&action| own.iter().copied().find(|own| own.action == action);
            Vec::from_iter(actions.iter().filter_map(command).take(MOST_MAIN_KEYS))
        }
        None => own.clone(),
    };
    let mut rest = [own, Keymap::of(KeyContext::Anywhere).explained()].concat();
    rest.retain(|command| main.iter().all(|shown| shown.action != command.action));
    (main, rest)
}

fn draw_first_page(scene: &mut Scene, help: &Help, commands: &[&Command]) {
    let (title, aim, explanation) = (help.title, &help.aim, &help.explanation);
    chrome::title(scene, title, "help 1/2");
    scene.narration = format!("{aim} {explanation} The main keys:");
    let mut row = 2;
    for (text, style) in [(aim, Style::Accent), (explanation, Style::Plain)] {
        for line in wrap(text, COLUMNS - 2) {
            scene.text(1, row, &line, style);
            row += 1;
        }
        row += 1;
    }
    let heading_row = FIRST_MAIN_KEY_ROW - 3;
    debug_assert!(row <= heading_row, "{title} has too much help");
    let heading = " THE MAIN KEYS (you can click on them)";
    scene.text_to_edge(0, heading_row, heading, Style::Heading);
    let spacing = if commands.len() > MOST_MAIN_KEYS {
        2
    } else {
        3
    };
    draw_keys(scene, commands, FIRST_MAIN_KEY_ROW, spacing);
}

fn draw_second_page(scene: &mut Scene, title: &str, mut commands: Vec<&Command>) {
    chrome::title(scene, title, "help 2/2");
    scene.narration = "More keys:".into();
    let topic = |command: &&Command| Topic::of(command.action);
    commands.sort_by_key(topic);
    let groups = Vec::from_iter(commands.chunk_by(|a, b| topic(a) == topic(b)));
    // The rows of keys are spaced apart, if all the groups leave room for that.
    let roomy_rows: usize = groups
        .iter()
        .map(|keys| 2 + keys.len().next_multiple_of(2))
        .sum();
    let is_roomy = chrome::HEADING_ROW + roomy_rows <= chrome::KEYS_ROW;
    let (spacing, gap) = if is_roomy { (2, 0) } else { (1, 1) };
    let mut row = chrome::HEADING_ROW;
    for group in groups {
        let heading = format!(" {}", topic(&group[0]).heading());
        scene.text_to_edge(0, row, &heading, Style::Heading);
        row = draw_keys(scene, group, row + 2, spacing) + gap;
    }
    debug_assert!(row <= chrome::KEYS_ROW, "{title} has too many keys");
}

/// Lists commands down two columns, and returns the row after them.
fn draw_keys(scene: &mut Scene, commands: &[&Command], first_row: usize, spacing: usize) -> usize {
    let rows = commands.len().div_ceil(2);
    for (index, command) in commands.iter().enumerate() {
        let column = index / rows * KEY_COLUMNS;
        let row = first_row + index % rows * spacing;
        let name = format!("{:>4} ", command.short_name());
        scene.narration += &format!(" {}, {}.", name.trim(), command.help);
        scene.text(column, row, &name, Style::Accent);
        scene.text(column + name.len(), row, command.help, Style::Plain);
        let place = Rect::of_cells(column, row - (spacing - 1) / 2, KEY_COLUMNS, spacing);
        scene
            .buttons
            .extend(command.button().map(|key| (place, key)));
    }
    first_row + rows * spacing
}
