//! What shows over a game that the phone has suspended.

use handset::lcd::Framebuffer;

use super::{Page, Row, View, darken};
use crate::text;

impl View {
    pub(crate) fn paint_incoming_call(&self, screen: &mut Framebuffer) {
        let say = |phrase| self.language.say(phrase);
        let page = Page {
            title: say(text::INCOMING_CALL),
            rows: 1,
            row: &|_| Row::centred(say(text::QUEEN_MOTHER)),
            note: say(text::SUSPENDED),
            soft_keys: [text::ANSWER, text::REJECT].map(say),
            ..Page::BLANK
        };
        darken(screen, 3);
        self.paint_page(screen, &page, 0);
    }
}
