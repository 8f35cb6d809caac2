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
    sandbox.shows("--keys ' <Click 410,450><Idle>'", &["P199"]);
    sandbox.shows("--keys ' <Down><Down><Return>'", &["P/SOL"]);
    let concealed = sandbox.screen("--keys ' 111<Idle>'");
    assert!(!concealed.contains("never looks"));
    sandbox.shows("--keys ' 111<Idle>v'", &["never looks"]);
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
