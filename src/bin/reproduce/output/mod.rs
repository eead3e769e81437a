//! Writing what an experiment found.

mod charts;
pub mod sheet;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use occlusion_lab::experiment::{Cell, Chart, Table};

pub struct Report {
    pub table: Table,
    /// SVG, each with an ending for its file's name, which one of them may leave empty.
    pub figures: Vec<(String, String)>,
}

impl From<Table> for Report {
    fn from(table: Table) -> Self {
        Self { table, figures: Vec::new() }
    }
}

impl Report {
    pub fn with_figure(table: Table, svg: String) -> Self {
        Self { table, figures: vec![(String::new(), svg)] }
    }

    pub fn with_charts(table: Table, all: &[Chart]) -> Result<Self> {
        Ok(if all.is_empty() { table.into() } else { Self::with_figure(table, charts::draw(all)?) })
    }
}

pub fn write(report: &Report, folder: &Path, name: &str) -> Result<()> {
    save(&folder.join(format!("{name}.csv")), &report.table.csv())?;
    save(&folder.join(format!("{name}.md")), &markdown(&report.table))?;
    for (ending, svg) in &report.figures {
        save(&folder.join(format!("{name}{ending}.svg")), svg)?;
    }
    Ok(())
}

/// Replaces what lies between `<!-- name -->` and `<!-- /name -->` in a page.
pub fn refill(page: &Path, name: &str, table: &Table) -> Result<()> {
    let text =
        fs::read_to_string(page).with_context(|| format!("cannot read {}", page.display()))?;
    let (open, close) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let around = text
        .split_once(&open)
        .and_then(|(before, rest)| Some((before, rest.split_once(&close)?.1)));
    let (before, after) =
        around.with_context(|| format!("{} lacks {open} and {close}", page.display()))?;
    save(page, &format!("{before}{open}\n\n{}\n{close}{after}", markdown(table)))
}

/// Padded as Prettier would, with figures to the right.
pub fn markdown(table: &Table) -> String {
    let columns = table.columns.iter().enumerate().map(|(at, heading)| {
        let numeric = table.rows.iter().all(|row| !matches!(row[at], Cell::Text(_)));
        let cells = table.rows.iter().map(|row| row[at].to_string().replace('|', "\\|"));
        let mut texts: Vec<_> = [heading.clone()].into_iter().chain(cells).collect();
        let width = texts.iter().map(|text| text.chars().count()).fold(3, usize::max);
        texts.insert(1, "-".repeat(width - 1) + if numeric { ":" } else { "-" });
        let pad = |text| if numeric { format!("{text:>width$}") } else { format!("{text:width$}") };
        texts.into_iter().map(pad).collect()
    });
    let columns: Vec<Vec<String>> = columns.collect();
    let line = |at: usize| {
        let cells: Vec<_> = columns.iter().map(|column| column[at].as_str()).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    (0..table.rows.len() + 2).map(line).collect()
}

fn save(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
