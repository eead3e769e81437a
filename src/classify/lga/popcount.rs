//! Counting the signs in which a cell of the probe differs from sixteen photos at once.

use wide::u8x16;

/// Photos in a bundle.
pub const LANES: usize = 16;

/// One cell of sixteen photos: a lane holds a photo, and vector `i` holds byte `i` of its word. So
/// counts add up lane by lane, and never across a vector.
pub type Bundle = [u8x16; 8];

/// The same word in every lane.
#[inline]
pub fn spread(word: u64) -> Bundle {
    word.to_le_bytes().map(u8x16::splat)
}

#[inline]
pub fn count_unlike(photos: &Bundle, positive: &Bundle, live: &Bundle) -> u8x16 {
    count_ones(std::array::from_fn(|byte| (photos[byte] ^ positive[byte]) & live[byte]))
}

#[cfg(target_arch = "wasm32")]
#[inline]
fn count_ones(bits: Bundle) -> u8x16 {
    let count = |bytes: u8x16| u8x16::from(core::arch::wasm32::u8x16_popcnt(bytes.into()));
    bits.into_iter().fold(u8x16::ZERO, |sum, bytes| sum + count(bytes))
}

/// Baseline x86-64 has no popcount. Carry-save adders leave three vectors to count, not eight.
#[cfg(not(target_arch = "wasm32"))]
#[inline]
fn count_ones([a, b, c, d, e, f, g, h]: Bundle) -> u8x16 {
    use bytemuck::cast;

    let add = |a: u8x16, b: u8x16, c: u8x16| (a ^ b ^ c, (a & b) | ((a ^ b) & c));
    let (ones, first) = add(a, b, c);
    let (ones, second) = add(ones, d, e);
    let (ones, third) = add(ones, f, g);
    let (twos, fours) = add(first, second, third);

    let field = |bytes: u8x16, from: u32, mask: u8| {
        cast::<_, u8x16>(cast::<_, wide::u16x8>(bytes) >> from) & u8x16::splat(mask)
    };
    let by_nibble = |bytes: u8x16| {
        let pairs = bytes - field(bytes, 1, 0x55);
        field(pairs, 0, 0x33) + field(pairs, 2, 0x33)
    };
    let by_byte = |nibbles: u8x16| field(nibbles, 0, 0x0f) + field(nibbles, 4, 0x0f);
    let fours = by_nibble(fours);
    let twos = by_byte(by_nibble(twos) + fours + fours);
    by_byte(by_nibble(ones) + by_nibble(h)) + twos + twos
}
