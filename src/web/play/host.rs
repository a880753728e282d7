//! The page around the emulator: its devices, its storage and its canvas.

use game::App;
use game::save::Save;
use handset::{Emulator, Micros, Midlet, StoreError, TouchKeys};

use super::address::Address;
use super::autosave::Autosave;
use super::handsets::Handsets;
use super::language::Languages;
use super::slot::Slot;
use super::stages::PlayedStages;
use crate::web::audio::Speaker;
use crate::web::canvas::HtmlCanvas;
use crate::web::clock::{self, FrameRate};
use crate::web::dom::has_focus;
use crate::web::input::InputDevices;
use crate::web::notice::Notice;
use crate::web::store::Store;

pub(super) struct Host {
    pub emulator: Emulator<App>,
    pub slot: Option<Slot>,
    pub handsets: Handsets,
    /// What the last frame took here. While a run is paused, that is the last frame of the run.
    pub host_ms: f64,
    pub rate: FrameRate,
    pub devices: InputDevices,
    pub speaker: Speaker,
    /// Sentences that the page has yet to show.
    pub notices: Vec<Notice>,
    /// What the address says of the handset's speed, which outranks the option until that is set.
    pub asked_handset_speed: Option<bool>,
    /// The page's own controls have the keys and the pads.
    pub is_covered: bool,
    /// The controls that have gone down on pads, until the page asks.
    pub pad_presses: Vec<String>,
    pub languages: Languages,
    pub store: Store,
    pub autosave: Autosave,
    /// The player has gone to another window, and given no sign since.
    is_away: bool,
    canvas: HtmlCanvas,
}

impl Host {
    /// A link starts its scene afresh, unless the page `is_reloaded`.
    pub fn new(stages: PlayedStages, canvas: HtmlCanvas, is_reloaded: bool) -> Self {
        let mut notices = Vec::new();
        let address = Address::read(&stages, &mut notices);
        let mut save = Save::default();
        let mut store = Store::new(stages.prefix);
        store.fetch(&mut save, &mut notices);
        store.recover(&mut save, &mut notices);
        let mut handsets = Handsets::new(&store.preferences, &mut notices);
        handsets.choose(address.handset.as_deref());
        handsets.overrides.detail = address.detail.or(handsets.overrides.detail);

        let mut app = App::new(
            move |it| (stages.load)(it),
            save,
            js_sys::Date::now() as u64,
        );
        app.has_own_stages = !stages.prefix.is_empty();
        let mut autosave = Autosave::new(stages.prefix);
        // A stored run may be as new as the save, and must not be taken for a damaged one.
        let may_resume = address.skill.is_none() && !address.has_cartridge && !store.is_outdated;
        if address.setup.is_none() {
            let options = &mut app.save.options;
            options.difficulty = address.difficulty.unwrap_or(options.difficulty);
            options.rider = address.rider.unwrap_or(options.rider);
        }
        match address.setup {
            _ if may_resume && is_reloaded && autosave.resume_last(&mut app, &mut notices) => {}
            Some(setup) => app.start(setup, address.skill),
            None if may_resume => autosave.resume_any(&mut app, &mut notices),
            None => {}
        }
        autosave.fetch(&mut app);
        if is_reloaded {
            app.offer_to_sign();
        }
        let languages = Languages::new(address.language, &app);
        let emulator = Emulator::new(app, &handsets.ported());
        canvas.show(emulator.display.panel());
        Self {
            emulator,
            slot: None,
            handsets,
            host_ms: 0.0,
            rate: FrameRate::default(),
            devices: InputDevices::default(),
            speaker: Speaker::default(),
            notices,
            asked_handset_speed: address.is_at_handset_speed,
            is_covered: false,
            pad_presses: Vec::new(),
            languages,
            store,
            is_away: false,
            autosave,
            canvas,
        }
    }

    pub fn app(&self) -> &App {
        &self.emulator.midlet
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.emulator.midlet
    }

    /// Plays a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros) -> bool {
        self.read_pads();
        let is_new = match self.slot {
            Some(_) => self.refresh_cartridge(now),
            None => self.refresh_kunlun(now),
        };
        if is_new {
            self.rate.count(now);
            self.keep(Autosave::follow);
        }
        // The page's own controls still need the pads.
        is_new || (self.slot.is_some() && self.is_suspended())
    }

    /// Nobody is playing. Kunlun has paused itself, and a cartridge gets no frames.
    pub fn is_suspended(&self) -> bool {
        self.is_away || self.is_covered
    }

    pub fn set_slot(&mut self, slot: Option<Slot>) {
        // The last cartridge may have been freed.
        self.slot = None;
        self.suspend();
        self.welcome_back();
        self.slot = slot;
    }

    fn refresh_cartridge(&mut self, now: Micros) -> bool {
        let is_running = !self.is_suspended();
        let is_slowed = self.is_at_handset_speed();
        let is_muted = self.app().save.options.is_muted;
        let slot = self.slot.as_mut().filter(|_| is_running);
        slot.is_some_and(|it| it.refresh(now, self.devices.poll(), is_slowed, is_muted))
    }

    fn refresh_kunlun(&mut self, now: Micros) -> bool {
        let started = clock::now();
        if !self.app().has_run() {
            self.app_mut().today = clock::today();
        }
        self.emulator.is_at_handset_speed = self.is_at_handset_speed();
        if !self.emulator.refresh(now, || self.devices.poll()) {
            return false;
        }
        self.canvas.show(self.emulator.display.panel());
        if !self.app().is_paused() {
            self.host_ms = clock::now() - started;
        }
        self.emulator.midlet.is_held_back = self.emulator.lag() > 0;
        self.speaker.follow(&self.emulator.midlet);
        true
    }

    /// For every gesture, since only one can start the sound.
    pub fn wake(&mut self) {
        match &self.slot {
            Some(slot) => slot.player.wake(),
            None => self.speaker.wake(),
        }
    }

    pub fn is_at_handset_speed(&self) -> bool {
        let preferred = self.store.preferences.is_at_handset_speed;
        self.asked_handset_speed.unwrap_or(preferred)
    }

    /// For when the handset, or its port, has changed.
    pub fn follow_handset(&mut self) {
        let profile = self.handsets.ported();
        self.emulator.set_profile(&profile);
        match &self.slot {
            Some(slot) => slot.player.restart(
                &self.handsets.current().text,
                profile.port.paint_every,
                self.handsets.overrides.is_turned,
            ),
            None => self.canvas.show(self.emulator.display.panel()),
        }
    }

    /// The player has gone elsewhere, and no key's release will be heard.
    pub fn interrupt(&mut self) {
        self.devices.release_all();
        self.app_mut().pause();
        if let Some(slot) = &mut self.slot {
            slot.touch = TouchKeys::default();
            slot.player.interrupt();
        }
    }

    /// As [`interrupt`](Self::interrupt), where there may never be another frame.
    pub fn suspend(&mut self) {
        self.is_away = true;
        self.interrupt();
        self.speaker.silence();
        self.keep(Autosave::keep);
    }

    /// The window has the focus again, or has been given a key or a click.
    pub fn welcome_back(&mut self) {
        if std::mem::take(&mut self.is_away) {
            self.speaker.unsilence();
            self.app_mut().welcome_back();
            self.fetch();
        }
    }

    /// Takes in what other tabs have stored.
    pub fn fetch(&mut self) {
        let app = &mut self.emulator.midlet;
        self.store.fetch(&mut app.save, &mut self.notices);
        self.autosave.fetch(app);
        if let Some(slot) = &self.slot {
            slot.player.fetch();
        }
    }

    /// Stores the save, and the run by way of `keep_run`.
    fn keep(
        &mut self,
        keep_run: fn(&mut Autosave, &mut App, &mut Vec<Notice>) -> Result<(), StoreError>,
    ) {
        let app = &mut self.emulator.midlet;
        self.store.keep(&mut app.save, &mut self.notices);
        if keep_run(&mut self.autosave, app, &mut self.notices).is_err() {
            self.store.note(false, &mut self.notices);
        }
    }

    /// At every refresh, since a pad's tap can be shorter than a frame.
    fn read_pads(&mut self) {
        // A pad, unlike a keyboard, reports to every window that can be seen.
        let is_here = !self.is_away && has_focus();
        let is_listening = is_here && !self.is_covered;
        let changes = self
            .devices
            .read_pads(&self.store.preferences, is_listening);
        self.app_mut().steering.lean = changes.lean;
        if changes.is_one_unplugged {
            self.interrupt();
        }
        if is_here && !changes.pressed.is_empty() {
            self.wake();
            self.pad_presses.extend(changes.pressed);
        }
    }
}
