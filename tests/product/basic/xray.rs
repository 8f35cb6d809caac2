//! The X-ray.

use crate::sandbox::Sandbox;

const CHOOSE: &str = "10 PRINT FNc(5,2)\n20 END\n30 DEF FNc(n,k):LOCAL left\n40 IF k=0 OR k=n THEN =1\n50 left=FNc(n-1,k-1):=left+FNc(n-1,k)";

#[test]
fn it_shows_the_line_the_calls_their_locals_and_what_they_return() {
    let sandbox = Sandbox::holding("p", CHOOSE);
    let shows = |keys: &str, phrases: &[&str]| {
        sandbox.shows(
            &format!("basic --load p --keys '<Idle><F8>{keys}<Idle>'"),
            phrases,
        )
    };
    shows("", &[">10 PRINT", "Step 0"]);
    shows(
        "G27<Return>",
        &[
            ">40 IF",
            "FNc(1,1)       n=1 k=1 left=0",
            "FNc(2,1)       n=2 k=1 left=1",
            "FNc(5,2)       n=5 k=2 left=0",
        ],
    );
    shows("SSSSO", &["FNc(4,1) returns 4."]);
    // Of its 19 calls, 11 are different.
    shows("<End>T", &["FNc(5,2) = 10", "Calls 19  Repeats 8"]);
    sandbox.shows(
        "basic --chain Fib --speed max --keys '16<Return><Idle><F8><Idle>BBBBT'",
        &["FNfib(16)", "Calls 1,973  Repeats 1,957"],
    );
}

#[test]
fn after_no_room_it_shows_the_runaway_calls() {
    let sandbox = Sandbox::holding("p", "10 PROCa(1)\n20 DEF PROCa(N):PROCa(N+1)");
    sandbox.shows(
        "basic --chain p --keys '<Idle>LIST<Return><Idle><F8><Idle>'",
        &["No room at line 20", "PROCa(1275)", "more, from PROCa(1)"],
    );
}

#[test]
fn an_error_that_is_trapped_is_not_taken_for_a_return() {
    let sandbox = Sandbox::holding(
        "p",
        "10 ON ERROR GOTO 40\n20 PRINT FNa(1)\n30 DEF FNa(N):X=1/0\n40 END",
    );
    sandbox.shows(
        "basic --load p --keys '<Idle><F8>SSS'",
        &["Division by zero at line 30. ON ERROR"],
    );
}

#[test]
fn any_way_of_reaching_a_step_gives_the_same_picture() {
    let sandbox = Sandbox::holding(
        "p",
        "10 MODE 1:INPUT N\n20 FOR I=1 TO N:GCOL 0,RND(3):DRAW RND(1200),RND(900):PRINT INKEY(2);TIME:NEXT",
    );
    let picture = |keys: &str| {
        sandbox.picture(&format!(
            "capture basic --chain p --keys '30<Return><Wait 9>abc<Idle>{keys}<Idle>'"
        ))
    };
    let at_60 = picture("<F8>G60<Return><Tab>");
    for keys in ["<F8>G63<Return>BBB<Tab>", "<F8><Home>G58<Return><Tab>SS"] {
        assert!(picture(keys) == at_60, "{keys}");
    }
    assert!(picture("<F8>G64<Return><Tab>") != at_60);
    let last = |keys: &str| {
        sandbox.screen(&format!(
            "basic --chain p --keys '30<Return><Wait 9>abc<Idle>{keys}<Idle>'"
        ))
    };
    assert_eq!(
        last("<F8><Home>N<Idle><Tab>").trim_end(),
        last("").trim_end().trim_end_matches('>').trim_end()
    );
}

#[test]
fn no_file_is_written_twice_or_before_its_time() {
    let sandbox = Sandbox::holding(
        "p",
        "10 F=OPENUP\"N\":N=BGET#F\n20 PTR#F=0:BPUT#F,N+1:CLOSE#F\n30 PRINT \"was\";N",
    );
    std::fs::create_dir(sandbox.path("disc")).unwrap();
    sandbox.write("disc/N", [7]);
    sandbox.screen("basic --load p --keys '<Idle><F8>'");
    assert_eq!(sandbox.read("disc/N"), [7]);
    sandbox.shows(
        "basic --chain p --keys '<Idle><F8><Home>N<Idle><Home><End><Tab><Idle>'",
        &["was7"],
    );
    assert_eq!(sandbox.read("disc/N"), [8]);
    sandbox.shows(
        "basic --load p --keys '<Idle><F8>SSSSS<Home><F8><Idle>'",
        &["was8\n>"],
    );
    assert_eq!(sandbox.read("disc/N"), [9]);
}

#[test]
fn a_program_that_was_stopped_carries_on() {
    let sandbox = Sandbox::holding("p", "10 INPUT A\n20 PRINT FNd(A)\n30 DEF FNd(X)=2*X");
    sandbox.shows(
        "basic --chain p --keys '2<Idle><F8>'",
        &["It is waiting", ">10 INPUT"],
    );
    sandbox.shows(
        "basic --chain p --keys '2<Idle><F8>BS<Escape>1<Return><Idle>'",
        &["?21\n        42"],
    );
    sandbox.shows("basic --keys '<Idle><F8>'", &["needs a program"]);
}

#[test]
fn the_quiz_knows_what_each_statement_does() {
    let sandbox = Sandbox::holding(
        "p",
        "10 PRINT FNc(1)\n20 END\n30 DEF FNc(n)\n40 IF n=0 THEN =7\n50 =FNc(n-1)",
    );
    let quiz = |keys: &str, phrases: &[&str]| {
        sandbox.shows(
            &format!("basic --load p --keys '<Idle><F8>Q{keys}'"),
            phrases,
        )
    };
    quiz("A", &["Yes: it calls FNc(1).", "Score 1 of 1"]);
    quiz(
        "A A",
        &["No: n=0 is false, so line 50 is next.", "Score 1 of 2"],
    );
    quiz("A B A A ", &["Returns 7", "Score 4 of 4"]);
    quiz("A B AQ", &["Step 3", "You scored 3 of 3."]);
}

#[test]
fn a_worksheet_of_a_finished_run_starts_from_its_beginning() {
    let sandbox = Sandbox::holding("p", CHOOSE);
    sandbox.ok("capture basic --chain p --keys '<Idle><F8><Idle>P<Idle>'");
    let paper = String::from_utf8(sandbox.read("printout-001.txt")).unwrap();
    assert!(paper.contains("1     1  call    FNc(5,2)"), "{paper}");
}

#[test]
fn a_worksheet_looks_ahead_without_writing_a_file() {
    let sandbox = Sandbox::holding(
        "p",
        "10 F=OPENOUT\"N\":BPUT#F,6:CLOSE#F\n20 F=OPENIN\"N\":PRINT FNd(FNd(BGET#F)):END\n30 DEF FNd(X)=2*X",
    );
    sandbox.ok("capture basic --load p --keys '<Idle><F8>PQ<Idle>'");
    assert!(!sandbox.path("disc/N").exists());
    let paper = String::from_utf8(sandbox.read("printout-001.txt")).unwrap();
    let (questions, answers) = paper.split_once('\u{c}').unwrap();
    assert!(questions.contains("30 DEF FNd(X)=2*X"), "{paper}");
    for row in ["1  return  FNd(6) = 12", "1  call    FNd(12)"] {
        assert!(answers.contains(row) && !questions.contains(row), "{paper}");
    }
}

#[test]
fn a_visit_in_mid_run_leaves_the_past_and_the_files_true() {
    let sandbox = Sandbox::holding(
        "p",
        "10 REPEAT D=RND(6):UNTIL INKEY(0)<>-1\n20 PRINT \"THREW \";D\n30 F=OPENOUT STR$D:CLOSE#F",
    );
    let run = "basic --chain p --keys '<Wait 13><F8><F8><Wait 10>A<Idle>";
    let screen = sandbox.screen(&format!("{run}'"));
    assert_eq!(
        screen,
        sandbox.screen("basic --chain p --keys '<Wait 23>A<Idle>'")
    );
    let throw = &screen.split("THREW ").nth(1).unwrap()[..1];
    sandbox.shows(
        &format!("{run}<F8><Home>N<Idle><Tab><Idle>'"),
        &[&format!("THREW {throw}")],
    );
    sandbox.screen(&format!(
        "{run}<F8><Home>N<Idle><F8>SAVE\"MINE\"<Return><Idle>'"
    ));
    assert_eq!(sandbox.files_in("disc"), [throw, "MINE"]);
}

#[test]
fn opening_it_does_not_use_up_an_inkey() {
    let sandbox = Sandbox::holding(
        "p",
        "10 K=INKEY(1000)\n20 IF K=-1 PRINT \"SLOW\" ELSE PRINT \"GOT IT\"",
    );
    let after = sandbox.keys_to("basic --chain p");
    after("<Wait 50><F8><Idle>", &[">10 K=INKEY", "waiting for a key"]);
    after("<Wait 50><F8>B<End><Idle><F8><Wait 10>A<Idle>", &["GOT IT"]);
    after("<Wait 50><F8>S<Idle><F8><Idle>", &["SLOW"]);
}

#[test]
fn after_break_it_shows_the_run_that_was_broken() {
    Sandbox::holding("p", "10 INPUT N\n20 REPEAT UNTIL N=1").shows(
        "basic --chain p --keys '<Idle>1<Return><Idle>RUN<Return><Idle>2<Return><Wait 20><F9><Idle><F8><End><Idle>'",
        &["N=2", "stopped here"],
    );
}
