//! Counting the signs in which a cell of the probe differs from sixteen photos at once.

use std::array::from_fn;

use wide::u8x16;

use super::signs::{Cell, SHIFTS};

/// Photos in a bundle.
pub const LANES: usize = 16;

/// One cell of sixteen photos: a lane holds a photo, and vector `i` holds byte `i` of its word. So
/// counts add up lane by lane, and never across a vector.
pub type Bundle = [u8x16; 8];

/// Fills in each bundle's counts at each shift.
///
/// A pixel's four signs pick its count from a table of sixteen, in one instruction for all lanes.
/// A count needs only half a byte, so a table serves two shifts.
#[cfg(target_arch = "wasm32")]
#[inline(never)]
pub fn count_unlike(photos: &[Bundle], probe: &[Cell; SHIFTS], counts: &mut [[u8x16; SHIFTS]]) {
    use core::arch::wasm32::{u8x16_swizzle, u16x8_shl, u16x8_shr};

    /// By the probe's live signs and its positive ones, and then by the photo's.
    static UNLIKE: [[u8; 16]; 256] = {
        let (mut tables, mut at) = ([[0; 16]; 256], 0);
        while at < 256 * 16 {
            tables[at / 16][at % 16] = ((at >> 8) & ((at >> 4) ^ at)).count_ones() as u8;
            at += 1;
        }
        tables
    };
    let table = |cell: Cell, pixel: usize| {
        let [live, positive] = [cell.live, cell.positive].map(|signs| signs >> (4 * pixel) & 15);
        u8x16::from(UNLIKE[(live << 4 | positive) as usize])
    };
    let mut tables = [[u8x16::ZERO; 16]; SHIFTS.div_ceil(2)];
    for (tables, pair) in tables.iter_mut().zip(probe.chunks(2)) {
        for (pixel, both) in tables.iter_mut().enumerate() {
            let second = u16x8_shl(table(pair[pair.len() - 1], pixel).into(), 4);
            *both = table(pair[0], pixel) | u8x16::from(second);
        }
    }

    let low = |bytes: u8x16| bytes & u8x16::splat(15);
    let high = |bytes: u8x16| low(u16x8_shr(bytes.into(), 4).into());
    for (bundle, counts) in photos.iter().zip(counts) {
        let halves: [_; 8] = from_fn(|byte| [low(bundle[byte]), high(bundle[byte])]);
        let pixels = halves.as_flattened();
        for (tables, pair) in tables.iter().zip(counts.chunks_mut(2)) {
            let one = |at: usize| u8x16::from(u8x16_swizzle(tables[at].into(), pixels[at].into()));
            let (mut both, mut second) = (one(15), high(one(15)));
            // Three counts of up to four still fit in half a byte.
            for at in [0, 3, 6, 9, 12] {
                let three = one(at) + one(at + 1) + one(at + 2);
                (both, second) = (both + three, second + high(three));
            }
            pair[pair.len() - 1] = second;
            pair[0] = both - u8x16::from(u16x8_shl(low(second).into(), 4));
        }
    }
}

/// Fills in each bundle's counts at each shift.
#[cfg(not(target_arch = "wasm32"))]
pub fn count_unlike(photos: &[Bundle], probe: &[Cell; SHIFTS], counts: &mut [[u8x16; SHIFTS]]) {
    let spread = |word: u64| word.to_le_bytes().map(u8x16::splat);
    let probe = probe.map(|cell| [cell.positive, cell.live].map(spread));
    for (bundle, counts) in photos.iter().zip(counts) {
        for ([positive, live], count) in probe.iter().zip(counts) {
            *count = count_ones(from_fn(|byte| (bundle[byte] ^ positive[byte]) & live[byte]));
        }
    }
}

/// Baseline x86-64 has no popcount and no table look-up. Carry-save adders leave three vectors to
/// count, not eight.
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
