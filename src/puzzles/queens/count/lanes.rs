//! The bit-mask search, arranged so that many boards take each step together, with no branches.
//!
//! Each row has a pile of part-filled boards. A step takes a batch from one pile, puts a queen on
//! each board's lowest untried square, returns the boards that have more squares to try, and adds
//! the new boards that have somewhere to go to the next pile. The order does not affect the count.

/// A pile is worked on when it has this many boards, so that batches are nearly always full.
const ENOUGH: usize = 256;
/// Room for one more batch, which may be written whole before it is trimmed.
const CAPACITY: usize = ENOUGH + 32;

#[derive(Clone, Copy)]
pub struct Row {
    /// The squares that the border leaves unattacked.
    pub open: u32,
    /// How far below the previous free row it is.
    pub gap: u32,
}

/// The rows that still need a queen.
pub struct Interior(pub Vec<Row>);

/// A board is four masks: the columns taken, the two sets of diagonals, and the squares to try.
#[derive(Clone)]
pub struct Pile {
    pub masks: [[u32; CAPACITY]; 4],
    pub boards: usize,
}

pub trait Kernel: Copy {
    const LANES: usize;

    /// Steps the last `LANES` boards of a pile, whose children are to go on in `row`.
    fn step(self, pile: &mut Pile, next: &mut Pile, row: Row);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn step(self, pile: &mut Pile, next: &mut Pile, row: Row) {
        step_singly(Self::LANES, pile, next, row);
    }
}

#[inline(always)]
fn step_singly(boards: usize, pile: &mut Pile, next: &mut Pile, row: Row) {
    let (mut kept, mut added) = (pile.boards - boards, next.boards);
    for board in kept..pile.boards {
        let [columns, left, right, untried] = pile.masks.each_ref().map(|masks| masks[board]);
        let queen = untried & untried.wrapping_neg();
        kept += pile.write(kept, [columns, left, right, untried ^ queen]);
        let (columns, left, right) = (columns | queen, (left | queen) << row.gap, (right | queen) >> row.gap);
        added += next.write(added, [columns, left, right, row.open & !(columns | left | right)]);
    }
    (pile.boards, next.boards) = (kept, added);
}

impl Pile {
    /// Returns 1 if the board is worth keeping.
    #[inline(always)]
    fn write(&mut self, at: usize, board: [u32; 4]) -> usize {
        self.masks.iter_mut().zip(board).for_each(|(masks, mask)| masks[at] = mask);
        usize::from(board[3] != 0)
    }
}

impl Interior {
    /// Inlined so that it is compiled with the instructions of the kernel's caller.
    #[inline(always)]
    pub fn count<K: Kernel>(&self, kernel: K) -> u64 {
        let rows = &self.0;
        let Some(last) = rows.len().checked_sub(1) else { return 1 };
        let mut piles = vec![Pile { masks: [[0; CAPACITY]; 4], boards: 0 }; rows.len()];
        piles[0].boards = piles[0].write(0, [0, 0, 0, rows[0].open]);
        // Nothing more will come to the `top` pile, so it alone is emptied completely.
        let (mut top, mut depth, mut count) = (0, 0, 0);
        while top <= last {
            if depth == last {
                // One column is left, so each board here has exactly one way to finish.
                count += std::mem::take(&mut piles[last].boards) as u64;
            } else if let [pile, next] = &mut piles[depth..depth + 2] {
                while pile.boards >= K::LANES && next.boards < ENOUGH {
                    kernel.step(pile, next, rows[depth + 1]);
                }
                while depth == top && (1..K::LANES).contains(&pile.boards) && next.boards < ENOUGH {
                    step_singly(pile.boards, pile, next, rows[depth + 1]);
                }
                if next.boards >= ENOUGH {
                    depth += 1;
                    continue;
                }
            }
            if depth == top {
                top += 1;
            }
            depth = top.max(depth.saturating_sub(1));
        }
        count
    }
}
