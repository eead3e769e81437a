//! Mending lone wrong pixels. Each spoils the signs of all its neighbours, so scattered noise would
//! leave the check no clear window, even where a method sees through it.

use crate::classify::gradients::signs::{STEEP, rows_around, with_edges};
use crate::linalg::vector::max_abs;
use crate::picture::Picture;

/// With more than this share of the pixels mended, wrong ones often touch, and shield one another.
const DENSE: f32 = 0.2;

pub fn despeckled(picture: &Picture) -> Picture {
    let once = switching_median(picture);
    let mended = once.data().iter().zip(picture.data()).filter(|(new, old)| new != old).count();
    if mended as f32 > DENSE * once.data().len() as f32 { switching_median(&once) } else { once }
}

/// A pixel far from the median of its 3 × 3 neighbourhood takes that value.
fn switching_median(picture: &Picture) -> Picture {
    let far = STEEP * max_abs(picture.data());
    let mut pixels = Vec::with_capacity(picture.data().len());
    for y in 0..picture.height() {
        let [above, here, below] = rows_around(picture, y).map(with_edges);
        let columns = above.iter().zip(&here).zip(&below);
        let columns = Vec::from_iter(columns.map(|((a, b), c)| sorted([*a, *b, *c])));
        pixels.extend(columns.windows(3).zip(&here[1..]).map(|(three, own)| {
            let rank = |at: usize| sorted([three[0][at], three[1][at], three[2][at]])[2 - at];
            let median = sorted([rank(0), rank(1), rank(2)])[1];
            if (own - median).abs() > far { median } else { *own }
        }));
    }
    Picture::computed(picture.width(), picture.height(), pixels)
}

fn sorted([a, b, c]: [f32; 3]) -> [f32; 3] {
    let pair = |a: f32, b: f32| if a < b { (a, b) } else { (b, a) };
    let (low, high) = pair(a, b);
    let (middle, most) = pair(high, c);
    let (least, middle) = pair(low, middle);
    [least, middle, most]
}
