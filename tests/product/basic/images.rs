//! Disc images of each kind, whole and damaged, and files with `.inf` sidecars.

use super::typing::session;
use crate::sandbox::{Sandbox, read_data};
use std::fs;

#[test]
fn each_kind_of_disc_answers_as_it_does_in_a_master() {
    for (ending, folder) in [
        ("adl", "discs"),
        ("adf", "discs"),
        ("dsd", "discs"),
        ("ssd", "basic"),
    ] {
        let (name, image) = (
            format!("d.{ending}"),
            read_data(&format!("{folder}/sample.{ending}")),
        );
        let sandbox = Sandbox::holding(&name, &image);
        let [typed, recorded] =
            ["txt", "out"].map(|sort| read_data(&format!("discs/{ending}.{sort}")));
        let said = session(
            &sandbox,
            &format!("--disc {name}"),
            &String::from_utf8(typed).unwrap(),
        );
        assert_eq!(said, recorded.escape_ascii().to_string());
        assert!(sandbox.read(&name) == image);
    }
}

#[test]
fn a_program_is_found_in_any_directory_or_side_if_it_is_the_only_one() {
    let sandbox = Sandbox::holding("d.ADL", read_data("discs/sample.adl"));
    sandbox.shows(
        "basic --disc d.ADL --chain bknight --keys '<Idle>*PKnight<Return><Idle>'",
        &["PASCAL 42"],
    );
    sandbox.shows("pascal --disc d.ADL --chain PKnight", &["PASCAL 42"]);
    sandbox.shows("--disc d.ADL --keys '<Shift Break><Idle>'", &["THE MENU"]);
    sandbox.write("d.dsd", read_data("discs/sample.dsd"));
    sandbox.shows(
        "basic --disc d.dsd --chain backer --keys '<Idle>CHAIN\"HELLO\"<Return><Idle>'",
        &["BACK SIDE"],
    );

    let mut image = read_data("discs/sample.adf");
    let menu = 0x205 + 3 * 26;
    image[menu + 3] = b'd';
    image[14 * 256 + 5..][..7].copy_from_slice(b"Menu\r\r\r");
    Sandbox::holding("d.adf", image).refuses(
        "capture basic --disc d.adf --chain Menu --text -",
        "say 21-07-89.Menu",
    );
}

#[test]
fn an_adf_of_two_sides_may_have_one_after_the_other() {
    let image = read_data("discs/sample.adl");
    let tracks = Vec::from_iter(image.chunks(4096));
    let in_order = tracks
        .iter()
        .step_by(2)
        .chain(tracks.iter().skip(1).step_by(2));
    for image in [Vec::from_iter(in_order.copied().flatten().copied()), image] {
        Sandbox::holding("d.adf", image)
            .shows("basic --disc d.adf --chain LongerName", &["END OF LONG"]);
    }
}

#[test]
fn a_dfs_disc_with_no_sectors_or_with_one_file_cut_short_is_read() {
    Sandbox::holding("d.ssd", read_data("discs/zero-sectors.ssd"))
        .ok("capture basic --disc d.ssd --chain HI --text -");
    let image = read_data("basic/sample.ssd");
    let sandbox = Sandbox::holding("d.ssd", &image[..4 * 256 + 1]);
    let said = session(&sandbox, "--disc d.ssd", "CHAIN \"HELLO\"\n*TYPE T.Notes");
    assert!(
        said.contains("HELLO FROM DISC") && said.contains("the image ends before Notes does"),
        "{said}"
    );
}

#[test]
fn a_damaged_or_looping_catalogue_is_refused() {
    let whole = read_data("discs/sample.adf");
    let changed =
        |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    let directory_sector = 0x205 + 26 + 22;
    let mut archimedes = vec![0; 800 << 10];
    archimedes[0x801..0x805].copy_from_slice(b"Nick");
    for (image, cause) in [
        (
            changed(directory_sector, &[2]),
            "loops: the directory 14-07-89",
        ),
        (
            changed(directory_sector, &[9]),
            "its directory 14-07-89 is damaged",
        ),
        (
            changed(directory_sector, &[0xFF; 3]),
            "14-07-89 is past the end",
        ),
        (changed(0x201, b"Hugh"), "ADFS root directory"),
        (archimedes, "Archimedes"),
    ] {
        Sandbox::holding("d.adf", image).refuses("capture basic --disc d.adf --text -", cause);
    }
    let text = "These are the notes for my disc, and not the disc. ".repeat(40);
    for end in 0..8 {
        Sandbox::holding("d.ssd", &text[end..])
            .refuses("capture basic --disc d.ssd --text -", "DFS catalogue");
    }
}

#[test]
fn sidecars_name_and_place_their_files_beside_a_listing_on_a_disc_and_in_the_folder() {
    let files = [
        ("main", "10 *LOAD D.Data\n20 PRINT $&900\n30 *INFO D.*"),
        ("main.inf", "$.Main FF1900 FF8023\r\n"),
        ("data_1", "LOADED\r"),
        (
            "data_1.INF",
            "\"D.Data\" 00000900 00001234 00000007 08 CRC=1234",
        ),
    ];
    for (folder, options) in [
        ("loose", "--chain loose/main"),
        ("loose", "--chain loose/main.inf"),
        ("loose", "--disc loose --chain Main"),
        ("loose", "--disc loose/main.inf --chain Main"),
        ("disc", "--chain Main"),
    ] {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path(folder)).unwrap();
        for (name, contents) in files {
            sandbox.write(&format!("{folder}/{name}"), contents);
        }
        sandbox.shows(
            &format!("basic {options}"),
            &["LOADED", "D.Data     L  000900 001234 000007"],
        );
        assert_eq!(sandbox.files_in(folder).len(), files.len());
    }
    let sandbox = Sandbox::holding("a.inf", "$.A 1900");
    sandbox.write("a", "");
    sandbox.refuses(
        "capture basic --disc . --text -",
        "a.inf cannot be read: it does not have two",
    );
    sandbox.write("a", "PRINT 1");
    sandbox.warns("capture basic --chain a", "a.inf cannot be read");
}

#[test]
fn a_lock_and_a_run_address_last_until_the_file_goes() {
    let sandbox = Sandbox::new();
    session(
        &sandbox,
        "",
        "$&900=\"P.6*7\"\n*SAVE GO 900+6 FFFFFF\n*ACCESS GO L",
    );
    let said = session(
        &sandbox,
        "",
        "*DELETE GO\n*GO\n*ACCESS GO\n*RENAME GO WENT\n*WENT\n*DELETE WENT",
    );
    assert_eq!(
        (said.matches("Locked").count(), said.matches("42").count()),
        (1, 2),
        "{said}"
    );
    assert!(sandbox.files_in("disc").is_empty());
}

#[test]
fn a_file_that_a_sidecar_has_renamed_is_not_saved_over() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("disc")).unwrap();
    sandbox.write("disc/one", "precious");
    sandbox.write("disc/one.inf", "$.TWO 0 0");
    assert!(session(&sandbox, "", "SAVE \"ONE\"").contains("one is in the way"));
    assert_eq!(sandbox.read("disc/one"), b"precious");

    sandbox.write("disc/results.txt", "precious");
    sandbox.write("disc/results.txt.inf", "$.RES 0 0");
    sandbox.write(
        "p.pas",
        "program p; var t: text; begin assign(t, 'results.txt'); rewrite(t) end.",
    );
    assert!(
        sandbox
            .run("exec p.pas")
            .errors
            .contains("results.txt is in the way")
    );
    assert_eq!(sandbox.read("disc/results.txt"), b"precious");
}

#[test]
fn the_editor_and_run_keep_to_a_file_in_a_directory() {
    let sandbox = Sandbox::holding("d.adl", read_data("discs/sample.adl"));
    let keys =
        "*DIR 14*<Return>*EDIT PKnight<Return><Idle><F5><Idle>*DIR $<Return>CLS<Return><Idle>";
    for (more, shown) in [("RUN<Return>", "PASCAL 42"), ("<F5>", "6 * 7")] {
        sandbox.shows(
            &format!("basic --disc d.adl --keys '{keys}{more}<Idle>'"),
            &[shown],
        );
    }
}
