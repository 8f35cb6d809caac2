//! Points and rectangles, in pixels from the top left of the screen.

pub type Point = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub fn of_cells(column: usize, row: usize, columns: usize, rows: usize) -> Self {
        let [x, y, width, height] = [column, row, columns, rows].map(|cells| 8 * cells as i32);
        Self::new(x, y, width, height)
    }

    /// The first x outside the rectangle. `bottom` is exclusive too.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn with_height(self, height: i32) -> Self {
        Self { height, ..self }
    }

    /// Moves the left and right sides in by `dx`, and the top and bottom by `dy`.
    pub fn inset(self, dx: i32, dy: i32) -> Self {
        let (width, height) = (self.width - 2 * dx, self.height - 2 * dy);
        Self::new(self.x + dx, self.y + dy, width, height)
    }

    pub fn grown(self, by: i32) -> Self {
        self.inset(-by, -by)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }

    /// The columns and rows of text that lie wholly inside.
    pub fn cells(self) -> (std::ops::Range<usize>, std::ops::Range<usize>) {
        let inside = |from: i32, to: i32| (from as usize).div_ceil(8)..to as usize / 8;
        (inside(self.x, self.right()), inside(self.y, self.bottom()))
    }
}
