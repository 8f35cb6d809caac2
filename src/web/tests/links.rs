//! Links: each activity's leads back to its moment, and a damaged one says what is wrong.

use super::page::Page;
use crate::web::host::Host;

/// Opens an address in a browser that has never seen the page, since each thread has its own storage.
fn link_and_picture(arguments: &str) -> (String, String, Vec<u8>) {
    let visit = || {
        let mut page = Page::open(arguments);
        assert_eq!(page.notices(), "", "{arguments}");
        (
            page.host.link(),
            page.host.text(),
            page.host.paint(512).unwrap().rgba,
        )
    };
    std::thread::scope(|scope| scope.spawn(visit).join().unwrap())
}

fn moments() -> impl Iterator<Item = String> {
    let rows = include_str!("../../../tests/data/moments.txt").lines();
    rows.filter(|row| !row.starts_with('#'))
        .map(|row| row.replace("\\n", "\n"))
}

#[test]
fn a_link_from_every_activity_gives_the_same_picture() {
    let mut faults = Vec::new();
    for arguments in moments() {
        let original = link_and_picture(&arguments);
        assert!(!original.0.contains("--keys"), "{}", original.0);
        let copy = link_and_picture(&original.0);
        if copy != original {
            faults.push(format!(
                "{arguments}\n{}\n{}{}\n{}",
                original.0, original.1, copy.0, copy.1
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_tap_while_a_link_opens_comes_after_its_moves() {
    let link = Page::open("hanoi --discs 3 --play --keys XYXZYZ")
        .host
        .link();
    let mut host = Host::new(&link, "", false);
    host.key("u", "", true, false, false, false);
    host.frame(0);
    assert!(
        host.text().contains("2. X to Z") && !host.text().contains("3. Y to Z"),
        "{}",
        host.text()
    );
}

#[test]
fn a_link_with_the_tree_goes_as_far_as_one_without() {
    let mut page = Page::open("bknight --board 8x8 --start 4,4 --step 50000001");
    page.type_text("t");
    let (link, text) = (page.host.link(), page.host.text());
    assert!(link.contains("--step 50000001"), "{link}");
    Page::open(&link).assert_shows(text.lines().find(|row| row.contains("Made")).unwrap());
}

#[test]
fn damaged_details_never_panic() {
    let mut random = fastrand::Rng::with_seed(22);
    let quick = moments()
        .filter(|arguments| !arguments.contains("100000") && !arguments.contains("--method 1988"));
    for link in quick.map(|arguments| link_and_picture(&arguments).0) {
        let Some(start) = link.find("--at ").map(|place| place + "--at ".len()) else {
            continue;
        };
        for _ in 0..2 {
            let mut damaged = link.clone();
            let at = random.usize(start..link.len());
            let replacement = [
                "",
                "0",
                "9",
                "99999",
                "-1",
                ",",
                "/",
                ":",
                "é",
                "18446744073709551615",
            ];
            damaged.replace_range(at..=at, random.choice(replacement).unwrap());
            let mut host = Host::new(&damaged, "", true);
            for key in ["s", "u", "Enter", "ArrowDown"] {
                host.frame(0);
                host.key(key, "", true, false, false, false);
            }
            assert!(!host.text().trim().is_empty(), "{damaged}");
        }
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    for (arguments, cause) in [
        ("nope", "nope"),
        ("queens --size 99", "limit"),
        ("psol --board x.txt", "file"),
        ("'", "quote"),
        ("--printer lp", "--printer"),
        (
            "queens --size 4 --at colour:red",
            "`colour`, which means nothing",
        ),
        (
            "hanoi --discs 3 --play --at game:zz",
            "`game` in --at is wrong",
        ),
    ] {
        let notice = Page::open(arguments).notices();
        assert!(notice.contains(cause), "{arguments}: {notice}");
    }
}

#[test]
fn a_link_cannot_flood_the_downloads() {
    let mut page = Page::open(&format!("queens --keys '{}'", "<F12>".repeat(50)));
    assert_eq!(page.downloads().len(), 6);
}
