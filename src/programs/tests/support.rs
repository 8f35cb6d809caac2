//! The cases and the machines that the tests of whole programs share.

use crate::beeb::Vdu;
use crate::beeb::font::Font;
use crate::beeb::vdu::mode::Mode;
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::PuzzleArguments;
use crate::programs::prompt::Peripherals;
use crate::programs::puzzles::registry::PROGRAMS;
use crate::programs::shell::{Settings, Shell, Start};
use crate::puzzles::model::Options;
use crate::ui::traits::{ProgramSpec, Run};

/// Every program with every method, at its default, smallest and largest sizes.
pub fn cases() -> Vec<(&'static ProgramSpec, Options)> {
    let mut cases = Vec::new();
    for &spec in PROGRAMS {
        for extreme in [""].iter().chain(spec.extremes) {
            let words: Vec<_> = extreme.split_whitespace().collect();
            let mut options = PuzzleArguments::parse(&words)
                .unwrap()
                .resolve(spec.kind, |_, _| unreachable!())
                .unwrap();
            for method in spec.methods() {
                options.method = Some(method);
                cases.push((spec, options.clone()));
            }
        }
    }
    cases
}

pub fn start(spec: &ProgramSpec, options: &Options) -> Box<dyn Run> {
    (spec.start)(options, spec.method(options)).unwrap()
}

pub fn machine(start: Start, mode: Mode) -> Machine {
    machine_with(start, mode, Peripherals::default())
}

pub fn machine_with(start: Start, mode: Mode, peripherals: Peripherals) -> Machine {
    let settings = Settings {
        mode,
        speed: None,
        is_1988: false,
        play: false,
        is_gallery: false,
        start_time: jiff::civil::DateTime::default(),
    };
    Machine::new(
        Box::new(Shell::new(start, Default::default(), settings, peripherals, drop).unwrap()),
        Vdu::new(Font::default()),
    )
}

pub fn press(machine: &mut Machine, script: &str) {
    let mut script: Script = script.parse().unwrap();
    while machine.follow(&mut script).is_some() {
        machine.frame();
    }
}
