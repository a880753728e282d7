//! The game on one handset: what happens at each refresh of the monitor.

use super::address::Address;
use super::audio::Speaker;
use super::canvas::Canvas;
use super::clock::{self, FrameRate};
use super::keyboard::Keyboard;
use super::storage::Store;
use crate::cldc::Work;
use crate::formats::{DEFAULT_PROFILE, built_in_campaign, built_in_profile};
use crate::game::save::Save;
use crate::game::{App, Display};
use crate::handset::{Keypad, Keys, Micros, Pacer, Profile};

/// A handset, switched on.
pub(super) struct Handset {
    pub id: String,
    pub profile: Profile,
    display: Display,
}

/// What the last frame took.
#[derive(Default)]
pub(super) struct Reading {
    pub host_ms: f64,
    pub handset: Micros,
    pub rate: FrameRate,
    /// The tick's share, which is the same on any handset.
    logic: Work,
}

pub(super) struct Console {
    pub app: App,
    pub handset: Handset,
    pub reading: Reading,
    pub keyboard: Keyboard,
    pub keypad: Keypad,
    pub speaker: Speaker,
    /// As the last frame saw them.
    pub keys: Keys,
    /// Sentences that the page has yet to show.
    pub notices: Vec<String>,
    canvas: Canvas,
    pacer: Pacer,
    store: Store,
}

impl Handset {
    pub fn new((id, profile): (&str, Profile)) -> Self {
        Self {
            id: id.into(),
            display: Display::new(&profile),
            profile,
        }
    }
}

impl Console {
    pub fn new(canvas: Canvas) -> Self {
        let (mut notices, mut save, mut store) = (Vec::new(), Save::default(), Store::default());
        let address = Address::read(&mut notices);
        store.fetch(&mut save, &mut notices);
        let mut app = App::new(built_in_campaign, save, js_sys::Date::now() as u64);
        match (address.setup, address.difficulty) {
            (Some(setup), _) => app.start(setup, address.skill),
            (None, Some(difficulty)) => app.save.options.difficulty = difficulty,
            (None, None) => {}
        }
        let handset = address
            .handset
            .or_else(|| built_in_profile(DEFAULT_PROFILE));
        let mut console = Self {
            app,
            handset: Handset::new(handset.expect("the default handset is built in")),
            reading: Reading::default(),
            keyboard: Keyboard::default(),
            keypad: Keypad::default(),
            speaker: Speaker::default(),
            keys: Keys::default(),
            notices,
            canvas,
            pacer: Pacer::default(),
            store,
        };
        console.paint();
        console
    }

    /// Plays a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros) -> bool {
        if !self.pacer.is_due(now, self.app.frame_period()) {
            return false;
        }
        let started = clock::now();
        self.keys = self.keypad.poll();
        self.reading.logic = self.app.tick(self.keys);
        self.paint();
        self.reading.host_ms = clock::now() - started;
        self.reading.rate.count(now);
        self.speaker.follow(&self.app);
        self.store.keep(&mut self.app.save, &mut self.notices);
        true
    }

    pub fn switch_to(&mut self, handset: Handset) {
        self.handset = handset;
        self.paint();
    }

    /// The player has gone elsewhere, and no key's release will be heard.
    pub fn interrupt(&mut self) {
        self.keyboard = Keyboard::default();
        self.keypad = Keypad::default();
        self.app.interrupt();
    }

    pub fn fetch_save(&mut self) {
        self.store.fetch(&mut self.app.save, &mut self.notices);
    }

    fn paint(&mut self) {
        let Handset {
            profile, display, ..
        } = &mut self.handset;
        let work = self.reading.logic + display.paint_app(&self.app);
        self.reading.handset = profile.estimate(work);
        self.canvas.show(display.panel());
    }
}
