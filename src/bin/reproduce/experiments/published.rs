//! Recognition rates as published, in per cent.

use crate::scores::Published;

const UNKNOWN: f64 = f64::NAN;

/// At 10 to 60%, read to about 0.3 off Figure 9 of the preprint of Yang et al.'s NMR paper.
pub const BLOCKS: &[Published] = &[
    ("lrc", &[100.0, 96.5, 82.2, 67.5, 45.1, 27.6]),
    ("crc", &[100.0, 97.8, 90.4, 74.0, 48.6, 31.4]),
    ("src", &[100.0, 100.0, 98.6, 90.4, 65.3, 37.7]),
    ("cesr", &[92.9, 89.9, 84.2, 75.7, 57.7, 40.2]),
    ("rsc", &[100.0, 100.0, 100.0, 97.0, 84.2, 60.1]),
    ("ssec", &[87.7, 87.7, 85.3, 82.5, 82.2, 76.2]),
    ("hq-a", &[99.7, 99.2, 95.1, 87.7, 71.6, 49.5]),
    ("hq-m", &[100.0, 100.0, 99.5, 94.0, 83.3, 59.8]),
    ("nmr", &[100.0, 100.0, 99.5, 97.8, 95.9, 82.8]),
];

/// From subset 1 to subsets 4 and 5, in the same preprint.
pub const LIGHTING: &[Published] = &[
    ("lrc", &[87.6, 42.2]),
    ("crc", &[88.0, 35.7]),
    ("src", &[78.4, 28.8]),
    ("cesr", &[36.8, 22.2]),
    ("rsc", &[80.3, 36.7]),
    ("ssec", &[20.6, 12.5]),
    ("hq-a", &[67.9, 31.3]),
    ("hq-m", &[75.8, 36.8]),
    ("nmr", &[90.2, 47.9]),
];

/// Lighting, sunglasses and scarf, from Chen et al.'s text. It gives `src`'s last as 13.4 behind.
pub const AR: &[Published] =
    &[("msr", &[99.4, 97.1, 79.6]), ("src", &[99.4, UNKNOWN, 66.2]), ("rsc", &[UNKNOWN, 96.7])];
