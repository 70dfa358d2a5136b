use std::fmt::Display;

use anstyle::Style;
use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::text::{BOLD, plain, print_styled};

pub struct Cell(String, Style);

impl Cell {
    pub fn styled(text: impl Display, style: Style) -> Self {
        Self(plain(&text.to_string()).replace(['\n', '\t'], " "), style)
    }

    pub fn new(text: impl Display) -> Self {
        Self::styled(text, Style::new())
    }
}

/// Columns that line up by display width, so Chinese text does too.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<Cell>>,
    /// Those of the rows that were printed before these.
    widths: Vec<usize>,
}

impl Table {
    pub fn with_heading(names: &[&str]) -> Self {
        let heading = names.iter().map(|name| Cell::styled(name, BOLD)).collect();
        Self { rows: vec![heading], ..Self::default() }
    }

    pub fn row(&mut self, cells: impl Into<Vec<Cell>>) {
        self.rows.push(cells.into());
    }

    /// A row of a two-column table of facts.
    pub fn fact(&mut self, label: &str, value: impl Display) {
        self.row([Cell::styled(label, BOLD), Cell::new(value)]);
    }

    /// An empty table, whose rows will line up with these as far as they fit.
    pub fn continued(&self) -> Self {
        Self { rows: Vec::new(), widths: self.widths() }
    }

    fn widths(&self) -> Vec<usize> {
        let width = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &Cell| cell.0.width()).chain(self.widths.get(column).copied()).max()
        };
        (0..).map_while(width).collect()
    }

    pub fn print(&self) -> Result<()> {
        let widths = self.widths();
        let mut text = String::new();
        for row in &self.rows {
            let last = row.iter().rposition(|cell| !cell.0.is_empty()).unwrap_or(0);
            for (column, Cell(content, style)) in row[..=last].iter().enumerate() {
                let gap = if column < last { widths[column] - content.width() + 2 } else { 0 };
                text += &format!("{style}{content}{style:#}{}", " ".repeat(gap));
            }
            text.push('\n');
        }
        print_styled(&text)
    }
}
