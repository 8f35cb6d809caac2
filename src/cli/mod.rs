//! The command line, with a file for each command. It learns of the puzzles only from the registry.

mod capture;
mod check;
mod count;
mod disc;
mod exec;
mod files;
mod help;
mod machine_options;
pub mod outcome;
mod progress;

mod run;
mod show;
mod solve;
mod trace;

use crate::desktop::interrupt::{self, Interrupted};
use crate::desktop::warning::{printable, warn};
use crate::programs::puzzles::registry::PROGRAMS;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use outcome::{ExitStatus, print};
use std::io::{self, Write};
use std::process::ExitCode;

const STATUSES: &str = "\
Exit status: 0 done; 1 no solution, or a wrong one; 2 bad usage, bad input, no display,
or a failed read or write; 3 stopped at a limit without an answer.";

fn overview() -> String {
    let own = ["# opens the window at the front page", "run demo"];
    let examples = own.iter().chain(PROGRAMS[0].kind.examples).copied();
    format!("{}\n\n{STATUSES}", help::example_list(examples))
}

#[derive(Parser)]
#[command(name = "beebtrack", bin_name = "beebtrack", version, about, after_help = overview())]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window, at the front page or in a program
    Run(run::Arguments),
    /// Run with no window or sound device, and save pictures, text or sound
    Capture(capture::Arguments),
    /// Show a VDU stream (.vdu), a MODE 7 dump (.m7) or a teletext page (.tti)
    Show(show::Arguments),
    /// Print a solution
    Solve(solve::Arguments),
    /// Print the number of solutions
    Count(count::Arguments),
    /// Check a solution, and name the first wrong move
    Check(check::Arguments),
    /// Run a listing with no screen, and print its text
    Exec(exec::Arguments),
    /// Print each step up to the first solution, or a listing's calls, as a table, CSV or a Graphviz tree
    Trace(trace::Arguments),
    /// Write the article's disc as a DFS image, for an emulator or a real BBC Micro
    Disc(disc::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os());
    let parsed = Cli::try_parse_from(&arguments).or_else(|refusal| {
        Cli::try_parse_from(files::opened::as_options(&arguments, &refusal).ok_or(refusal)?)
    });
    let cli = match parsed {
        Ok(cli) => cli,
        // The message may quote an argument, such as a file's name.
        Err(error) if error.use_stderr() => {
            _ = write!(io::stderr(), "{}", printable(&error.to_string()));
            return ExitCode::from(ExitStatus::Failed as u8);
        }
        Err(help) => help.exit(),
    };
    match cli.execute(&mut io::stdout()) {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) => {
            warn(format!("{error:#}"));
            ExitCode::from(if error.is::<Interrupted>() {
                interrupt::STATUS
            } else {
                ExitStatus::Failed as u8
            })
        }
    }
}

impl Cli {
    pub fn execute(self, out: &mut dyn Write) -> Result<ExitStatus> {
        match self.command {
            None => run::Arguments::default().run(),
            Some(Command::Run(arguments)) => arguments.run(),
            Some(Command::Capture(arguments)) => arguments.run(),
            Some(Command::Show(arguments)) => arguments.run(),
            Some(Command::Solve(arguments)) => arguments.run(out),
            Some(Command::Count(arguments)) => arguments.run(out),
            Some(Command::Check(arguments)) => arguments.run(out),
            Some(Command::Exec(arguments)) => arguments.run(out),
            Some(Command::Trace(arguments)) => arguments.run(out),
            Some(Command::Disc(arguments)) => arguments.run(),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "beebtrack", &mut script);
                print(out, |out| out.write_all(&script))?;
                Ok(ExitStatus::Done)
            }
        }
    }
}
