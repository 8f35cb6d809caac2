//! However a run is brought to a step, it is in the same state there.

use super::support::{cases, start};
use crate::engine::{Status, StepSize};
use crate::ui::time::RunIndex;
use crate::ui::traits::Run;
use fastrand::Rng;

fn state(run: &dyn Run) -> impl PartialEq + std::fmt::Debug + use<> {
    let place = (run.status(), run.step_number(), run.depth());
    let panels = (run.moves(5), run.stack(), run.listing());
    (
        place,
        run.last_event(),
        panels,
        run.counters(),
        run.remark(),
    )
}

#[test]
fn going_back_retraces_every_step() {
    for (spec, options) in cases() {
        for step_size in [StepSize::Moves, StepSize::Lines] {
            let (mut run, mut past) = (start(spec, &options), Vec::new());
            while let before = state(&*run)
                && past.len() < 300
                && run.forward(step_size)
            {
                past.push(before);
            }
            while let Some(expected) = past.pop() {
                assert!(run.back(step_size));
                assert_eq!(state(&*run), expected, "{}", spec.name);
            }
            assert!(!run.back(step_size));
        }
    }
}

#[test]
fn a_batch_equals_single_steps() {
    for (spec, options) in cases() {
        let (mut batch, mut single) = (start(spec, &options), start(spec, &options));
        let steps = batch.run(5000);
        assert!(
            (0..steps).all(|_| single.forward(StepSize::Moves))
                && (steps == 5000 || batch.status() != Status::Running)
        );
        assert_eq!(state(&*batch), state(&*single), "{}", spec.name);
    }
}

#[test]
fn a_seek_from_anywhere_equals_single_steps_from_the_start() {
    let mut random = Rng::with_seed(2);
    for (spec, options) in cases() {
        let mut walker = start(spec, &options);
        let mut seeker = walker.clone();
        let mut states = vec![state(&*walker)];
        while states.len() < 200 && walker.forward(StepSize::Moves) {
            assert_eq!(walker.step_number(), states.len() as u64);
            assert_eq!(walker.depth(), walker.stack().1.len());
            states.push(state(&*walker));
        }
        for _ in 0..30 {
            let step = random.usize(..states.len());
            seeker.forward(StepSize::Lines);
            seeker.seek(step as u64);
            assert_eq!(state(&*seeker), states[step], "{} at {step}", spec.name);
        }
    }
}

/// The sizes that the tree shows are checked against the depths that single steps go through.
#[test]
fn each_folded_branch_has_the_steps_that_it_swallowed() {
    for (spec, options) in cases().into_iter().filter(|(spec, _)| spec.backtracks) {
        let mut run = start(spec, &options);
        let mut index = RunIndex::new(&*run);
        let mut depths = vec![0];
        while depths.len() < 20_000 && run.forward(StepSize::Moves) {
            depths.push(run.depth() - 1);
        }
        index.cover(run.step_number());
        let branches = index.outline(&*run).branches;
        assert!(branches.len() < 2000, "{}", spec.name);
        let open = branches.iter().filter(|branch| branch.steps.is_none());
        assert_eq!(open.count(), run.depth() - 1);
        for branch in branches {
            let from = &depths[branch.first_step as usize..];
            let end = from.iter().position(|&depth| depth < branch.depth);
            let found = (from[0], end.map(|last| last as u64 + 1));
            assert_eq!(found, (branch.depth, branch.steps), "{}", spec.name);
        }
    }
}
