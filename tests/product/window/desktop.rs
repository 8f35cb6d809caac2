//! Gives a test a display of its own, under Xvfb, on which to open the real window.

use crate::sandbox::{Sandbox, words};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

pub struct Desktop {
    pub sandbox: Sandbox,
    server: Child,
    display: String,
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let happened = (0..1500).any(|_| {
        sleep(Duration::from_millis(20));
        done()
    });
    assert!(happened, "gave up waiting for {what}");
}

impl Desktop {
    /// With an empty configuration, ALSA has no device.
    pub fn new(alsa_configuration: &str) -> Self {
        let arguments = words("-displayfd 1 -screen 0 1400x1100x24 -nolisten tcp -noreset");
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let output = BufReader::new(server.stdout.take().unwrap());
        let number = output.lines().next().unwrap().unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("alsa.conf", alsa_configuration);
        Self {
            sandbox,
            server,
            display: format!(":{number}"),
        }
    }

    pub fn tool(&self, program: &str, arguments: &str) -> Option<String> {
        let output = Command::new(program)
            .args(words(arguments))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8(output.stdout).unwrap().trim().into())
    }

    pub fn xdotool(&self, arguments: &str) {
        self.tool("xdotool", arguments).expect(arguments);
    }

    /// Returns the process and its window, with the pointer over it so that it gets the keys.
    /// As on Ubuntu, the environment names an input method that is not running.
    pub fn start(&self, arguments: &str) -> (Child, String) {
        let mut command = self.sandbox.command(arguments);
        command
            .env("XMODIFIERS", "@im=ibus")
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", self.sandbox.path("alsa.conf"));
        let (child, mut window) = (command.stderr(Stdio::piped()).spawn().unwrap(), None);
        wait_until("the window", || {
            window = self.tool("xdotool", "search --onlyvisible --name Beebtrack");
            window.is_some()
        });
        let window = window.unwrap();
        self.xdotool(&format!("mousemove --window {window} 5 5 sleep 0.3"));
        (child, window)
    }

    pub fn saved(&self, name: &str) -> String {
        wait_until(name, || self.sandbox.path(name).exists());
        fs::read_to_string(self.sandbox.path(name)).unwrap()
    }

    pub fn stop(&mut self) {
        _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Waits for the process to end with status 0, and returns what it wrote on standard error.
pub fn finish(mut child: Child) -> String {
    wait_until("the end", || child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}
