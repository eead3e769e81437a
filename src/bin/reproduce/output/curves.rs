//! A table of percentages as a line for each row.

use anyhow::Result;
use occlusion_lab::experiment::{Cell, Table};
use plotters::prelude::*;

use crate::scores::PUBLISHED;

/// Okabe and Ito's colours, which colour-blind readers can tell apart. They repeat with dashes.
pub const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];
pub const FONT: (&str, u32) = ("sans-serif", 17);

/// The columns are evenly spaced along `axis`. Published rows are left out.
pub fn draw(table: &Table, axis: &str) -> Result<String> {
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (900, 520)).into_drawing_area();
        page.fill(&WHITE)?;
        let (plot, legend) = page.split_horizontally(660);
        let headings = &table.columns[1..];
        let mut chart = ChartBuilder::on(&plot)
            .margin(24)
            .x_label_area_size(50)
            .y_label_area_size(56)
            .build_cartesian_2d(0..headings.len() - 1, 0.0..100.0)?;
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .x_labels(headings.len())
            .x_label_formatter(&|at| headings[*at].clone())
            .y_label_formatter(&|percent| format!("{percent:.0}"))
            .x_desc(axis)
            .y_desc("named rightly (%)")
            .label_style(FONT)
            .draw()?;

        let measured = table.rows.iter().filter(|row| !row[0].to_string().ends_with(PUBLISHED));
        for (at, row) in measured.enumerate() {
            let pen = COLOURS[at % COLOURS.len()].stroke_width(2);
            let (dash, gap) = if at < COLOURS.len() { (1000, 0) } else { (6, 4) };
            let points = row[1..].iter().enumerate().filter_map(|(column, cell)| match cell {
                Cell::Number(value, _) if value.is_finite() => Some((column, *value)),
                _ => None,
            });
            chart.draw_series(DashedLineSeries::new(points.clone(), dash, gap, pen))?;
            chart.draw_series(points.map(|point| Circle::new(point, 3, pen.filled())))?;
            let y = 32 + 24 * at as i32;
            let sample = [(0, y), (28, y)];
            legend.draw(&plotters::element::DashedPathElement::new(sample, dash, gap, pen))?;
            legend.draw(&Text::new(row[0].to_string(), (36, y - 6), FONT))?;
        }
        page.present()?;
    }
    Ok(svg)
}
