//! What shows over a game that the phone has suspended.

use handset::lcd::Framebuffer;

use super::{Page, Row, View, darken};

const PAGE: Page = Page {
    has_logotype: false,
    title: "Incoming call",
    picture: None,
    rows: 1,
    row: &|_| Row::centred("Queen Mother"),
    cursor: None,
    note: "The game is suspended.",
    soft_keys: ["Answer", "Reject"],
};

impl View {
    pub(crate) fn paint_incoming_call(&self, screen: &mut Framebuffer) {
        darken(screen, 3);
        self.paint_page(screen, &PAGE, 0);
    }
}
