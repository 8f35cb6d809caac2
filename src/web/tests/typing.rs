//! The capitals, as someone at a real keyboard meets them. A key script's letters are never changed.

use super::page::Page;

#[test]
fn a_name_of_the_program_keeps_its_small_letters_and_all_else_is_capitals() {
    let program = "10 mode%=129:next=1:p=2:a=3\n20 DEF PROCtry:ENDPROC";
    for (typed, taken) in [
        ("60 mode%=4", "60 mode%=4"),
        (
            "60 if mode% then proctry else PROCtry",
            "60 IF mode% THEN PROCtry ELSE PROCtry",
        ),
        ("60 next=next+1:next", "60 next=next+1:NEXT"),
        (
            "60 print \"mode%\",&a,a,other%,MODE%",
            "60 PRINT \"MODE%\",&A,a,OTHER%,MODE%",
        ),
        ("60 print “it’s”", "60 PRINT \"IT'S\""),
        ("60 mode 4:p.p", "60 MODE 4:PRINTp"),
    ] {
        let mut page = Page::in_a_new_tab(&format!("basic --listing '{program}'"));
        page.type_text(&format!("{typed}\n"));
        assert_eq!(page.listing().lines().last(), Some(taken));
        page.assert_shows(&taken[..10]);
    }
}

#[test]
fn a_lamp_says_which_letters_come_until_the_line_is_finished() {
    let mut page = Page::open("basic");
    let lamp = |page: &Page| {
        let text = page.host.text();
        let line = text.lines().rfind(|line| line.starts_with('>')).unwrap();
        line.get(30..).unwrap_or_default().trim().to_string()
    };
    page.type_text("rem a");
    assert_eq!(lamp(&page), "CAPS");
    // With the host's Caps Lock on, a letter comes as a capital with no Shift.
    page.host.key("B", "KeyB", true, false, false, false);
    page.settle();
    page.assert_shows(">REM Ab ");
    assert_eq!(lamp(&page), "small");
    page.type_text("\n");
    assert_eq!(lamp(&page), "");
}
