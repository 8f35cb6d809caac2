//! Compares each scene in `screenshots/scenes.txt` with its reference, pixel for pixel.
//! `UPDATE_SCREENSHOTS=1 cargo test screenshots` rewrites the references.

use crate::sandbox::{Sandbox, decode, project};
use image::{Rgb, RgbImage};
use rayon::prelude::*;
use std::fs;
use std::path::Path;

fn scenes() -> Vec<(String, String)> {
    let list = fs::read_to_string(project("screenshots/scenes.txt")).unwrap();
    let mut scenes = Vec::new();
    for (name, arguments) in list
        .lines()
        .filter(|line| !line.starts_with(';'))
        .filter_map(|line| line.split_once(' '))
    {
        scenes.push((
            format!("{}.png", name.trim_end_matches('*')),
            arguments.to_owned(),
        ));
        scenes.extend(
            name.strip_suffix('*')
                .map(|name| (format!("{name}-mode4.png"), format!("{arguments} --mode 4"))),
        );
    }
    scenes
}

/// Writes the actual picture and one that marks the differences in red, and says where they are.
fn report(name: &str, expected: &RgbImage, actual: &RgbImage) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    fs::create_dir_all(&folder).unwrap();
    let differs = |x, y| expected.get_pixel_checked(x, y) != Some(actual.get_pixel(x, y));
    let mark = |x, y| {
        if differs(x, y) {
            Rgb([255, 0, 0])
        } else {
            Rgb(actual.get_pixel(x, y).0.map(|level| level / 4))
        }
    };
    let paths =
        ["actual.png", "diff.png"].map(|extension| folder.join(name).with_extension(extension));
    actual.save(&paths[0]).unwrap();
    RgbImage::from_fn(actual.width(), actual.height(), mark)
        .save(&paths[1])
        .unwrap();
    let wrong: Vec<_> = actual
        .enumerate_pixels()
        .map(|(x, y, _)| (x, y))
        .filter(|&(x, y)| differs(x, y))
        .collect();
    format!(
        "{name}: {} pixels differ, from {:?}; see {} and {}",
        wrong.len(),
        wrong.first(),
        paths[0].display(),
        paths[1].display()
    )
}

#[test]
fn every_scene_matches_its_reference_and_every_reference_has_a_scene() {
    let updating = std::env::var("UPDATE_SCREENSHOTS").is_ok_and(|value| value == "1");
    let (scenes, folder, mut failures) = (scenes(), project("screenshots"), Vec::new());
    // This is the longest test and among the last to start, so it uses every core.
    let capture = |(_, arguments): &(String, String)| {
        Sandbox::new()
            .ok(&format!("capture {arguments} --png -"))
            .bytes
    };
    let pngs: Vec<_> = scenes.par_iter().map(capture).collect();
    for ((name, _), png) in scenes.iter().zip(pngs) {
        let actual = decode(&png);
        match fs::read(folder.join(name))
            .ok()
            .map(|reference| decode(&reference))
        {
            Some(expected) if expected == actual => {}
            _ if updating => fs::write(folder.join(name), png).unwrap(),
            Some(expected) => failures.push(report(name, &expected, &actual)),
            None => failures.push(format!("{name} is missing")),
        }
    }
    for name in fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        if name.ends_with(".png") && scenes.iter().all(|(used, _)| *used != name) {
            if updating {
                fs::remove_file(folder.join(name)).unwrap()
            } else {
                failures.push(format!("{name} is unused"))
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{}\nIf the change is meant, run with UPDATE_SCREENSHOTS=1.",
        failures.join("\n")
    );
}
