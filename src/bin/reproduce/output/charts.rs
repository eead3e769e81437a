//! The library's charts, two to a row on one page.

use anyhow::Result;
use occlusion_lab::experiment::{Chart, HeatChart, LineChart, Series};
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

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
const HEAT_PANEL: [u32; 2] = [560, 440];
const LINES_PANEL: [u32; 2] = [900, 520];
const LEGEND_WIDTH: u32 = 240;

type Panel<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn draw(charts: &[Chart]) -> Result<String> {
    let (rows, columns) = (charts.len().div_ceil(2), charts.len().min(2));
    let mut svg = String::new();
    {
        let [width, height] =
            if matches!(charts[0], Chart::Heat(_)) { HEAT_PANEL } else { LINES_PANEL };
        let size = (columns as u32 * width, rows as u32 * height);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        for (chart, panel) in charts.iter().zip(page.split_evenly((rows, columns))) {
            match chart {
                Chart::Heat(chart) => heat(&panel, chart)?,
                Chart::Lines(chart) => lines(&panel, chart)?,
            }
        }
        page.present()?;
    }
    Ok(svg)
}

fn framed<'a, 'b, 'c>(panel: &'a Panel<'c>, title: &str) -> ChartBuilder<'a, 'b, SVGBackend<'c>> {
    let mut builder = ChartBuilder::on(panel);
    builder.caption(title, FONT).margin(20).x_label_area_size(50).y_label_area_size(70);
    builder
}

/// From grey at 0 to blue at 1.
fn heat(panel: &Panel, HeatChart { axes, ys, values }: &HeatChart) -> Result<()> {
    let [across, up] = [&axes.xs, ys].map(|levels| (0..levels.len() - 1).into_segmented());
    let label = |levels: &[f64], at: &SegmentValue<usize>| match at {
        SegmentValue::CenterOf(at) => levels.get(*at).map(f64::to_string).unwrap_or_default(),
        _ => String::new(),
    };
    let mut chart = framed(panel, &axes.title).build_cartesian_2d(across, up)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .x_label_formatter(&|at| label(&axes.xs, at))
        .y_label_formatter(&|at| label(ys, at))
        .x_desc(axes.x_label)
        .y_desc(axes.y_label)
        .label_style(FONT)
        .draw()?;
    for (y, row) in values.iter().enumerate() {
        for (x, value) in row.iter().enumerate().filter_map(|(x, value)| Some((x, (*value)?))) {
            let corners =
                [0, 1].map(|far| (SegmentValue::Exact(x + far), SegmentValue::Exact(y + far)));
            let layers = [BLACK.mix(0.08).filled(), COLOURS[0].mix(value).filled(), WHITE.into()];
            chart.draw_series(layers.map(|style| Rectangle::new(corners.clone(), style)))?;
        }
    }
    Ok(())
}

fn lines(panel: &Panel, LineChart { axes, log_x, log_y, series }: &LineChart) -> Result<()> {
    let is_log = [*log_x, *log_y];
    let (plot, legend) = panel.split_horizontally(LINES_PANEL[0] - LEGEND_WIDTH);
    let placed =
        |axis: usize, value: f64| if is_log[axis] { value.max(1e-12).log10() } else { value };
    let label = |axis: usize, at: f64| {
        if is_log[axis] { format!("{:.0e}", 10f64.powf(at)) } else { format!("{at:.0}") }
    };
    let points = |line: &Series| -> Vec<(f64, f64)> {
        let known = axes.xs.iter().zip(&line.values).filter_map(|(x, y)| Some((*x, (*y)?)));
        known.map(|(x, y)| (placed(0, x), placed(1, y))).collect()
    };
    let (xs, ys): (Vec<f64>, Vec<f64>) = series.iter().flat_map(points).unzip();
    let [across, up] = [xs, ys].map(|values| {
        let (low, high) =
            (values.iter().copied().reduce(f64::min), values.iter().copied().reduce(f64::max));
        low.unwrap_or(0.0) - 0.5..high.unwrap_or(0.0) + 0.5
    });
    let mut chart = framed(&plot, &axes.title).build_cartesian_2d(across, up)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .x_label_formatter(&|at| label(0, *at))
        .y_label_formatter(&|at| label(1, *at))
        .x_desc(axes.x_label)
        .y_desc(axes.y_label)
        .label_style(FONT)
        .draw()?;
    for (at, line) in series.iter().enumerate() {
        let pen = COLOURS[at % COLOURS.len()].stroke_width(2);
        let (dash, gap) = if at < COLOURS.len() { (1000, 0) } else { (6, 4) };
        chart.draw_series(DashedLineSeries::new(points(line), dash, gap, pen))?;
        chart.draw_series(points(line).into_iter().map(|at| Circle::new(at, 3, pen.filled())))?;
        let y = 48 + 24 * at as i32;
        legend.draw(&DashedPathElement::new([(0, y), (28, y)], dash, gap, pen))?;
        legend.draw(&Text::new(line.name.as_str(), (36, y - 6), FONT))?;
    }
    Ok(())
}
