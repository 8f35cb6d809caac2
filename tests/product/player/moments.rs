//! Going to any step of a run, by key, timeline or call tree.

use crate::sandbox::Sandbox;

const TOUR: &str = "bknight --board 5x5";

fn same_picture(sandbox: &Sandbox, one: &str, other: &str) {
    let [a, b] = [one, other].map(|arguments| sandbox.picture(&format!("capture {arguments}")));
    assert!(
        a == b,
        "{one} and {other} differ:\n{}{}",
        sandbox.screen(one),
        sandbox.screen(other)
    );
}

#[test]
fn every_way_to_a_step_gives_the_same_board_and_the_same_tree() {
    let sandbox = Sandbox::new();
    for program in [
        TOUR,
        "psol --vacancy 4,4",
        "queens --size 8",
        "hanoi --discs 6",
        "fibonacci -n 9",
    ] {
        for view in ["", "T"] {
            let stepped = format!("{program} --keys '{view}{}<Idle>'", "S".repeat(37));
            for way in [
                "G37<Return>",
                "<End><Idle>G37<Return>",
                "G40<Return><PageUp>BBB<PageDown>",
            ] {
                same_picture(
                    &sandbox,
                    &stepped,
                    &format!("{program} --keys '{view}{way}<Idle>'"),
                );
            }
        }
    }
}

#[test]
fn a_far_step_has_the_same_tree_however_it_is_reached() {
    let tour = "bknight --board 8x8";
    same_picture(
        &Sandbox::new(),
        &format!("{tour} --step 12345678 --keys '<Idle>T'"),
        &format!("{tour} --keys 'T<End><Idle>G12,345,680<Return><Idle>BB<Idle>'"),
    );
}

#[test]
fn home_end_and_d_go_to_the_start_a_solution_and_a_dead_end() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "bknight --board 8x8 --keys D",
        &["Step 35 ", "Stuck: no free square from 1,1"],
    );
    sandbox.shows("queens --size 4 --keys DD", &["Step 5 ", "Stuck"]);
    sandbox.shows("fibonacci -n 6 --keys D", &["Step 4 ", "fib(2)"]);
    sandbox.shows("queens --size 8 --keys '<End><End>'", &["Solution 2."]);
    sandbox.shows("queens --size 8 --keys '<End><End><Home>'", &["Step 0 "]);
    sandbox.shows(
        "queens --size 4 --keys 'G9999999999999999999<Return><Idle>'",
        &["2 solutions in all"],
    );
    sandbox.shows(
        "queens --size 4 --keys 'Gx<Return>'",
        &["Go to which step?"],
    );
}

#[test]
fn a_long_journey_shows_its_progress_and_stops_at_any_key() {
    let sandbox = Sandbox::new();
    let far = "bknight --board 12x12 --keys 'G999999999999<Return><Wait 3>";
    sandbox.shows(&format!("{far}'"), &["0% of the way"]);
    assert_eq!(
        sandbox.screen(&format!("{far}X'")),
        sandbox.screen(&format!("{far}X<Wait 9>'"))
    );
}

#[test]
fn the_timeline_is_clicked_or_dragged() {
    let sandbox = Sandbox::new();
    let hanoi = sandbox.keys_to("hanoi --discs 4");
    hanoi("<Click 318,205>", &["Move 15 of 15"]);
    hanoi("<Click 107,205>", &["Move 5 of 15"]);
    hanoi("<Drag 318,205 212,100>", &["Move 10 of 15"]);
    hanoi("<Drag 212,100 318,205>", &["Move 0 of 15"]);
}

#[test]
fn a_click_on_a_node_goes_to_the_step_that_made_it() {
    // The click is on the dead end at 2,3.
    Sandbox::new().shows(
        "queens --size 4 --keys 'T<End><Click 89,138>'",
        &["Step 5 "],
    );
}

#[test]
fn the_listing_lights_the_call_and_the_return() {
    let sandbox = Sandbox::new();
    let screens: String = (0..24)
        .map(|lines| {
            sandbox.screen(&format!(
                "queens --size 4 --keys '<Tab><Tab>{}'",
                "S".repeat(lines)
            ))
        })
        .collect();
    for line in ["CALL", "RETURN"] {
        let is_lit = |row: &str| {
            row.split_once('>')
                .is_some_and(|(_, text)| text.trim().starts_with(line))
        };
        assert!(screens.lines().any(is_lit), "{line}");
    }
}
