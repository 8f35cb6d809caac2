//! Nothing is lost: over a reload, a closed page, another link and a second tab.

use super::page::Page;

#[test]
fn reloads_keep_a_program_and_make_no_more_files() {
    let mut page = Page::open("basic --load Fib");
    page.type_text("NEW\n10 PRINT 1\n");
    for number in 2..5 {
        page = page.reloaded();
        page.type_text(&format!("{number}0 PRINT {number}\n"));
        assert_eq!(
            (page.notices(), page.file_names()),
            (String::new(), vec!["KEPT1".into()])
        );
    }
    page.host.leave(false);
    assert_eq!(
        Page::in_a_new_tab("").listing(),
        "10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n40 PRINT 4\n"
    );
}

#[test]
fn a_game_carries_on_in_one_file_and_is_reported_when_it_is_left() {
    let mut page = Page::open("hanoi --discs 3 --play --keys XY").reloaded();
    page.type_text("xz");
    page = page.reloaded();
    assert_eq!(page.notices(), "");
    page.go_to("queens");
    assert_eq!(
        page.notices(),
        "Your game is kept in Files, as hanoi-game-001.txt."
    );
    assert_eq!(page.file_names(), ["hanoi-game-001.txt"]);
    page.go_to("--play --load hanoi-game-001.txt");
    page.assert_shows("2. X to Z");
}

#[test]
fn a_lessons_link_opens_its_own_listing_and_keeps_the_pupils() {
    for lesson in [
        "basic --listing '70 PRINT 1\n80 PRINT 2\n'",
        "basic --load Fact",
    ] {
        let mut page = Page::in_a_new_tab(lesson);
        let whole = page.listing().to_string();
        page.type_text("80\nSAVE \"Fact\"\n5 REM mine\n");
        let changed = page.listing().to_string();
        page.go_to(lesson);
        assert_eq!(page.listing(), whole);
        let notice = page.notices();
        let (_, rest) = notice.split_once("kept: ").unwrap();
        assert_eq!(notice.matches("KEPT").count(), 1, "{notice}");
        page.type_text(&rest.replace(" brings it back.", "\n"));
        assert_eq!(page.listing(), changed);
        page.type_text("*DELETE Fact\n");
    }
}

#[test]
fn a_bad_link_leaves_the_program_as_it_was() {
    let mut page = Page::open("basic");
    page.write("PRINT 1");
    page.go_to("basic --listing 'PRINT 2' --at nonsense");
    assert_eq!((page.listing(), page.file_names().len()), ("PRINT 1", 1));
}

#[test]
fn two_tabs_overwrite_neither_programs_nor_files() {
    let mut first = Page::open("basic");
    first.write("PRINT 1");
    let mut second = Page::in_a_new_tab("basic");
    second.write("PRINT 12");
    first.write("PRINT 11");
    let rows =
        |page: &Page| Vec::from_iter(page.files().iter().map(|file| file["firstRow"].clone()));
    assert_eq!(rows(&first), ["PRINT 11", "PRINT 12"]);

    first.type_text("SAVE \"A\"\n");
    second.type_text("SAVE \"A\"\n");
    assert_eq!(
        second.notices(),
        "Another tab had saved A. Its file is kept as KEPT1."
    );
    assert_eq!(rows(&first), ["10PRINT 12", "10PRINT 11"]);
    second.type_text("20 END\nSAVE \"A\"\n");
    assert_eq!(second.notices(), "");
}

#[test]
fn a_file_that_basic_has_open_is_written_when_the_page_is_left() {
    let mut page = Page::open("basic");
    assert!(page.host.leave(true));
    page.host.come_back();
    page.type_text("F=OPENOUT\"D\":BPUT#F,65\n");
    assert!(!page.host.leave(true));
    assert_eq!(page.file("D")["firstRow"], "A");
}
