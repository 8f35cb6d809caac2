//! The shape of a recursion so far: the open calls, and how long each of their finished branches took.
//!
//! Past the first few steps a finished branch keeps only its size, so the memory that an outline takes
//! depends on the depth and not on the length.

/// Until this step, finished branches keep all that is in them.
pub const WHOLE_STEPS: u64 = 400;

/// Is told of each call as a stepper makes it and leaves it.
pub trait Watcher {
    fn enter(&mut self, candidate: usize, step: u64);
    /// `step` is the last that belongs to the call.
    fn leave(&mut self, step: u64);
    fn solution(&mut self);
}

/// Nobody is watching.
impl Watcher for () {
    fn enter(&mut self, _: usize, _: u64) {}

    fn leave(&mut self, _: u64) {}

    fn solution(&mut self) {}
}

/// One call in an outline.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Branch {
    /// The first call's children are at 1.
    pub depth: usize,
    /// Its place among its caller's candidates or statements.
    pub candidate: usize,
    pub first_step: u64,
    /// `None` while it is open.
    pub steps: Option<u64>,
    pub has_a_solution: bool,
}

#[derive(Clone, Default)]
pub struct Outline {
    /// In the order in which they were entered.
    pub branches: Vec<Branch>,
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

    /// For a stepper that keeps its own tree, and tells only how deep it has been.
    pub fn set_depths(&mut self, depths: (usize, usize)) {
        (self.shallowest, self.deepest) = depths;
    }

    /// Catches up with calls that have been entered since a step, without making another.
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
