//! Tests of links and downloads. The page itself is tested in a browser, from `web/tests`.

use super::host::Host;

fn settled(arguments: &str) -> Host {
    let mut host = Host::new(arguments, "");
    assert_eq!(host.problem(), None, "{arguments}");
    while !host.is_resting() {
        host.frame(0);
    }
    host.set_steady(true);
    host
}

#[test]
fn a_link_leads_back_to_the_moment_that_it_was_copied_at() {
    for arguments in [
        "bknight --keys '5<Return>6<Return>2<Return>3<Return>MSSSS<Tab><F4>+'",
        "bknight --board 8x8 --keys '<Tab><Tab>SSSS<F3>'",
        "queens --size 6 --keys 'N<Idle>N<Idle>BBB'",
        "hanoi --discs 4 --rpn --keys '<Tab><Tab>SS'",
        "fibonacci --step 50 --speed max",
        "psol --board french --vacancy 3,1 --step 100000",
        "queens --size 5 --keys 'T<End><End>B'",
        "bknight --board 5x5 --order 21345678 --keys 'O<Idle>'",
        "psol --method 1988 --keys 'O<Right><Idle><Return>SSSQ'",
        "hanoi --discs 3 --keys V",
        "queens",
    ] {
        let mut original = settled(arguments);
        let mut copy = settled(&original.link());
        assert_eq!(copy.text(), original.text(), "{}", original.link());
        assert!(
            copy.paint(512).unwrap().rgba == original.paint(512).unwrap().rgba,
            "{arguments}"
        );
    }
    let link = settled("--keys ' 102<Idle><Tab>'").link();
    assert!(settled(&link).text().contains("2/2"));
}

#[test]
fn a_link_to_a_game_makes_its_moves_again() {
    for program in [
        "bknight --board 6x6",
        "psol --vacancy 4,4",
        "hanoi --discs 3",
        "queens --size 8",
    ] {
        let original = settled(&format!("{program} --keys SSSSYU"));
        let without_time = |host: &Host| {
            let text = host.text();
            String::from_iter(text.lines().filter(|line| !line.contains("Time")))
        };
        let copy = settled(&original.link());
        assert_eq!(without_time(&copy), without_time(&original));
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
    ] {
        let problem = Host::new(arguments, "").problem().unwrap();
        assert!(problem.contains(cause), "{arguments}");
    }
}

#[test]
fn a_link_cannot_flood_the_downloads() {
    let mut host = settled(&format!("queens --keys '{}'", "<F12>".repeat(50)));
    assert_eq!(std::iter::from_fn(|| host.take_download()).count(), 6);
}
