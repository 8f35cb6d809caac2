//! RND's shift register of 33 bits.

#[derive(Clone)]
pub struct Random(pub u64);

impl Default for Random {
    fn default() -> Self {
        Self::with_seed(i32::from_le_bytes(*b"ARW\0"))
    }
}

impl Random {
    pub fn with_seed(seed: i32) -> Self {
        Self(u64::from(seed as u32))
    }

    pub fn next_integer(&mut self) -> i32 {
        for _ in 0..32 {
            self.0 = self.0 << 1 | (self.0 >> 19 ^ self.0 >> 32) & 1;
        }
        self.0 as i32
    }

    /// A fraction from 0 to below 1, made from the integer that was last generated.
    pub fn fraction(&self) -> f64 {
        let mut mixed = 0x80;
        let bytes = (self.0 as u32).to_le_bytes().map(|byte| {
            mixed ^= byte;
            mixed
        });
        libm::ldexp(f64::from(u32::from_le_bytes(bytes)), -32)
    }
}
