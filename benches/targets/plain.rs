//! Textbook recursive programs to measure against. They share nothing with the product.

/// Counts queens with three bit masks, trying half of the first row since the rest are mirror images. The
/// size must be even. Other times are given as shares of this one's, "the yardstick".
pub fn queens(size: u32) -> u64 {
    fn place(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let (mut free, mut count) = (all & !(columns | left | right), 0);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            count += place(
                all,
                columns | queen,
                (left | queen) << 1,
                (right | queen) >> 1,
            );
        }
        count
    }
    (0..size / 2)
        .map(|x| 2 * place((1 << size) - 1, 1 << x, 2 << x, 1 << x >> 1))
        .sum()
}

/// The moves made to tour 8x8 from the top right.
pub fn knight() -> u64 {
    const LEAPS: [(i32, i32); 8] = [
        (-1, 2),
        (-2, 1),
        (-2, -1),
        (-1, -2),
        (1, -2),
        (2, -1),
        (2, 1),
        (1, 2),
    ];
    fn extend(visited: &mut [[bool; 8]; 8], (x, y): (i32, i32), left: u32, made: &mut u64) -> bool {
        for (x, y) in LEAPS.map(|(dx, dy)| (x + dx, y + dy)) {
            if (0..8).contains(&x) && (0..8).contains(&y) && !visited[x as usize][y as usize] {
                visited[x as usize][y as usize] = true;
                *made += 1;
                if left == 1 || extend(visited, (x, y), left - 1, made) {
                    return true;
                }
                visited[x as usize][y as usize] = false;
            }
        }
        false
    }
    let (mut visited, mut made) = ([[false; 8]; 8], 0);
    visited[7][0] = true;
    extend(&mut visited, (7, 0), 63, &mut made);
    made
}

/// The jumps made to solve the central game, from a list of the board's 76 jumps.
pub fn solitaire() -> u64 {
    fn play(jumps: &[(u64, u64)], pegs: u64, made: &mut u64) -> bool {
        pegs == CENTRE
            || jumps.iter().any(|&(needed, changed)| {
                pegs & changed == needed && {
                    *made += 1;
                    play(jumps, pegs ^ changed, made)
                }
            })
    }
    const CENTRE: u64 = 1 << 24;
    let hole = |x: i32, y: i32| {
        let on_board = (0..7).contains(&x)
            && (0..7).contains(&y)
            && ((2..5).contains(&x) || (2..5).contains(&y));
        on_board.then(|| 1u64 << (7 * x + y))
    };
    let places = || (0..49).map(|place| (place / 7, place % 7));
    let jump = |(x, y), (dx, dy)| {
        let needed = hole(x, y)? | hole(x + dx, y + dy)?;
        Some((needed, needed | hole(x + 2 * dx, y + 2 * dy)?))
    };
    let jumps: Vec<_> = places()
        .flat_map(|from| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| jump(from, way)))
        .flatten()
        .collect();
    let mut made = 0;
    let full: u64 = places().filter_map(|(x, y)| hole(x, y)).sum();
    play(&jumps, full ^ CENTRE, &mut made);
    made
}
