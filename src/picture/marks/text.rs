//! Writing, in a font of 8 × 8 dots. Its edges are hard, so a pixel is either damaged or intact.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::canvas::{Canvas, EVERYWHERE, Place};

/// Rows from the top, each with its leftmost dot in the lowest bit.
type Glyph = [u8; DOTS];

const DOTS: usize = 8;
const DOTS_PER_LINE: usize = 10;
/// An empty box, for characters that the font lacks.
const MISSING: Glyph = [0x3F, 0x21, 0x21, 0x21, 0x21, 0x21, 0x3F, 0x00];

pub(super) fn write(
    canvas: &mut Canvas,
    text: &str,
    at: Place,
    size: f64,
    shade: Option<f64>,
    seed: u32,
) {
    let lines = wrapped(text, ((canvas.width() - at[0]) / size).max(1.0) as usize);
    let mut rng = Pcg32::seed_from_u64(seed.into());
    for (pixel, centre) in canvas.pixels(EVERYWHERE, 0.0) {
        // Every pixel draws its grey, so nothing reshuffles while the user types.
        let grey: u8 = rng.random();
        let [x, y] = [0, 1].map(|axis| (centre[axis] - at[axis]) / size * DOTS as f64);
        if x >= 0.0 && y >= 0.0 && is_inked(&lines, x as usize, y as usize) {
            canvas.paint(pixel, shade.unwrap_or(grey.into()), 1.0);
        }
    }
}

fn is_inked(lines: &[Vec<Glyph>], x: usize, y: usize) -> bool {
    let glyph = lines.get(y / DOTS_PER_LINE).and_then(|line| line.get(x / DOTS));
    let row = glyph.and_then(|glyph| glyph.get(y % DOTS_PER_LINE));
    row.is_some_and(|row| (row >> (x % DOTS)) & 1 == 1)
}

/// Breaks lines between words, or within one that is longer than a line.
fn wrapped(text: &str, columns: usize) -> Vec<Vec<Glyph>> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let letters: Vec<char> = paragraph.chars().collect();
        let mut rest = letters.as_slice();
        while rest.len() > columns {
            let space = rest[..=columns].iter().rposition(|&letter| letter == ' ');
            let (end, next) = space.map_or((columns, columns), |space| (space, space + 1));
            lines.push(rest[..end].iter().map(glyph).collect());
            rest = &rest[next..];
        }
        lines.push(rest.iter().map(glyph).collect());
    }
    lines
}

fn glyph(letter: &char) -> Glyph {
    in_font(*letter).unwrap_or(MISSING)
}

fn in_font(letter: char) -> Option<Glyph> {
    let fonts: [&dyn UnicodeFonts; 4] = [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &HIRAGANA_FONTS];
    fonts.iter().find_map(|font| font.get(letter))
}

/// The characters that would be drawn as boxes.
#[cfg(target_arch = "wasm32")]
pub fn unwritable(text: &str) -> String {
    text.chars().filter(|letter| in_font(*letter).is_none()).collect()
}
