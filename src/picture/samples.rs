//! Pictures drawn by code. They are made of level and upright lines, so a low rank keeps them.

use super::Picture;

const SIDE: usize = 256;

/// Grey pictures of 256 × 256 with their titles, each still itself at rank 10.
pub fn samples() -> Vec<(&'static str, Picture)> {
    vec![("Skyline", drawn(skyline)), ("Temple", drawn(temple)), ("Tartan", drawn(tartan))]
}

fn drawn(shade: fn(usize, usize) -> f32) -> Picture {
    let levels = (0..SIDE * SIDE).map(|pixel| shade(pixel % SIDE, pixel / SIDE).round());
    Picture::computed(SIDE, SIDE, levels.collect())
}

fn skyline(x: usize, y: usize) -> f32 {
    const SHORE: usize = 204;
    /// Left, right, top, shade and the height of a storey, from front to back.
    const TOWERS: [(usize, usize, usize, f32, usize); 8] = [
        (8, 48, 108, 52.0, 12),
        (72, 112, 60, 36.0, 12),
        (136, 176, 132, 60.0, 12),
        (200, 240, 84, 44.0, 12),
        (82, 102, 44, 36.0, 0),
        (90, 94, 16, 36.0, 0),
        (40, 144, 156, 112.0, 0),
        (160, 208, 60, 124.0, 0),
    ];
    if y >= SHORE {
        let ripple = 8.0 * (y as f32 * 1.1).sin();
        return 48.0 + ripple + 0.45 * skyline(x, SHORE - 1 - 3 * (y - SHORE));
    }
    let tower = TOWERS.iter().find(|tower| (tower.0..tower.1).contains(&x) && y >= tower.2);
    let Some(&(left, _, _, wall, storey)) = tower else {
        return 150.0 + 0.42 * y as f32;
    };
    let is_window = storey > 0 && y % storey >= 6 && (x - left) % 12 >= 4 && x - left < 36;
    if is_window { wall + 130.0 } else { wall }
}

fn temple(x: usize, y: usize) -> f32 {
    let from_middle = (x as f32 - 127.5).abs();
    let from_column = (x as f32 - 23.5).rem_euclid(35.0) - 16.5;
    let within = |half_width: usize| from_middle < half_width as f32;
    let stone = |top: usize, height: usize| 226.0 - 60.0 * (y - top) as f32 / height as f32;
    match y {
        28..76 if within(20 + 24 * ((y - 28) / 10)) => stone(y - (y - 28) % 10, 14),
        76..92 if within(104) => 200.0 - 110.0 * f32::from(x % 12 < 4 && y < 87),
        92..100 | 192..200 if within(104) && from_column.abs() < 14.0 => 214.0,
        92..200 if within(104) && from_column.abs() < 10.0 => 186.0 - 4.5 * from_column,
        92..200 if within(96) => 30.0 + 0.35 * (y - 92) as f32,
        200..236 if within(108 + 7 * ((y - 200) / 12)) => stone(y - (y - 200) % 12, 8),
        200.. => 72.0,
        _ => 84.0 + 0.4 * y as f32,
    }
}

fn tartan(x: usize, y: usize) -> f32 {
    /// Where each band starts, and its shade. The pattern is mirrored about both ends.
    const SETT: [(usize, f32); 10] = [
        (0, 235.0),
        (3, 60.0),
        (16, 180.0),
        (20, 25.0),
        (26, 140.0),
        (38, 250.0),
        (41, 105.0),
        (48, 40.0),
        (53, 205.0),
        (60, 20.0),
    ];
    let band = |at: usize| {
        let place = (at % 128).min(127 - at % 128);
        SETT.iter().rposition(|&(start, _)| start <= place).unwrap_or_default()
    };
    let (warp, weft) = (band(x), band(y));
    // Like threads shine where they cross. Their mean alone would have rank 1.
    let sheen = if warp == weft { 70.0 } else { 0.0 };
    0.7 * (SETT[warp].1 * SETT[weft].1).sqrt() + sheen + 10.0
}
