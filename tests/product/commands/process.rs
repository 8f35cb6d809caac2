//! How the process ends on a closed pipe, a signal or a lack of memory.

use crate::sandbox::Sandbox;
use std::io::Read;
use std::process::Stdio;

#[test]
fn a_closed_pipe_ends_long_output_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("solve hanoi --discs 40")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 1000]).unwrap();
    drop(pipe);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
mod limits {
    use std::process::{Command, Output};

    /// Runs a script in which `$0` is the command.
    fn in_a_shell(script: &str) -> Output {
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_beebtrack")];
        Command::new("sh").args(arguments).output().unwrap()
    }

    #[test]
    fn a_count_that_memory_cannot_hold_ends_with_a_message() {
        for (count, message) in [
            ("knight --board 7x7", "needs up to about 1.0 GB"),
            (
                "solitaire --vacancy 3,1 --finish 3,1 --threads 1",
                "not enough memory",
            ),
        ] {
            let output = in_a_shell(&format!("ulimit -v 300000; exec \"$0\" count {count}"));
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.code() == Some(2) && errors.contains(message),
                "{errors}"
            );
        }
    }

    #[test]
    fn a_hang_up_that_was_ignored_stays_ignored() {
        let count = "\"$0\" count queens --size 21 & sleep 1; kill -HUP $!; sleep 0.5; kill -0 $! && kill $!";
        let ignored = in_a_shell(&format!("trap '' HUP; {count}"));
        assert!(ignored.status.success());
        let killed = in_a_shell("\"$0\" count queens --size 21 & sleep 1; kill $!; wait $!");
        assert_eq!(killed.status.code(), Some(130));
    }
}
