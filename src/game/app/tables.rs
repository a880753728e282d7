//! The score tables: left and right change the difficulty, and up and down the mode and the rider.

use cldc::Named;
use handset::lcd::{StackString, stack_format};

use super::App;
use crate::save::{Mode, Table};
use crate::view::{Row, RowStyle};
use crate::{Difficulty, Rider, text};

impl App {
    pub(super) fn show_table(&mut self, table: Table) {
        self.cursor = table.difficulty as usize;
        self.wanted_table = (table.mode, table.rider);
    }

    pub(super) fn step_table(&mut self, by: i32) {
        let place = self.tables().position(|it| Some(it) == self.table());
        let count = self.tables().count().max(1) as i32;
        let next = (place.unwrap_or(0) as i32 + by).rem_euclid(count);
        let next = self.tables().nth(next as usize);
        next.into_iter().for_each(|it| self.show_table(it));
    }

    pub(super) fn table_note(&self) -> StackString {
        let Some(table) = self.table() else {
            return self.say(text::NO_SCORES).into();
        };
        let more = if self.tables().count() > 1 {
            " ↑↓"
        } else {
            ""
        };
        let mode = match table.mode {
            Mode::Campaign => text::CAMPAIGN,
            Mode::BossRush => text::BOSS_RUSH,
            Mode::Daily => text::DAILY_RUN,
            Mode::Earlier => return stack_format!("{}{more}", self.say(text::EARLIER_RULES)),
        };
        let rider = self.language.name(table.rider.label());
        stack_format!("{} · {rider}{more}", self.say(mode))
    }

    pub(super) fn score_row(&self, index: usize) -> Option<Row> {
        let score = self.save.table(self.table()?).nth(index)?;
        let remark = match score.date {
            Some(date) => stack_format!("{:02}-{:02}", date.month(), date.day()),
            None => self.reached(score.stages_cleared),
        };
        let label = stack_format!("{} {}", index + 1, score.name);
        let points = stack_format!("{}{}", if score.is_slowed { "~" } else { "" }, score.points);
        let style = match score.name == self.save.options.name {
            true => RowStyle::Bright,
            false => RowStyle::Plain,
        };
        Some(Row {
            remark,
            ..Row::pair(&label, points, style)
        })
    }

    /// The one that was asked for, or else the first with anything in it.
    fn table(&self) -> Option<Table> {
        let wanted = self
            .tables()
            .find(|it| (it.mode, it.rider) == self.wanted_table);
        wanted.or_else(|| self.tables().next())
    }

    /// Those at this difficulty that have a score.
    fn tables(&self) -> impl Iterator<Item = Table> {
        let difficulty = Difficulty::ALL[self.cursor];
        let of_mode = move |&mode| {
            Rider::ALL.iter().map(move |&rider| Table {
                difficulty,
                mode,
                rider,
            })
        };
        let all = Mode::ALL.iter().flat_map(of_mode);
        all.filter(|&it| self.save.table(it).next().is_some())
    }
}
