//! Files that a released version saved must still open, whole. The samples are never regenerated.

use crate::sandbox::{Sandbox, project, read_data};
use std::fs;

fn with_sample(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sample", read_data(&format!("saved/{name}")));
    sandbox
}

#[test]
fn a_saved_game_carries_on_after_its_last_move() {
    for (name, phrases) in [
        ("hanoi-game-001.txt", ["3. Y to Z", "Moves 3"]),
        ("knight-game.txt", ["4. 1,3", "Moves 3"]),
        ("queens-game-001.txt", ["2. 4,2", "Moves 2"]),
        ("psol-game-001.txt", ["Jump 1,2 over 2,2", "Moves 1"]),
    ] {
        with_sample(&format!("games/{name}")).shows("--play --load sample", &phrases);
    }
}

#[test]
fn basics_folder_gives_back_its_programs_and_data() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("disc")).unwrap();
    for file in fs::read_dir(project("tests/data/saved/disc")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), sandbox.path("disc").join(file.file_name())).unwrap();
    }
    for (typed, printed) in [
        ("CHAIN \"a/b\"", "Saved £42"),
        ("CHAIN \"W.Sum\"", "Saved £42"),
        ("CHAIN \"KEPT1\"", "Saved £42\nunsaved"),
        (
            "F=OPENIN\"DATA\":INPUT#F,A$,B,C%:P.A$;B;C%",
            "pi3.141592657",
        ),
    ] {
        sandbox.shows(&format!("basic --keys '{typed}<Return><Idle>'"), &[printed]);
    }
}

#[test]
fn a_disc_image_gives_back_the_listing_that_was_added() {
    with_sample("article.ssd").shows("basic --disc sample --chain Mine", &["Mine42"]);
}
