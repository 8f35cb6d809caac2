//! The bit-mask search, arranged so that many boards take each step together, with no branches.
//!
//! Each row has a pile of part-filled boards. A sweep goes through the top of one pile, puts a queen
//! on each board's lowest untried square, keeps the boards that have more squares to try, and adds
//! the new boards that have somewhere to go to the next pile. The order does not affect the count.
//! Where a sweep reads never depends on what it has kept, so the processor can overlap its steps.

/// How many boards a sweep takes. A pile that can still grow is not swept until it has this many.
const SWEEP: usize = 256;
/// A pile has room for one sweep's output on top of its waiting boards, and for one whole vector beyond that.
const CAPACITY: usize = 2 * SWEEP + 16;

#[derive(Clone, Copy)]
pub struct Row {
    /// The squares that the border leaves unattacked.
    pub open: u32,
    /// How many rows below the previous free row this one is.
    pub gap: u32,
}

/// The rows that still need a queen.
pub struct Interior(pub Vec<Row>);

/// A board is four masks: the columns taken, the two sets of diagonals, and the squares to try.
pub type Masks = [[u32; CAPACITY]; 4];

/// Appends boards to a pile. `boards` is the index at which the next one is written.
pub struct PileWriter<'a> {
    pub masks: &'a mut Masks,
    pub boards: usize,
}

/// One way to step some boards together. Every kernel must leave the same boards as `Portable`.
pub trait Kernel: Copy {
    const LANES: usize;

    /// Steps the `LANES` boards of a pile from `first` on, whose children are to go on in `row`.
    fn step(self, first: usize, pile: &mut PileWriter, next: &mut PileWriter, row: Row);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    const LANES: usize = 1;

    #[inline(always)]
    fn step(self, board: usize, pile: &mut PileWriter, next: &mut PileWriter, row: Row) {
        let [columns, left, right, untried] = pile.masks.each_ref().map(|masks| masks[board]);
        // The queen goes on the lowest set bit.
        let queen = untried & untried.wrapping_neg();
        pile.push([columns, left, right, untried ^ queen]);
        let columns = columns | queen;
        let left = (left | queen) << row.gap;
        let right = (right | queen) >> row.gap;
        next.push([columns, left, right, row.open & !(columns | left | right)]);
    }
}

impl PileWriter<'_> {
    /// Keeps the board if it has a square to try. It is written either way, which saves a branch.
    #[inline(always)]
    fn push(&mut self, board: [u32; 4]) {
        for (masks, mask) in self.masks.iter_mut().zip(board) {
            masks[self.boards] = mask;
        }
        self.boards += usize::from(board[3] != 0);
    }
}

#[derive(Clone)]
struct Pile {
    masks: Masks,
    boards: usize,
}

impl Pile {
    #[inline(always)]
    fn sweep<K: Kernel>(&mut self, next: &mut Self, kernel: K, row: Row) {
        let (mut first, end) = (self.boards.saturating_sub(SWEEP), self.boards);
        let mut kept = PileWriter {
            masks: &mut self.masks,
            boards: first,
        };
        let mut children = PileWriter {
            masks: &mut next.masks,
            boards: next.boards,
        };
        while first + K::LANES <= end {
            kernel.step(first, &mut kept, &mut children, row);
            first += K::LANES;
        }
        for board in first..end {
            Portable.step(board, &mut kept, &mut children, row);
        }
        self.boards = kept.boards;
        next.boards = children.boards;
    }
}

impl Interior {
    /// Inlined so that it is compiled with the instructions of the kernel's caller.
    #[inline(always)]
    pub fn count<K: Kernel>(&self, kernel: K) -> u64 {
        let rows = &self.0;
        let Some(last) = rows.len().checked_sub(1) else {
            return 1;
        };
        let empty = Pile {
            masks: [[0; CAPACITY]; 4],
            boards: 0,
        };
        let mut piles = vec![empty; rows.len()];
        let mut first = PileWriter {
            masks: &mut piles[0].masks,
            boards: 0,
        };
        first.push([0, 0, 0, rows[0].open]);
        piles[0].boards = first.boards;
        // Nothing more will come to the `top` pile, so it alone is emptied completely.
        let mut top = 0;
        let mut depth = 0;
        let mut count = 0;
        while top <= last {
            if depth == last {
                // One column is left, so each board here has exactly one way to finish.
                count += std::mem::take(&mut piles[last].boards) as u64;
            } else if let [pile, next] = &mut piles[depth..depth + 2] {
                let worth_sweeping = if depth == top { 1 } else { SWEEP };
                while pile.boards >= worth_sweeping && next.boards < SWEEP {
                    pile.sweep(next, kernel, rows[depth + 1]);
                }
                if next.boards >= SWEEP {
                    // The next pile must be worked down before it can take more.
                    depth += 1;
                    continue;
                }
            }
            // This pile has done all that it can for now, so go back for more.
            if depth == top {
                top += 1;
                depth = top;
            } else {
                depth -= 1;
            }
        }
        count
    }
}
