//! Marks, and the block of the published experiments.

mod common;

use std::collections::BTreeSet;
use std::f32::consts::PI;

use nalgebra::DMatrix;
use occlusion_lab::Picture;
use occlusion_lab::picture::{Mark, Painting, Point};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

const PAPER: f32 = 200.0;

fn flat(width: usize, height: usize, level: f32) -> Picture {
    Picture::new(width, height, vec![level; width * height]).unwrap()
}

fn on_paper(width: usize, height: usize, marks: &[Mark]) -> Painting {
    flat(width, height, PAPER).painted(marks).unwrap()
}

fn levels(width: usize, height: usize, mark: Mark) -> Vec<f32> {
    on_paper(width, height, &[mark]).picture.data().to_vec()
}

fn every_kind(from: Point, to: Point, size: f32) -> [Mark; 10] {
    let (shade, seed) = (30.0, 7);
    [
        Mark::Stroke { points: vec![from, to], size, shade },
        Mark::Block { from, to, shade },
        Mark::Bar { from, to, size, shade },
        Mark::Sunglasses { at: from },
        Mark::Scarf { at: to },
        Mark::Texture { from, to, seed },
        Mark::Shadow { from, to, strength: 0.8 },
        Mark::Noise { from, to, share: 0.5, seed },
        Mark::Text { text: "é 字\n🙂 λ".into(), at: from, size, shade: None, seed },
        Mark::Erase { points: vec![to], size },
    ]
}

#[test]
fn shapes_cover_their_geometric_area() {
    let (from, to, size, shade) = ([0.25, 0.25], [0.75, 0.75], 0.2, 0.0);
    let disc = PI * 0.01;
    let cases = [
        (Mark::Stroke { points: vec![], size, shade }, 0.0),
        (Mark::Stroke { points: vec![from], size, shade }, disc),
        (Mark::Stroke { points: vec![from, to], size, shade }, disc + size * 0.5_f32.sqrt()),
        (Mark::Block { from: to, to: from, shade }, 0.25),
        (Mark::Bar { from, to: from, size, shade }, size),
        (Mark::Bar { from, to, size, shade }, 1.0 - (1.0 - 0.02_f32.sqrt()).powi(2)),
        (Mark::Noise { from, to, share: 0.4, seed: 1 }, 0.1),
    ];
    for (mark, area) in cases {
        let covered = on_paper(300, 300, std::slice::from_ref(&mark)).covered;
        assert!((covered - area).abs() < 0.003, "{mark:?} covers {covered}, not {area}");
    }
}

#[test]
fn edges_are_smooth_and_count_from_half() {
    let block = Mark::Block { from: [0.1875, 0.0], to: [0.625, 1.0], shade: 0.0 };
    let painting = on_paper(4, 1, &[block]);
    assert_eq!(painting.picture.data(), [150.0, 0.0, 100.0, 200.0]);
    assert_eq!(painting.covered, 0.5);
}

#[test]
fn a_bar_without_a_direction_is_level() {
    let bar = Mark::Bar { from: [0.5; 2], to: [0.5; 2], size: 0.5, shade: 9.0 };
    assert_eq!(levels(2, 3, bar), [PAPER, PAPER, 9.0, 9.0, PAPER, PAPER]);
}

#[test]
fn a_shadow_fades_from_its_start_to_its_end() {
    let shadow = Mark::Shadow { from: [0.25, 0.5], to: [0.75, 0.5], strength: 0.8 };
    let painting = on_paper(4, 1, &[shadow]);
    assert_eq!(painting.picture.data(), [40.0, 80.0, 160.0, 200.0]);
    assert_eq!(painting.covered, 0.75);
}

#[test]
fn clothes_cover_what_real_ones_do() {
    let glasses = on_paper(46, 56, &[Mark::Sunglasses { at: [0.5, 0.45] }]);
    assert!((0.18..0.22).contains(&glasses.covered), "{}", glasses.covered);
    let scarf = on_paper(46, 56, &[Mark::Scarf { at: [0.5, 0.64] }]);
    assert!((0.35..0.40).contains(&scarf.covered), "{}", scarf.covered);
    assert!(scarf.picture.data()[36 * 46..].iter().all(|&level| level < PAPER));
}

#[test]
fn the_eraser_takes_off_earlier_marks_only() {
    let face = Picture::new(3, 2, vec![0.5, -3.0, 70.0, 1e9, 2.0, 255.0]).unwrap();
    let block = Mark::Block { from: [0.0; 2], to: [1.0; 2], shade: 9.0 };
    let erase = Mark::Erase { points: vec![[0.5; 2]], size: 3.0 };
    let cleaned = face.painted(&[block.clone(), erase.clone()]).unwrap();
    assert_eq!((&cleaned.picture, cleaned.covered), (&face, 0.0));
    assert_eq!(face.painted(&[erase, block]).unwrap().picture, flat(3, 2, 9.0));
}

#[test]
fn marks_look_the_same_at_any_resolution() {
    for mark in &every_kind([0.3, 0.4], [0.8, 0.7], 0.15)[..7] {
        let [small, large] =
            [1, 4].map(|by| on_paper(92 * by, 112 * by, std::slice::from_ref(mark)));
        let reduced = large.picture.resized(92, 112);
        let pairs = reduced.data().iter().zip(small.picture.data());
        let difference = pairs.map(|(a, b)| (a - b).abs()).sum::<f32>() / (92.0 * 112.0);
        assert!(difference < 1.0, "{mark:?} differs by {difference}");
        assert!(small.covered > 0.05 && (small.covered - large.covered).abs() < 0.01);
    }
}

#[test]
fn random_patterns_follow_the_seed_and_not_the_rectangle() {
    let kinds: [fn(Point, Point, u32) -> Mark; 2] = [
        |from, to, seed| Mark::Texture { from, to, seed },
        |from, to, seed| Mark::Noise { from, to, share: 0.5, seed },
    ];
    for kind in kinds {
        let whole = levels(32, 32, kind([0.0; 2], [1.0; 2], 1));
        let part = levels(32, 32, kind([0.25; 2], [0.75; 2], 1));
        for at in 0..32 * 32 {
            let inside = (8..24).contains(&(at % 32)) && (8..24).contains(&(at / 32));
            assert_eq!(part[at], if inside { whole[at] } else { PAPER });
        }
        assert_ne!(whole, levels(32, 32, kind([0.0; 2], [1.0; 2], 2)));
    }
}

#[test]
fn texture_has_a_high_rank() {
    let fur = levels(46, 56, Mark::Texture { from: [0.0; 2], to: [1.0; 2], seed: 3 });
    let spectrum = DMatrix::from_row_slice(56, 46, &fur).singular_values();
    assert!(spectrum[23] > 0.15 * spectrum[1], "{spectrum}");
}

#[test]
fn a_bad_field_is_refused_by_name() {
    let (from, to, nan) = ([0.0; 2], [1.0; 2], [0.5, f32::NAN]);
    let cases = [
        ("points", Mark::Erase { points: vec![from, nan], size: 0.1 }),
        ("size", Mark::Erase { points: vec![], size: 0.0 }),
        ("size", Mark::Bar { from, to, size: f32::INFINITY, shade: 0.0 }),
        ("shade", Mark::Block { from, to, shade: 256.0 }),
        ("from", Mark::Texture { from: nan, to, seed: 0 }),
        ("to", Mark::Texture { from, to: nan, seed: 0 }),
        ("at", Mark::Scarf { at: nan }),
        ("share", Mark::Noise { from, to, share: -0.1, seed: 0 }),
        ("strength", Mark::Shadow { from, to, strength: f32::NAN }),
    ];
    for (field, mark) in cases {
        let error = flat(4, 4, PAPER).painted(&[Mark::Scarf { at: to }, mark]).unwrap_err();
        assert!(error.to_string().starts_with(&format!("marks[1]: {field} must")), "{error}");
    }
}

#[test]
fn the_published_block_is_square_where_it_fits() {
    let mut rng = Pcg32::seed_from_u64(1);
    let cases =
        [(42, 48, 0.5, 32, 32), (42, 48, 0.9, 42, 43), (40, 4, 0.5, 20, 4), (5, 5, 0.0, 0, 0)];
    for (width, height, share, wide, tall) in cases {
        let covered = flat(width, height, PAPER).under_block(&flat(9, 7, 1.0), share, &mut rng);
        let under = || (0..width * height).filter(|&at| covered.data()[at] == 1.0);
        let columns: BTreeSet<_> = under().map(|at| at % width).collect();
        assert_eq!((columns.len(), under().count()), (wide, wide * tall));
    }
}

#[test]
fn the_published_block_reaches_every_place() {
    let mut rng = Pcg32::seed_from_u64(1);
    let corner = |_| {
        let covered = flat(4, 3, PAPER).under_block(&flat(2, 2, 1.0), 1.0 / 3.0, &mut rng);
        covered.data().iter().position(|&level| level == 1.0).unwrap()
    };
    assert_eq!((0..100).map(corner).collect::<BTreeSet<_>>(), [0, 1, 2, 4, 5, 6].into());
}

fn points() -> impl Strategy<Value = Point> {
    let extremes = prop::sample::select(&[0.0, 1e-45, 1e9, f32::MAX, f32::MIN][..]);
    prop::array::uniform2(prop_oneof![-0.5..1.5_f32, extremes])
}

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn any_finite_mark_gives_whole_levels(
        from in points(),
        to in points(),
        size in prop_oneof![1e-3..1.0_f32, Just(1e-45), Just(f32::MAX)],
        width in 1..30_usize,
        height in 1..30_usize,
    ) {
        for mark in every_kind(from, to, size) {
            let painted = levels(width, height, mark.clone());
            prop_assert!(painted.iter().all(|&level| level == f32::from(level as u8)), "{mark:?}");
        }
    }
}

/// One dot of the font to a pixel, on a picture four letters wide.
fn writing(text: &str, shade: Option<f32>) -> Mark {
    Mark::Text { text: text.into(), at: [0.0; 2], size: 0.25, shade, seed: 3 }
}

#[test]
fn text_wraps_between_words_or_within_a_long_one() {
    let written = |text| levels(32, 40, writing(text, Some(0.0)));
    assert_eq!(written("ab cde"), written("ab\ncde"));
    assert_eq!(written("abcdef"), written("abcd\r\nef"));
    assert_ne!(written("a b"), written("a\nb"));
    assert_eq!(written("字"), written("🙂"));
    assert_ne!(written("字"), written(""));
}

#[test]
fn text_has_hard_edges_and_leaves_other_pixels_exact() {
    let paper = flat(45, 45, 100.37);
    let written = |shade| paper.painted(&[writing("Lab", shade)]).unwrap();
    let (solid, random) = (written(Some(0.0)), written(None));
    let mut greys = BTreeSet::new();
    for (&ink, &grey) in solid.picture.data().iter().zip(random.picture.data()) {
        if ink == 0.0 {
            greys.insert(grey as u8);
        } else {
            assert_eq!([ink, grey], [100.37; 2]);
        }
    }
    assert!(greys.len() > 50, "{} greys", greys.len());
}

#[test]
fn samples_have_ten_strong_singular_values_and_little_else() {
    for (title, picture) in occlusion_lab::picture::samples() {
        let values = DMatrix::from_row_slice(256, 256, picture.data()).singular_values();
        let rest = values.rows(10, 246).norm() / values.norm();
        assert!(values[9] > 0.012 * values[0], "{title}: {}", values[9] / values[0]);
        assert!(rest < 0.06, "{title}: {rest}");
    }
}
