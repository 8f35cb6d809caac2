//! Drives the real window. These need Xvfb and xdotool: `cargo test -- --ignored`.

use super::desktop::{Desktop, finish, wait_until};
#[cfg(feature = "sound")]
use std::{fs, process::Command, thread::sleep, time::Duration};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_quick_tap_is_lost_on_any_layout_and_no_device_costs_one_line() {
    for layout in ["gb", "fr"] {
        let desktop = Desktop::new("");
        desktop.tool("setxkbmap", layout).unwrap();
        let (child, _) = desktop.start("");
        desktop.xdotool(
            "key --delay 2 space Escape k 4 Return 3 Return 1 Return 9 BackSpace 1 Return ctrl+r",
        );
        desktop.xdotool(&format!(
            "key --delay 2 {} f a q w z 7 Return e q",
            "s ".repeat(11)
        ));
        assert!(desktop.saved("aqwz7").contains("12. 4,3"));
        assert_eq!(
            finish(child).lines().count(),
            usize::from(cfg!(feature = "sound"))
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_won_by_mouse_alone_in_a_resized_window() {
    let desktop = Desktop::new("");
    let (child, window) = desktop.start("run queens --size 4 --play --mute");
    desktop.xdotool(&format!(
        "windowmove {window} 0 0 windowsize {window} 1300 900 sleep 0.5"
    ));
    // Four queens, then the buttons for F, Return and E. The picture is 1125 by 900, and centred.
    for (x, y) in [
        (90, 45),
        (185, 90),
        (40, 140),
        (135, 185),
        (180, 252),
        (100, 252),
        (290, 252),
    ] {
        let (x, y) = (87 + x * 900 / 256, y * 900 / 256);
        desktop.xdotool(&format!("mousemove {x} {y} click 1 sleep 0.25"));
    }
    let saved = desktop.saved("queens.txt");
    assert!(saved.contains("1. 2,1\n2. 4,2\n3. 1,3\n4. 3,4"));
    assert_eq!(finish(child), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
#[cfg(feature = "sound")]
fn the_bell_reaches_alsa_and_again_after_the_device_is_lost() {
    let desktop = Desktop::new(
        r#"pcm.!default { type file; slave.pcm { type null }; file "speaker"; format raw }"#,
    );
    let fifo = desktop.sandbox.path("speaker");
    let made = Command::new("mkfifo").arg(&fifo).status().unwrap();
    assert!(made.success());
    let (mut child, _) = desktop.start(&format!(
        "run queens --keys '{}'",
        "x<Return><Wait 20>".repeat(60)
    ));
    // Closing the pipe after each time of listening is what loses the device.
    for _ in 0..2 {
        let fifo = fifo.clone();
        let listener = std::thread::spawn(move || listen(&fifo));
        wait_until("two seconds of sound", || listener.is_finished());
        let samples = listener.join().unwrap();
        let rises: Vec<usize> = (1..samples.len())
            .filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0)
            .collect();
        let bell_cycles = rises
            .windows(2)
            .filter(|pair| (84..=93).contains(&(pair[1] - pair[0])))
            .count();
        assert!(
            bell_cycles > 100 && samples.iter().all(|sample| sample.abs() < 1.0),
            "{bell_cycles} cycles of 523 Hz"
        );
        sleep(Duration::from_millis(500));
    }
    assert!(child.try_wait().unwrap().is_none());
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// Reads two seconds of the left channel, from 48 kHz stereo in 32-bit floats. ALSA's file plugin does not
/// pace its writer, so this reads at about real speed.
#[cfg(feature = "sound")]
fn listen(fifo: &std::path::Path) -> Vec<f32> {
    let (mut speaker, mut bytes) = (fs::File::open(fifo).unwrap(), vec![0; 2 * 48_000 * 8]);
    for hundredth in bytes.chunks_mut(480 * 8) {
        std::io::Read::read_exact(&mut speaker, hundredth).unwrap();
        sleep(Duration::from_millis(10));
    }
    bytes
        .as_chunks::<4>()
        .0
        .iter()
        .step_by(2)
        .map(|&sample| f32::from_le_bytes(sample))
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_steps_again_but_saves_once_and_a_shortcut_does_nothing() {
    let desktop = Desktop::new("");
    let (child, _) = desktop.start("run hanoi --discs 3 --mute");
    desktop.xdotool(
        "key super+r alt+r ctrl+r keydown F12 sleep 1.2 keyup F12 keydown s sleep 2 keyup s",
    );
    desktop.xdotool("keydown f sleep 1.2 keyup f key Return e");
    assert!(desktop.saved("hanoi.txt").contains("7. X to Z"));
    assert_eq!(finish(child), "");
    assert_eq!(
        desktop.sandbox.files(),
        ["alsa.conf", "hanoi.txt", "screenshot-001.png"]
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_russian_keyboard_gives_commands_by_place_and_names_in_russian() {
    let desktop = Desktop::new("");
    desktop.tool("setxkbmap", "ru").unwrap();
    let (child, _) = desktop.start("run hanoi --discs 2 --mute");
    // By key code: S, the keypad's Right twice, F, S, Return and E.
    desktop.xdotool("key 39 85 85 41 39 36 26");
    assert!(desktop.saved("ы").contains("3. Y to Z"));
    assert_eq!(finish(child), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_has_a_class_fills_the_screen_and_keeps_work_when_the_display_is_lost() {
    let mut desktop = Desktop::new("");
    let (mut child, window) = desktop.start("run hanoi --discs 3 --play --fullscreen --mute");
    assert_eq!(
        desktop.tool("xdotool", "search --class Beebtrack"),
        Some(window.clone())
    );
    let has_size = |size| {
        desktop
            .tool("xdotool", &format!("getwindowgeometry {window}"))
            .unwrap()
            .contains(size)
    };
    wait_until("full screen", || has_size("1400x1100"));
    desktop.xdotool("key F11");
    wait_until("the window", || has_size("1008x816"));
    desktop.xdotool("key x y sleep 0.2");
    desktop.stop();
    wait_until("the end", || child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && errors.contains("display"));
    assert!(errors.contains("hanoi-game-001.txt"), "{errors}");
    assert!(desktop.saved("hanoi-game-001.txt").contains("X to Y"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn basic_takes_capitals_control_codes_and_held_keys() {
    let desktop = Desktop::new("");
    let (child, _) = desktop.start("run basic --mute --speed max");
    let type_line = |line: &str| {
        desktop.xdotool(&format!("type --delay 2 {line}"));
        desktop.xdotool("key Return");
    };
    type_line("*sp.out");
    desktop.xdotool("key x ctrl+u");
    type_line("repeat:until(inkey-1):p.6*7:*spool");
    desktop.xdotool("keydown shift sleep 2 keyup shift");
    let spooled = desktop.saved("disc/OUT");
    assert!(spooled.contains("P.6*7:*SPOOL\n\r        42"));
    type_line("*teletext");
    desktop.xdotool("key q");
    finish(child);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_suits_its_screen_and_a_gallery_fills_it_whatever_is_pressed() {
    // The screen is 1400 by 1100.
    for (arguments, keys, size) in [
        ("run --mute", "space", "1008x816"),
        ("run --mute --scale 1", "space", "336x272"),
        ("run --mute --gallery", "space q F11 F12", "1400x1100"),
    ] {
        let desktop = Desktop::new("");
        let (mut child, window) = desktop.start(arguments);
        desktop.xdotool(&format!("key --delay 50 {keys} sleep 0.5"));
        let geometry = desktop.tool("xdotool", &format!("getwindowgeometry {window}"));
        assert!(geometry.unwrap().ends_with(size), "{arguments}");
        assert_eq!(desktop.sandbox.files(), ["alsa.conf"]);
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}
