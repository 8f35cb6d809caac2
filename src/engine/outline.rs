//! The shape of a recursion so far: the open calls, and how long each of their finished branches took.
//!
//! Past the first few steps a finished branch keeps only its size, so the memory that an outline takes
//! depends on the depth and not on the length.

/// A branch that finishes by this step keeps all the branches inside it.
pub const WHOLE_STEPS: u64 = 400;

/// Is told of each call as a stepper makes it and leaves it.
pub trait Watcher {
    fn enter(&mut self, candidate: usize, step: u64);
    /// `step` is the last step that belongs to the call.
    fn leave(&mut self, step: u64);
    fn solution(&mut self);
}

/// The unit type ignores every call, for a run that needs no outline.
impl Watcher for () {
    fn enter(&mut self, _: usize, _: u64) {}

    fn leave(&mut self, _: u64) {}

    fn solution(&mut self) {}
}

/// One call in an outline.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Branch {
    /// How deep the call is. The calls that the first call makes are at depth 1.
    pub depth: usize,
    /// Its place among its caller's candidates or statements.
    pub candidate: usize,
    pub first_step: u64,
    /// How many steps the call took, or `None` while it is open.
    pub steps: Option<u64>,
    pub has_a_solution: bool,
}

#[derive(Clone, Default)]
pub struct Outline {
    /// The calls, in the order in which they were entered.
    pub branches: Vec<Branch>,
    /// The indices in `branches` of the open calls, outermost first.
    open: Vec<usize>,
    shallowest: usize,
    deepest: usize,
}

impl Outline {
    /// The least and the greatest depth since this was last called.
    pub fn take_depths(&mut self) -> (usize, usize) {
        let depths = (self.shallowest, self.deepest);
        self.shallowest = self.open.len();
        self.deepest = self.open.len();
        depths
    }

    /// Sets what `take_depths` will give, for a stepper that keeps a tree of its own instead of an outline.
    pub fn set_depths(&mut self, depths: (usize, usize)) {
        (self.shallowest, self.deepest) = depths;
    }

    /// Leaves and enters calls until the open ones are those of `path`. It is for finer steps taken since
    /// `step`, which can enter calls without counting as a step.
    pub fn follow(&mut self, path: &[usize], step: u64) {
        let is_shared =
            |&(&index, &candidate): &(&usize, &usize)| self.branches[index].candidate == candidate;
        let shared = self.open.iter().zip(path).take_while(is_shared).count();
        while self.open.len() > shared {
            self.leave(step);
        }
        for &candidate in &path[shared..] {
            self.enter(candidate, step + 1);
        }
    }
}

impl Watcher for Outline {
    #[inline]
    fn enter(&mut self, candidate: usize, first_step: u64) {
        self.open.push(self.branches.len());
        let depth = self.open.len();
        self.branches.push(Branch {
            depth,
            candidate,
            first_step,
            steps: None,
            has_a_solution: false,
        });
        self.deepest = self.deepest.max(depth);
    }

    #[inline]
    fn leave(&mut self, step: u64) {
        let Some(index) = self.open.pop() else { return };
        let branch = &mut self.branches[index];
        branch.steps = Some(step + 1 - branch.first_step);
        if step > WHOLE_STEPS {
            self.branches.truncate(index + 1);
        }
        self.shallowest = self.shallowest.min(self.open.len());
    }

    fn solution(&mut self) {
        for &index in &self.open {
            self.branches[index].has_a_solution = true;
        }
    }
}
