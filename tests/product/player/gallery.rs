//! `--gallery`: a visitor can neither end it nor leave anything behind.

use crate::sandbox::Sandbox;

#[test]
fn a_visitor_cannot_quit_or_write_a_file() {
    let sandbox = Sandbox::new();
    let gallery = |start: &str, keys: &str, phrase: &str| {
        let options = "--gallery --printer 'touch printed'";
        sandbox.shows(&format!("{start} {options} --keys '{keys}'"), &[phrase]);
    };
    gallery("", " Q101<Idle>", "P101");
    gallery("queens --size 4", "<End>EK", "Board width");
    gallery(
        "queens --size 4",
        "<End>F<Return><Wait 2>",
        "saves no files",
    );
    gallery("queens --size 4", "<F12>P<Idle>", "no printer");
    gallery(
        "hanoi --discs 3 --play",
        "XY<Wait 200><Escape>",
        "Your game is kept.",
    );
    let saving = "10 VDU 2:PRINT 7:VDU 3<Return>RUN<Return><Idle>SAVE \"A\"<Return>NEW<Return>CHAIN \"A\"<Return><Idle>";
    gallery("basic", saving, "CHAIN \"A\"\n         7");
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn ninety_quiet_seconds_on_any_screen_start_the_demo() {
    let sandbox = Sandbox::new();
    for (start, keys) in [
        ("", " "),
        ("hanoi --discs 12", "C"),
        ("queens", "?"),
        ("basic", "REPEAT UNTIL 0<Return>"),
        ("basic", "*EDIT PKnight<Return>"),
        ("basic --load Fib --xray", "S"),
    ] {
        let screen = |wait| {
            sandbox.screen(&format!(
                "{start} --gallery --keys '<Wait 50>{keys}<Wait {wait}>'"
            ))
        };
        assert!(!screen(4490).contains("Demo:"), "{start}");
        assert!(screen(4510).contains("June 1988"), "{start}");
    }
}

#[test]
fn the_next_visitor_finds_the_hosts_files_and_nothing_of_the_last_one() {
    let sandbox = Sandbox::new();
    sandbox.ok("capture basic --keys '10 REM exhibit<Return>SAVE \"SHOW\"<Return><Idle>'");
    let visit = " HS<Escape>P10 REM secret<Return>SAVE \"MINE\"<Return>*DELETE SHOW<Return><Idle><F10><Idle>YHSXY<F3><F4>";
    let after = |visit: &str, keys: &str| {
        format!("--gallery --keys '{visit}<Wait 4510><Escape>{keys}<Idle>'")
    };
    let prompt = sandbox.screen(&after(visit, "PLIST<Return>*CAT<Return>"));
    assert!(
        prompt.contains("SHOW") && !prompt.contains("MINE") && !prompt.contains("secret"),
        "{prompt}"
    );
    let [used, unused] =
        [visit, " "].map(|visit| sandbox.picture(&format!("capture {}", after(visit, "HS"))));
    assert!(used == unused);
    assert!(!sandbox.screen(&after(visit, "H")).contains("resumes"));
    assert_eq!(sandbox.files_in("disc"), ["SHOW"]);
}
