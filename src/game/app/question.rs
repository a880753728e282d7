//! The question that stands before anything that would end a campaign, or another climb.

use super::screen::Item;
use super::{App, Screen};

/// What has been asked for, and where.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub item: Item,
    pub from: Screen,
}

impl App {
    /// Chooses `item`, or asks first if that would end a campaign.
    pub(super) fn attempt(&mut self, item: Item) {
        if !self.would_end_campaign(item) {
            return self.choose(item);
        }
        let from = self.screen;
        self.open(Screen::Question);
        self.question = Some(Question { item, from });
    }

    pub(super) fn answer(&mut self, is_sure: bool) {
        match self.question.take() {
            Some(Question { item, .. }) if is_sure => self.choose(item),
            Some(Question { from, .. }) => self.open(from),
            None => {}
        }
    }

    fn would_end_campaign(&self, item: Item) -> bool {
        match item {
            Item::Retry | Item::Leave | Item::Hit(_) if self.watched.is_none() => self
                .unfinished()
                .is_some_and(|(replay, _)| replay.setup().span.is_climb()),
            // The briefing comes first, and then makes this attempt again.
            Item::Begin(_) => self.waiting.is_some() && self.save.options.has_read_help,
            _ => false,
        }
    }
}
