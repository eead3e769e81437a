//! A grid of captioned pictures, as SVG.

use std::io::Cursor;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{GrayImage, ImageFormat};

const WIDTH: usize = 126;
const HEIGHT: usize = 144;
const PITCH: [usize; 2] = [WIDTH + 10, HEIGHT + 34];

pub enum Tile {
    Image(GrayImage),
    /// Signed values about a middle line, each with whether it is picked out in colour.
    Stems(Vec<(f32, bool)>),
}

pub fn draw(rows: &[Vec<(String, Tile)>]) -> Result<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let (width, height) = (columns * PITCH[0] + 10, rows.len() * PITCH[1] + 10);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>"#
    );
    for (row, tiles) in rows.iter().enumerate() {
        for (column, (caption, tile)) in tiles.iter().enumerate() {
            let (x, y) = (10 + column * PITCH[0], 28 + row * PITCH[1]);
            let caption = caption.replace('&', "&amp;").replace('<', "&lt;");
            let drawing = match tile {
                Tile::Image(image) => embedded(image)?,
                Tile::Stems(values) => stems(values),
            };
            svg += &format!(
                r#"<g transform="translate({x} {y})"><text y="-6">{caption}</text>{drawing}</g>"#
            );
        }
    }
    Ok(svg + "</svg>\n")
}

fn embedded(image: &GrayImage) -> Result<String> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    let data = BASE64_STANDARD.encode(png.into_inner());
    Ok(format!(r#"<image width="{WIDTH}" height="{HEIGHT}" href="data:image/png;base64,{data}"/>"#))
}

fn stems(values: &[(f32, bool)]) -> String {
    let largest = values.iter().map(|(value, _)| value.abs()).fold(f32::MIN_POSITIVE, f32::max);
    let middle = HEIGHT as f32 / 2.0;
    let path = |picked: bool, colour: &str| {
        let chosen =
            values.iter().enumerate().filter(|(_, stem)| stem.1 == picked && stem.0 != 0.0);
        let moves = chosen.map(|(at, (value, _))| {
            let x = (at * WIDTH) as f32 / values.len() as f32;
            format!("M{x:.1} {middle}v{:.1}", -value / largest * middle)
        });
        format!(r#"<path d="M0 {middle}h{WIDTH}{}" stroke="{colour}"/>"#, moves.collect::<String>())
    };
    path(true, "#d55e00") + &path(false, "#777")
}
