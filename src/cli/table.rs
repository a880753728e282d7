//! Text in columns.

use std::fmt;

/// Rows under a heading. A column whose cells all start with a digit is set to the right.
pub(super) struct Table<const COLUMNS: usize>(Vec<[String; COLUMNS]>);

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(heading: [&str; COLUMNS], rows: impl Iterator<Item = [String; COLUMNS]>) -> Self {
        Self(
            [heading.map(String::from)]
                .into_iter()
                .chain(rows)
                .collect(),
        )
    }
}

impl<const COLUMNS: usize> fmt::Display for Table<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = |index: usize| self.0.iter().map(move |row| &row[index]);
        let set = |(index, cell): (usize, &String)| {
            let width = column(index)
                .map(|it| it.chars().count())
                .max()
                .unwrap_or(0);
            match column(index)
                .skip(1)
                .all(|it| it.starts_with(char::is_numeric))
            {
                true => format!("{cell:>width$}"),
                false => format!("{cell:width$}"),
            }
        };
        let line = |row: &[String; COLUMNS]| {
            let cells: Vec<_> = row.iter().enumerate().map(set).collect();
            cells.join("  ").trim_end().to_owned()
        };
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
