//! Tables of percentages, with a name at the head of each row.

use anyhow::Result;
use occlusion_lab::experiment::{
    Axes, Cell, Chart, Condition, LineChart, Partition, Series, Table,
};

use crate::lab::Lab;
use crate::output::Report;

/// Ends the name of a row that was copied from a paper.
const PUBLISHED: &str = ", published";

/// A method's published rates, from the table's first column of figures. NaN marks a gap.
pub type Published = (&'static str, &'static [f64]);

pub fn row(name: &str, percentages: impl IntoIterator<Item = f64>) -> Vec<Cell> {
    let figures = percentages.into_iter().map(|value| Cell::Number(value, 1));
    [name.into()].into_iter().chain(figures).collect()
}

pub fn percent_heading(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// With a plot of each measured row against the numbers that head the columns.
pub fn with_curves(table: Table, x_label: &'static str, log_x: bool) -> Result<Report> {
    let xs = table.columns[1..].iter().map(|heading| heading.trim_end_matches('%').parse());
    let xs = xs.collect::<Result<_, _>>()?;
    let axes = Axes { title: String::new(), x_label, y_label: "named rightly (%)", xs };
    let line = |row: &Vec<Cell>| {
        Series::new(row[0].to_string(), row[1..].iter().map(Cell::shown).collect())
    };
    let series =
        table.rows.iter().map(line).filter(|line| !line.name.ends_with(PUBLISHED)).collect();
    Report::with_charts(table, &[Chart::Lines(LineChart { axes, log_x, log_y: false, series })])
}

/// A table with a row for each of a lab's methods, filled a column at a time.
pub struct Comparison<'a> {
    lab: &'a Lab<'a>,
    pub table: Table,
}

impl<'a> Comparison<'a> {
    pub fn new(lab: &'a Lab) -> Self {
        let rows = lab.methods.iter().map(|name| row(name, [])).collect();
        Self { lab, table: Table { columns: vec!["method".into()], rows } }
    }

    /// Adds a column of the methods' accuracy.
    pub fn measure(
        &mut self,
        heading: &str,
        partitions: &[Partition],
        condition: &Condition,
    ) -> Result<()> {
        self.lab.announce(heading);
        self.add(heading, self.lab.accuracy(partitions, &self.lab.defaults(), condition)?);
        Ok(())
    }

    pub fn add(&mut self, heading: &str, percentages: impl IntoIterator<Item = f64>) {
        self.table.columns.push(heading.into());
        for (row, value) in self.table.rows.iter_mut().zip(percentages) {
            row.push(Cell::Number(value, 1));
        }
    }

    /// The table, with each method's published rates under its own.
    pub fn beside(self, published: &[Published]) -> Table {
        let figures = self.table.columns.len() - 1;
        let mut table = Table::new(self.table.columns);
        for (method, measured) in self.lab.methods.iter().zip(self.table.rows) {
            table.rows.push(measured);
            if let Some((_, rates)) = published.iter().find(|(name, _)| name == method) {
                let padded = rates.iter().copied().chain(std::iter::repeat(f64::NAN));
                table.rows.push(row(&format!("{method}{PUBLISHED}"), padded.take(figures)));
            }
        }
        table
    }
}
