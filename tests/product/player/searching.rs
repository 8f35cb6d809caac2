//! The programs' keys, and what they put on the screen.

use crate::sandbox::Sandbox;

#[test]
fn the_prompts_check_each_answer_and_take_defaults() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "bknight --keys '5<Return>4<Return>6<Return>'",
        &["from 1 to 5", "Start x"],
    );
    sandbox.shows(
        "KNIGHT --keys '59<Delete><Return>0<Return>4<Return><Return>3<Return>'",
        &["5x4 from 5,3"],
    );
    sandbox.shows(
        "psol --keys 'f<Return>1,1<Return>3, 1<Return>ANY<Return>'",
        &["French 3,1 to any"],
    );
    sandbox.shows("bknight --board 4x3 --keys 'SSr'", &["Board width"]);
}

#[test]
fn the_screen_shows_the_reference_counts_and_times() {
    let sandbox = Sandbox::new();
    let knight = sandbox.keys_to("bknight --board 8x8");
    knight(
        "sS<Right>",
        &["2. 7,3", "3. 6,5", "4. 5,7", "Made 3  Erased 0"],
    );
    knight("N<Idle>", &["Made 8,250,732  Erased 8,250,669", "24 days"]);
    sandbox.shows(
        "pknight --board 4x4 --start 1,1 --keys 'N<Idle>'",
        &["No tour", "Made 2,222  Erased 2,222"],
    );
    let solitaire = sandbox.keys_to("psol --method 1988");
    solitaire("N<Idle>", &["Made 7,667,770", "84:12:30"]);
    solitaire("MN<Idle>", &["Made 20,276", "0:13:21"]);
    let hanoi = sandbox.keys_to("hanoi --discs 3 --rpn");
    hanoi("N<Idle>", &["Move 7 of 7"]);
    hanoi("MN<Idle>", &["Move 6", "smaller"]);
    sandbox.shows("fibonacci -n 10 --keys 'N'", &["fib(10) = 55", "109 calls"]);
    sandbox.shows("factorial -n 20 --keys 'N'", &["2,432,902,008,176,640,000"]);
    let queens = sandbox.keys_to("queens --size 8");
    queens(&"N".repeat(92), &["Solution 92."]);
    queens(&"N".repeat(93), &["92 solutions in all"]);
}

#[test]
fn the_listing_stops_at_refusals() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "bknight --board 8x8 --keys '<Tab><Tab>SSSS'",
        &["4,9 is refused: off the board", "Made 3 "],
    );
    sandbox.shows("bknight --board 8x8 --keys 'SSSS'", &["3,8", "Made 4 "]);
    sandbox.shows(
        "fibonacci -n 3 --keys '<Tab><Tab>SSS'",
        &[">b = fib(n-2)", "fib(3) calls fib(1)"],
    );
    sandbox.shows(
        "hanoi --discs 3 --keys '<Tab><Tab>S'",
        &[">IF n>1: move n-1", "2 discs X to Y"],
    );
    sandbox.shows(
        "queens --size 8 --keys '<Tab><Tab>SS'",
        &["1,2 is refused: attacked by 1,1"],
    );
}

#[test]
fn speeds_are_in_steps_a_second() {
    let sandbox = Sandbox::new();
    let knight = sandbox.keys_to("bknight --board 8x8");
    knight("C<Wait 99>", &["Made 16 "]);
    sandbox.shows(
        "bknight --board 8x8 --speed 3 --keys ' <Wait 99>'",
        &["Made 6 "],
    );
    knight("-----C<Wait 99>", &["Made 2 ", " 1/s"]);
    knight("++++++++++C<Wait 70>", &["Made 8,250,732"]);
    assert_eq!(
        sandbox.screen("psol --vacancy 4,4 --keys 'N<Wait 3>S<Wait 99>'"),
        sandbox.screen("psol --vacancy 4,4 --keys 'N<Wait 3>S'")
    );
}

#[test]
fn a_solution_can_be_watched_and_listed() {
    let sandbox = Sandbox::new();
    let hanoi = sandbox.keys_to("hanoi --discs 2");
    hanoi("N<Idle>W<Wait 20>", &["Move 1 of 3"]);
    hanoi("N<Idle>W<Idle>F", &["File name"]);
    sandbox.shows(
        "hanoi --discs 8 --keys 'N<Idle>SS<Right><Left>'",
        &["Page 2 of", "73. "],
    );
    sandbox.write("one-peg", "100");
    sandbox.shows("psol --board one-peg --keys S", &["The solution"]);
}

#[test]
fn exit_ends_a_named_program_and_otherwise_goes_back() {
    let sandbox = Sandbox::new();
    sandbox.shows("factorial -n 1 --keys 'NE<Escape>'", &["1! = 1"]);
    sandbox.shows("factorial --keys '<Escape>'", &["P100", "Rob Anderson"]);
    sandbox.shows("--keys ' F<Return>NE'", &["P100"]);
    sandbox.shows("--keys ' 107<Idle><Return>'", &["5 discs", "Move 0 of 31"]);
    sandbox.shows("--keys ' 107<Idle><Return><Escape>'", &["P107"]);
    sandbox.shows("--keys ' QK'", &["P100"]);
}

#[test]
fn a_search_that_outlasts_max_frames_gives_status_3_and_its_picture() {
    let sandbox = Sandbox::new();
    let outcome =
        sandbox.run("capture bknight --board 8x8 --keys 'C<Idle>' --max-frames 100 --png last.png");
    assert!(
        outcome.status == 3
            && outcome.errors.contains("100 frames")
            && sandbox.files() == ["last.png"]
    );
}

#[test]
fn a_click_on_one_of_the_machines_own_keys_in_the_help_presses_it() {
    let sandbox = Sandbox::new();
    let help = sandbox.screen("queens --size 4 --keys '?<Tab>'");
    let find = |(row, line): (usize, &str)| Some((8 * line.find("F2 ")?, 8 * row));
    let (x, y) = help.lines().enumerate().find_map(find).unwrap();
    let keys = format!("queens --size 4 --keys '?<Tab><Click {x},{y}>'");
    sandbox.shows(&keys, &["Sound off."]);
}
