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
pub struct Table(Vec<Vec<Cell>>);

impl Table {
    pub fn with_heading(names: &[&str]) -> Self {
        Self(vec![names.iter().map(|name| Cell::styled(name, BOLD)).collect()])
    }

    pub fn row(&mut self, cells: impl Into<Vec<Cell>>) {
        self.0.push(cells.into());
    }

    /// A row of a two-column table of facts.
    pub fn fact(&mut self, label: &str, value: impl Display) {
        self.row([Cell::styled(label, BOLD), Cell::new(value)]);
    }

    pub fn print(&self) -> Result<()> {
        let width = |column| {
            self.0.iter().filter_map(|row| row.get(column)).map(|c: &Cell| c.0.width()).max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        let mut text = String::new();
        for row in &self.0 {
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
