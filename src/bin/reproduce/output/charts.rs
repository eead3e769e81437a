//! The library's charts, two to a row on one page.

use anyhow::Result;
use occlusion_lab::experiment::recovery::{Axes, Chart, Series};
use plotters::coord::Shift;
use plotters::prelude::*;

use super::curves::{COLOURS, FONT};

const PANEL: [u32; 2] = [560, 440];

type Panel<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn draw(charts: &[Chart]) -> Result<String> {
    let (rows, columns) = (charts.len().div_ceil(2), charts.len().min(2));
    let mut svg = String::new();
    {
        let size = (columns as u32 * PANEL[0], rows as u32 * PANEL[1]);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        for (chart, panel) in charts.iter().zip(page.split_evenly((rows, columns))) {
            match chart {
                Chart::Heat { axes, ys, values } => heat(&panel, axes, ys, values)?,
                Chart::Lines { axes, log_x, log_y, series } => {
                    lines(&panel, axes, [*log_x, *log_y], series)?
                }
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
fn heat(panel: &Panel, axes: &Axes, ys: &[f64], values: &[Vec<Option<f64>>]) -> Result<()> {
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

fn lines(panel: &Panel, axes: &Axes, is_log: [bool; 2], series: &[Series]) -> Result<()> {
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
    let mut chart = framed(panel, &axes.title).build_cartesian_2d(across, up)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .x_label_formatter(&|at| label(0, *at))
        .y_label_formatter(&|at| label(1, *at))
        .x_desc(axes.x_label)
        .y_desc(axes.y_label)
        .label_style(FONT)
        .draw()?;
    for (line, colour) in series.iter().zip(COLOURS) {
        let pen = colour.stroke_width(2);
        chart
            .draw_series(LineSeries::new(points(line), pen.filled()).point_size(3))?
            .label(&line.name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], pen));
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperRight).background_style(WHITE.mix(0.8));
    Ok(legend.label_font(FONT).draw()?)
}
