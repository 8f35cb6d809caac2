//! What `capture` records: animations, sound and VDU bytes.

use crate::sandbox::Sandbox;
use image::{Rgb, RgbImage, imageops};

/// The last picture of a GIF, its length in hundredths of a second, and each frame's area.
fn play(gif: &[u8]) -> (RgbImage, u64, Vec<u32>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let mut canvas = RgbImage::new(decoder.width().into(), decoder.height().into());
    let (mut length, mut areas) = (0, Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width, height] =
            [frame.left, frame.top, frame.width, frame.height].map(u32::from);
        for (index, pixel) in (0..)
            .zip(frame.buffer.chunks(4))
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            canvas.put_pixel(
                left + index % width,
                top + index / width,
                Rgb([pixel[0], pixel[1], pixel[2]]),
            );
        }
        length += u64::from(frame.delay);
        areas.push(width * height);
    }
    (canvas, length, areas)
}

fn samples(sandbox: &Sandbox, arguments: &str) -> Vec<f64> {
    let wav = sandbox.ok(&format!("capture {arguments} --wav -")).bytes;
    hound::WavReader::new(&wav[..])
        .unwrap()
        .samples::<i16>()
        .map(|sample| f64::from(sample.unwrap()) / 32768.0)
        .collect()
}

fn is_silent(samples: &[f64]) -> bool {
    samples.iter().all(|&sample| sample == 0.0)
}

fn hertz(samples: &[f64]) -> f64 {
    let is_rising = |pair: &&[f64]| pair[0] < 0.0 && pair[1] >= 0.0;
    samples.windows(2).filter(is_rising).count() as f64 * 44_100.0 / samples.len() as f64
}

#[test]
fn a_gif_has_exact_colours_and_timing() {
    let sandbox = Sandbox::new();
    for look in ["", "--crt --scale 2"] {
        let arguments = format!("capture hanoi --discs 3 --keys 'C<Wait 99>' {look}");
        let (last, length, mut areas) = play(&sandbox.ok(&format!("{arguments} --gif -")).bytes);
        assert!(last == sandbox.picture(&arguments) && length == 200);
        areas.sort_unstable();
        assert!(areas[areas.len() / 2] < last.width() * last.height() / 20);
    }
    let long_wait = sandbox.ok("capture hanoi --discs 3 --keys '<Wait 40000>' --gif -");
    assert_eq!(play(&long_wait.bytes).1, 80_000);
}

#[test]
fn a_gif_carries_on_across_changes_of_mode() {
    let sandbox = Sandbox::new();
    let arguments = "capture queens --size 5 --keys 'SS<Wait 8><Escape><Wait 9>'";
    let (last, length, _) = play(&sandbox.ok(&format!("{arguments} --gif -")).bytes);
    assert!(
        imageops::crop_imm(&last, 80, 6, 480, 500).to_image() == sandbox.picture(arguments)
            && length == 40
    );
    let arguments = "capture --keys ' <Wait 5>E<Return>SS'";
    assert!(
        play(&sandbox.ok(&format!("{arguments} --gif -")).bytes).0
            == sandbox.picture(&format!("{arguments} --scale 2"))
    );
}

#[test]
fn the_crt_look_is_off_until_asked_for() {
    let sandbox = Sandbox::new();
    let is_pure = |arguments| {
        sandbox
            .picture(arguments)
            .iter()
            .all(|level| [0, 255].contains(level))
    };
    assert_eq!(
        ["capture", "capture --crt", "capture --keys '<F3>'"].map(is_pure),
        [true, false, false]
    );
}

#[test]
fn power_on_is_a_low_tone_and_then_the_bell() {
    let sound = samples(&Sandbox::new(), "--keys '<Wait 50>'");
    assert_eq!(sound.len(), 44_100);
    assert!(hertz(&sound[441..8379]) < 200.0);
    // The bell is pitch 100 on channel 3, for which the operating system's divider is 239.
    assert!((hertz(&sound[9261..21_609]) - 125_000.0 / 239.0).abs() < 5.0);
    assert!(sound.iter().sum::<f64>().abs() / 44_100.0 < 0.001);
    assert!(is_silent(&sound[23_000..]));
}

#[test]
fn moves_backtracks_and_rewinds_sound_different_and_leave_no_backlog() {
    let sandbox = Sandbox::new();
    let last_key = |keys| {
        let sound = samples(
            &sandbox,
            &format!("queens --size 4 --keys '{keys}<Wait 9>'"),
        );
        hertz(&sound[sound.len() - 8820..][..2205])
    };
    let [made, erased, rewound] = ["S<Idle>S", "SS<Idle>S", "SS<Idle>B"].map(last_key);
    assert!(
        erased > 0.0 && erased < made * 0.9 && rewound > made * 1.5,
        "{made} {erased} {rewound}"
    );
    let sound = samples(
        &sandbox,
        "bknight --board 8x8 --speed 1000 --keys 'C<Wait 100>S<Wait 25>'",
    );
    assert!(is_silent(&sound[sound.len() - 11_025..]));
    assert!(is_silent(&samples(&sandbox, "--mute")));
}

#[test]
fn the_vdu_bytes_alone_give_the_picture() {
    let sandbox = Sandbox::new();
    let picture = sandbox
        .picture("capture --keys ' S<Return><Return><Return>C<Wait 30><F4>S<Tab>' --vdu all.vdu");
    assert!(picture == sandbox.picture("show all.vdu"));
}

#[test]
fn outputs_that_cannot_be_written_are_refused_before_any_is() {
    let sandbox = Sandbox::new();
    sandbox.refuses("capture --png a.png --text no/such/b.txt", "b.txt");
    sandbox.refuses("capture --png newdir/", "folder");
    sandbox.refuses("capture --png a --gif ./a", "two outputs");
    sandbox.refuses("capture --png - --text -", "two outputs");
    sandbox.refuses("capture --wav a.wav --keys '<Wait 3000000>'", "limit");
    sandbox.write("board", "110");
    sandbox.refuses("capture psol --board board --text board", "overwrite");
    assert_eq!(sandbox.files(), ["board"]);
}
