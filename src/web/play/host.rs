//! The game on one handset: what happens at each refresh of the monitor.

use super::address::Address;
use super::autosave::Autosave;
use crate::formats::{DEFAULT_PROFILE, built_in_campaign};
use crate::game::save::Save;
use crate::game::{App, Display};
use crate::handset::{Micros, Pacer, Profile};
use crate::web::audio::Speaker;
use crate::web::canvas::HtmlCanvas;
use crate::web::clock::{self, FrameRate};
use crate::web::dom::has_focus;
use crate::web::input::InputDevices;
use crate::web::profiles::{self, ProfileEntry};
use crate::web::storage::Store;

/// A handset, switched on.
pub(super) struct Handset {
    pub id: String,
    pub profile: Profile,
    pub display: Display,
}

/// What the last frame took. Under a page, that is the last frame of the run.
#[derive(Default)]
pub(super) struct Reading {
    pub host_ms: f64,
    pub handset: Micros,
    pub rate: FrameRate,
}

pub(super) struct Host {
    pub app: App,
    pub handset: Handset,
    pub profiles: Vec<ProfileEntry>,
    pub reading: Reading,
    pub devices: InputDevices,
    pub speaker: Speaker,
    /// Sentences that the page has yet to show.
    pub notices: Vec<String>,
    /// What the address says of the handset's speed, which outranks the option until that is set.
    pub asked_handset_speed: Option<bool>,
    /// The page's own controls have the keys and the pads.
    pub is_covered: bool,
    /// The controls that have gone down on pads, until the page asks.
    pub pad_presses: Vec<String>,
    pub store: Store,
    /// The player has gone to another window, and given no sign since.
    is_away: bool,
    autosave: Autosave,
    canvas: HtmlCanvas,
    pacer: Pacer,
}

impl Handset {
    fn new(ProfileEntry { id, profile, .. }: &ProfileEntry) -> Self {
        Self {
            id: id.clone(),
            display: Display::new(profile),
            profile: profile.clone(),
        }
    }
}

impl Host {
    /// A link starts its scene afresh, unless the page `is_reloaded`.
    pub fn new(canvas: HtmlCanvas, is_reloaded: bool) -> Self {
        let mut notices = Vec::new();
        let profiles = profiles::handsets(&mut notices);
        let address = Address::read(&profiles, &mut notices);
        let mut save = Save::default();
        let mut store = Store::default();
        store.fetch(&mut save, &mut notices);
        store.recover(&mut save, &mut notices);
        let place = |id: &str| profiles.iter().position(|it| it.id == id);
        let picked = || place(save.handset.as_deref()?);
        let handset = address.handset.or_else(picked).or(place(DEFAULT_PROFILE));
        let handset = Handset::new(&profiles[handset.unwrap_or(0)]);

        let mut app = App::new(built_in_campaign, save, js_sys::Date::now() as u64);
        let mut autosave = Autosave::default();
        // A stored run may be as new as the save, and must not be taken for a damaged one.
        let may_resume = address.skill.is_none() && !store.is_outdated;
        if let (None, Some(difficulty)) = (&address.setup, address.difficulty) {
            app.save.options.difficulty = difficulty;
        }
        match address.setup {
            _ if may_resume && is_reloaded && autosave.resume_last(&mut app, &mut notices) => {}
            Some(setup) => app.start(setup, address.skill),
            None if may_resume => autosave.resume_any(&mut app, &mut notices),
            None => {}
        }
        autosave.fetch(&mut app, &mut notices);
        if is_reloaded {
            app.offer_to_sign();
        }
        let mut host = Self {
            app,
            handset,
            profiles,
            reading: Reading::default(),
            devices: InputDevices::default(),
            speaker: Speaker::default(),
            notices,
            asked_handset_speed: address.is_at_handset_speed,
            is_covered: false,
            pad_presses: Vec::new(),
            is_away: false,
            autosave,
            canvas,
            pacer: Pacer::default(),
            store,
        };
        host.paint();
        host
    }

    /// Plays a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros) -> bool {
        self.read_pads();
        let period = self.app.frame_period();
        if !self.pacer.is_due(now, period) {
            return false;
        }
        let started = clock::now();
        self.app.tick(self.devices.poll());
        self.paint();
        if !self.is_run_stopped() {
            self.reading.host_ms = clock::now() - started;
        }
        self.reading.rate.count(now);
        let lag = self.reading.handset.saturating_sub(period);
        self.app.is_held_back = self.is_at_handset_speed() && !self.is_run_stopped() && lag > 0;
        if self.app.is_held_back {
            self.pacer.delay(lag);
        }
        self.speaker.follow(&self.app);
        self.store.keep(&mut self.app.save, &mut self.notices);
        if self
            .autosave
            .follow(&mut self.app, &mut self.notices)
            .is_err()
        {
            self.store.note(false, &mut self.notices);
        }
        true
    }

    /// Whether a page is over the run, so that the readings stand still.
    pub fn is_run_stopped(&self) -> bool {
        self.app.run().is_some() && !self.app.is_in_play()
    }

    pub fn is_at_handset_speed(&self) -> bool {
        let option = self.app.save.options.is_at_handset_speed;
        self.asked_handset_speed.unwrap_or(option)
    }

    /// Changes to the handset that was last picked, if there still is one of that id.
    pub fn switch_to_picked(&mut self) {
        let picked = self.app.save.handset.as_ref();
        if let Some(handset) = self.profiles.iter().find(|it| Some(&it.id) == picked) {
            self.handset = Handset::new(handset);
            self.paint();
        }
    }

    /// The player has gone elsewhere, and no key's release will be heard.
    pub fn interrupt(&mut self) {
        self.devices.release_all();
        self.app.interrupt();
    }

    /// As [`interrupt`](Self::interrupt), where there may never be another frame.
    pub fn suspend(&mut self) {
        self.is_away = true;
        self.interrupt();
        self.speaker.silence();
        self.store.keep(&mut self.app.save, &mut self.notices);
        if self
            .autosave
            .keep(&mut self.app, &mut self.notices)
            .is_err()
        {
            self.store.note(false, &mut self.notices);
        }
    }

    /// The window has the focus again, or has been given a key or a click.
    pub fn welcome_back(&mut self) {
        if std::mem::take(&mut self.is_away) {
            self.speaker.unsilence();
            self.app.welcome_back();
            self.fetch();
        }
    }

    /// Takes in what other tabs have stored.
    pub fn fetch(&mut self) {
        self.store.fetch(&mut self.app.save, &mut self.notices);
        self.autosave.fetch(&mut self.app, &mut self.notices);
    }

    /// At every refresh, since a pad's tap can be shorter than a frame.
    fn read_pads(&mut self) {
        // A pad, unlike a keyboard, reports to every window that can be seen.
        let is_here = !self.is_away && has_focus();
        let is_listening = is_here && !self.is_covered;
        let changes = self.devices.read_pads(&self.app.save, is_listening);
        self.app.steering.lean = changes.lean;
        if changes.is_one_unplugged {
            self.interrupt();
        }
        if is_here && !changes.pressed.is_empty() {
            self.speaker.wake();
            self.pad_presses.extend(changes.pressed);
        }
    }

    fn paint(&mut self) {
        let Handset {
            profile, display, ..
        } = &mut self.handset;
        self.reading.handset = profile.estimate(display.paint_app(&self.app));
        self.canvas.show(display.panel());
    }
}
