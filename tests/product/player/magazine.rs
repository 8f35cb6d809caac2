//! The teletext magazine, and the demo that it starts.

use crate::sandbox::Sandbox;

#[test]
fn the_magazine_works_as_a_television_does() {
    let sandbox = Sandbox::new();
    sandbox.shows("--keys '<Wait 99>'", &["P100", "Fri 14 Jul"]);
    sandbox.shows("--keys ' 10'", &["P10-"]);
    sandbox.shows("--keys ' 109<Wait 4>'", &["P109 BEEBTRACK 102"]);
    sandbox.shows("--keys ' <Left>'", &["P199"]);
    sandbox.shows("--keys ' <Click 30,490><Wait 1001>'", &["P102", "2/2"]);
    sandbox.shows("--keys ' RH<Wait 1001>'", &["HOLD", "1/2"]);
    sandbox.shows("--keys ' B<Click 100,130><Idle>'", &["P102"]);
    sandbox.shows("--keys ' <Click 440,450><Idle>'", &["P199"]);
    sandbox.shows("--keys ' <Down><Down><Return>'", &["P/SOL"]);
    let concealed = sandbox.screen("--keys ' 111<Idle>'");
    assert!(!concealed.contains("never looks"));
    sandbox.shows("--keys ' 111<Idle>v'", &["never looks"]);
}

#[test]
fn a_page_waits_for_its_reader_and_a_letter_works_on_every_subpage() {
    let sandbox = Sandbox::new();
    let knight = sandbox.keys_to("103");
    knight("<Wait 1010>", &["2/3"]);
    knight("<Wait 900><Down><Wait 900><Up><Wait 900>", &["1/3"]);
    knight("<Tab><Tab>K", &["8x8 from 8,1", "LISTING"]);
    knight("S", &["4x3 from 1,1"]);
    sandbox.shows("--keys ' 105<Return><Idle>'", &["P105", "1/2"]);
    // Two offers share a row here.
    sandbox.shows("102 --keys '<Click 100,450><Idle>'", &["FNfact"]);
    sandbox.shows("102 --keys '<Click 330,450><Idle>'", &["EDIT PFact"]);
    sandbox.shows("100 --keys '<Click 330,390><Idle>'", &["P112"]);
}

#[test]
fn a_quiet_minute_starts_the_demo_and_a_key_takes_it_over() {
    let sandbox = Sandbox::new();
    sandbox.shows("--keys ' <Wait 2990>'", &["P100"]);
    sandbox.shows("--keys ' <Wait 3010>'", &["June 1988", "press any key"]);
    sandbox.shows(
        "demo --keys '<Wait 300>x<Wait 2000>'",
        &["FACTORIAL", "S step"],
    );
}
