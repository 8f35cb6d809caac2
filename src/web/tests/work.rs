//! Nothing is lost: over a reload, a closed page, another link and a second tab.

use super::page::Page;
use crate::os::files::folder::Folder;
use crate::web::storage::BASICS_FILES;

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

#[test]
fn a_reload_does_not_let_a_tab_overwrite_or_delete_what_another_has_saved() {
    let mut page = Page::open("basic");
    page.type_text("10 PRINT 1\nSAVE \"A\"\n");
    let listed = page.file("A");
    BASICS_FILES.write("A", b"10 REM theirs").unwrap();
    assert!(
        page.host
            .delete_own(listed["id"].as_str().unwrap())
            .is_err()
    );
    page = page.reloaded();
    page.type_text("SAVE \"A\"\n");
    assert_eq!(page.file("KEPT1")["firstRow"], "10 REM theirs");
}

#[test]
fn a_links_keys_do_not_change_the_only_copy_of_a_program() {
    for keys in ["10 END<Return>", "NEW<Return>"] {
        let mut page = Page::in_a_new_tab("basic --load Fib");
        page.type_text("NEW\n10 PRINT 12\n");
        page.go_to(&format!("basic --keys '{keys}'"));
        assert!(page.notices().contains("It is kept in Files"), "{keys}");
        assert!(
            page.files()
                .iter()
                .any(|file| file["firstRow"] == "10 PRINT 12")
        );
    }
}

#[test]
fn pasting_over_a_program_keeps_it_but_indenting_it_does_not() {
    let mut page = Page::open("basic");
    page.write("FOR I=1 TO 9\nPRINT I*I\nNEXT");
    page.write(" FOR I=1 TO 9\n PRINT I*I\n NEXT");
    assert_eq!(page.file_names(), ["KEPT1"]);
    page.write("FOR J=1 TO 3\nVDU 7\nNEXT");
    page.write("PRINT \"one row\"");
    page.write("REM another");
    assert_eq!(page.file_names(), ["KEPT1", "KEPT2", "KEPT3", "KEPT4"]);
}

#[test]
fn a_listing_that_is_pasted_on_the_magazine_is_the_persons_own() {
    let mut page = Page::open("");
    page.host.paste("10 PRINT 6*7").unwrap();
    page.host.open("other.bas", b"10 END").unwrap();
    page.settle();
    assert_eq!(page.file("KEPT1")["firstRow"], "10 PRINT 6*7");
}

#[test]
fn a_file_that_was_kept_for_good_stays_as_it_is() {
    let mut page = Page::open("basic");
    page.write("PRINT 1");
    page.go_to("basic --load Fib");
    page = Page::in_a_new_tab("basic").reloaded();
    page.write("PRINT 12");
    assert_eq!(page.file("KEPT1")["firstRow"], "PRINT 1");
}

#[test]
fn an_x_rays_bookmark_does_not_empty_a_file_that_it_has_open() {
    let mut page =
        Page::open("basic --listing 'F=OPENOUT\"D\"\nBPUT#F,65\nCLOSE#F' --xray --step 1");
    let bookmark = page.host.link();
    page.go_to("basic --keys 'RUN<Return>'");
    page.go_to(&bookmark);
    page.host.leave(false);
    assert_eq!(page.file("D")["firstRow"], "A");
}

#[test]
fn a_gallery_neither_shows_nor_changes_the_owners_work() {
    let mut page = Page::open("basic");
    page.type_text("10 REM OWNER\nSAVE \"OWN\"\n20 REM UNSAVED\n");
    page.go_to("basic --gallery");
    let stored = || Vec::from_iter(BASICS_FILES.files());
    let before = stored();
    page.type_text("30 REM VISITOR\nSAVE \"OWN\"\nSAVE \"NEW\"\nLIST\n*CAT\n");
    assert!(!page.host.text().contains("OWNER") && !page.listing().contains("VISITOR"));
    page.host.key("F12", "F12", true, false, false, false);
    page.settle();
    assert!(page.downloads().is_empty() && stored() == before);
    page.go_to("basic");
    assert_eq!(page.listing(), "10 REM OWNER\n20 REM UNSAVED\n");
}
