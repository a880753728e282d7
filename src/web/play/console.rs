//! The game on one handset: what happens at each refresh of the monitor.

use super::address::Address;
use super::bookmark::Bookmark;
use crate::cldc::Work;
use crate::formats::{DEFAULT_PROFILE, built_in_campaign};
use crate::game::save::Save;
use crate::game::{App, Display};
use crate::handset::{Keys, Micros, Pacer, Profile};
use crate::web::audio::Speaker;
use crate::web::canvas::Canvas;
use crate::web::clock::{self, FrameRate};
use crate::web::input::Hands;
use crate::web::shelf::{self, Shelved};
use crate::web::storage::Store;

/// A handset, switched on.
pub(super) struct Handset {
    pub id: String,
    pub profile: Profile,
    pub display: Display,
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
    pub shelf: Vec<Shelved>,
    pub reading: Reading,
    pub hands: Hands,
    pub speaker: Speaker,
    /// As the last frame saw them.
    pub keys: Keys,
    /// Sentences that the page has yet to show.
    pub notices: Vec<String>,
    /// A frame takes as long as the handset is estimated to need.
    pub is_at_handset_speed: bool,
    /// A dialog is open, so a pad's presses are not for the game.
    pub is_covered: bool,
    /// The control that last went down on a pad, until the page asks.
    pub pad_press: Option<String>,
    bookmark: Bookmark,
    canvas: Canvas,
    pacer: Pacer,
    store: Store,
}

impl Handset {
    fn new(Shelved { id, profile, .. }: &Shelved) -> Self {
        Self {
            id: id.clone(),
            display: Display::new(profile),
            profile: profile.clone(),
        }
    }
}

impl Console {
    /// A link starts its scene afresh, unless the page `is_reloaded`.
    pub fn new(canvas: Canvas, is_reloaded: bool) -> Self {
        let (mut notices, mut save, mut store) = (Vec::new(), Save::default(), Store::default());
        let shelf = shelf::handsets(&mut notices);
        let address = Address::read(&shelf, &mut notices);
        store.fetch(&mut save, &mut notices);
        let mut app = App::new(built_in_campaign, save, js_sys::Date::now() as u64);
        let mut bookmark = Bookmark::new(address.setup.is_some() && address.skill.is_none());
        let may_resume = address.skill.is_none() && (address.setup.is_none() || is_reloaded);
        match (address.setup, address.difficulty) {
            _ if may_resume && bookmark.resume(&mut app, &mut notices) => {}
            (Some(setup), _) => app.start(setup, address.skill),
            (None, Some(difficulty)) => app.save.options.difficulty = difficulty,
            (None, None) => {}
        }
        let usual = || shelf.iter().position(|it| it.id == DEFAULT_PROFILE);
        let handset = Handset::new(&shelf[address.handset.or_else(usual).unwrap_or(0)]);
        let mut console = Self {
            app,
            handset,
            shelf,
            reading: Reading::default(),
            hands: Hands::default(),
            speaker: Speaker::default(),
            keys: Keys::default(),
            notices,
            is_at_handset_speed: address.is_at_handset_speed,
            is_covered: false,
            pad_press: None,
            bookmark,
            canvas,
            pacer: Pacer::default(),
            store,
        };
        console.paint();
        console
    }

    /// Plays a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros) -> bool {
        self.read_pads();
        let period = self.app.frame_period();
        if !self.pacer.is_due(now, period) {
            return false;
        }
        let started = clock::now();
        self.keys = self.hands.poll();
        self.reading.logic = self.app.tick(self.keys);
        self.paint();
        self.reading.host_ms = clock::now() - started;
        self.reading.rate.count(now);
        let lag = self.reading.handset.saturating_sub(period);
        self.app.is_held_back = self.is_at_handset_speed && lag > 0;
        if self.app.is_held_back {
            self.pacer.delay(lag);
        }
        self.speaker.follow(&self.app);
        self.store.keep(&mut self.app.save, &mut self.notices);
        if self.bookmark.follow(&self.app).is_err() {
            self.store.note(false, &mut self.notices);
        }
        true
    }

    pub fn switch_to(&mut self, id: &str) {
        if let Some(handset) = self.shelf.iter().find(|it| it.id == id) {
            self.handset = Handset::new(handset);
            self.paint();
        }
    }

    /// The player has gone elsewhere, and no key's release will be heard.
    pub fn interrupt(&mut self) {
        self.hands.release_all();
        self.app.interrupt();
    }

    /// As [`interrupt`](Self::interrupt), where there may never be another frame.
    pub fn suspend(&mut self) {
        self.interrupt();
        self.speaker.hush();
        self.store.keep(&mut self.app.save, &mut self.notices);
        if self.bookmark.keep(&self.app).is_err() {
            self.store.note(false, &mut self.notices);
        }
    }

    pub fn fetch_save(&mut self) {
        self.store.fetch(&mut self.app.save, &mut self.notices);
    }

    /// At every refresh, since a pad's tap can be shorter than a frame.
    fn read_pads(&mut self) {
        let news = self.hands.read_pads(&self.app.save, !self.is_covered);
        self.app.steering.lean = news.lean;
        if news.is_one_unplugged {
            self.interrupt();
        }
        if news.pressed.is_some() {
            self.speaker.wake();
            self.pad_press = news.pressed;
        }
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
