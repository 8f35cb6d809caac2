//! The printer: a text file and a picture in the output folder, and a real command if there is one.

use super::output_folder::OutputFolder;
use crate::desktop::interrupt;
use crate::machine::render::paper;
use anyhow::{Context, Result, bail, ensure};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_ERROR_LINE: u64 = 120;

/// A program and its arguments. No shell is involved, and the text goes only to its standard input.
#[derive(Clone)]
pub struct PrinterCommand(Vec<String>);

impl std::str::FromStr for PrinterCommand {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = shell_words::split(text)?;
        ensure!(!words.is_empty(), "it is empty; give a command such as lp");
        Ok(Self(words))
    }
}

/// Prints to the folder and to any command, even if one of them fails. Both `Ok` and `Err` hold a message.
pub fn print(
    text: &[u8],
    folder: &OutputFolder,
    command: Option<&PrinterCommand>,
) -> Result<String, String> {
    let picture = paper::print(&String::from_utf8_lossy(text)).to_png();
    let saved = picture
        .and_then(|picture| folder.save_numbered("printout", &[("txt", text), ("png", &picture)]));
    let saved = saved.map(|paths| format!("Printed to {} and .png.", paths[0].display()));
    let mut outcomes = vec![saved.context("Not printed")];
    if let Some(command) = command {
        let program = &command.0[0];
        let sent = command
            .send(text)
            .with_context(|| format!("The printer {program} failed"));
        outcomes.push(sent.map(|()| format!("Sent to {program}.")));
    }
    let failed = outcomes.iter().any(Result::is_err);
    let describe = |outcome: Result<String>| outcome.unwrap_or_else(|error| format!("{error:#}."));
    let message = Vec::from_iter(outcomes.into_iter().map(describe)).join(" ");
    if failed { Err(message) } else { Ok(message) }
}

impl PrinterCommand {
    fn send(&self, text: &[u8]) -> Result<()> {
        let mut child = Command::new(&self.0[0])
            .args(&self.0[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stderr.take());
        let (mut input, errors) = pipes.context("it has no pipes")?;
        // Each pipe has its own thread, since a command that hangs would block it.
        let text = text.to_vec();
        thread::spawn(move || input.write_all(&text));
        let (sender, error_line) = mpsc::channel();
        thread::spawn(move || {
            let (mut errors, mut line) = (BufReader::new(errors), String::new());
            _ = errors
                .by_ref()
                .take(LONGEST_ERROR_LINE)
                .read_line(&mut line);
            _ = sender.send(line);
            std::io::copy(&mut errors, &mut std::io::sink())
        });
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline && interrupt::check().is_ok() {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => {
                    let line = error_line.recv_timeout(Duration::from_millis(200));
                    let line = line.unwrap_or_default();
                    bail!("{}", format!("{status} {line}").trim());
                }
                None => thread::sleep(Duration::from_millis(5)),
            }
        }
        child.kill()?;
        child.wait()?;
        interrupt::check()?;
        bail!("it was stopped after {} seconds", TIMEOUT.as_secs())
    }
}
