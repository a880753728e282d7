//! Anything that a person or a host can do to the whole game.

use proptest::collection::vec;

use super::*;
use crate::cldc::{Fixed, Frames, Vec2};
use crate::formats::{read_replay, read_save, write_replay, write_save};
use crate::game::fixture::{HARMLESS, SNIPER, campaign};
use crate::game::{App, Display, Screen};
use crate::handset::{Key, Keypad};
use crate::lcd::Point;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Press(Key),
    Hold(Key, bool),
    /// In hundredths of the screen.
    Tap(i32, i32),
    Swipe(i32),
    Touch(bool),
    Drag(Vec2),
    Lean(Vec2),
    Wait(Frames),
    Interrupt,
    WatchLatest,
    Reload,
}

fn offset(reach: i32) -> impl Strategy<Value = Vec2> {
    let reach = Fixed::from_int(reach).to_raw();
    let part = || prop_oneof![Just(0), -reach..=reach].prop_map(Fixed::from_raw);
    (part(), part()).prop_map(|(x, y)| Vec2::new(x, y))
}

fn deed() -> impl Strategy<Value = Deed> {
    let often = select(&[Key::Fire, Key::Fire, Key::Down, Key::Up, Key::RightSoft][..]);
    prop_oneof![
        40 => often.prop_map(Deed::Press),
        10 => one_of().prop_map(Deed::Press),
        5 => (one_of(), prop::bool::weighted(0.2)).prop_map(|(key, is_down)| Deed::Hold(key, is_down)),
        10 => (-20..120, -20..120).prop_map(|(x, y)| Deed::Tap(x, y)),
        3 => any::<i32>().prop_map(Deed::Swipe),
        3 => any::<bool>().prop_map(Deed::Touch),
        3 => offset(999).prop_map(Deed::Drag),
        3 => offset(1).prop_map(Deed::Lean),
        20 => prop_oneof![3 => 0..20_u32, 1 => 200..500_u32].prop_map(Deed::Wait),
        1 => Just(Deed::Interrupt),
        1 => Just(Deed::WatchLatest),
        1 => Just(Deed::Reload),
    ]
}

/// The game in someone's hands.
struct Session {
    app: App,
    keypad: Keypad,
    display: Display,
}

impl Session {
    fn suffer(&mut self, deed: Deed) {
        let Self {
            app,
            keypad,
            display,
        } = self;
        let (width, height) = (display.panel().width(), display.panel().height());
        match deed {
            Deed::Press(key) => [true, false].into_iter().for_each(|it| keypad.set(key, it)),
            Deed::Hold(key, is_down) => keypad.set(key, is_down),
            Deed::Tap(x, y) => {
                let at = Point::new(x * i32::from(width) / 100, y * i32::from(height) / 100);
                app.tap(display.view(), at);
            }
            Deed::Swipe(rows) => app.swipe(rows),
            Deed::Touch(is_down) => app.steering.is_touched = is_down,
            Deed::Drag(by) => app.steering.drag(by),
            Deed::Lean(lean) => app.steering.lean = lean,
            Deed::Wait(frames) => (0..frames).for_each(|_| _ = app.tick(keypad.poll())),
            Deed::Interrupt => app.interrupt(),
            Deed::WatchLatest => {
                let latest = app.recordings().next().cloned();
                latest.into_iter().for_each(|it| app.watch(it));
            }
            Deed::Reload => {
                if let Some((replay, is_slowed)) = app.unfinished() {
                    app.resume(&replay.clone(), is_slowed);
                }
            }
        }
        app.tick(keypad.poll());
    }

    fn listen(&self) {
        self.app.read_aloud();
        _ = (
            self.app.tune(),
            self.app.tones().count(),
            self.app.frame_period(),
        );
    }
}

#[test]
fn the_game_takes_any_keys_and_touches_on_any_handset() {
    let seen = std::cell::RefCell::new(Vec::new());
    proptest!(cases(12), |(
        profile in profile(),
        save in saves::save(),
        attack in select(&[SNIPER, HARMLESS][..]),
        deeds in vec(deed(), 0..3000),
    )| {
        let mut session = Session {
            app: App::new(move |difficulty| campaign(attack, difficulty), save, 1),
            keypad: Keypad::default(),
            display: Display::new(&profile),
        };
        for (count, deed) in deeds.into_iter().enumerate() {
            session.suffer(deed);
            // Only in spells, because baking for each new screen takes most of the time.
            if count % 200 < 12 {
                session.display.paint_app(&session.app);
            }
            session.listen();
            seen.borrow_mut().push(session.app.screen());
        }
        let app = &session.app;
        for replay in app.recordings() {
            prop_assert_eq!(read_replay(&write_replay(replay)).unwrap().verify().err(), None);
        }
        prop_assert_eq!(&read_save(&write_save(&app.save)).unwrap(), &app.save);
    });
    let missed = Screen::ALL.iter().filter(|it| !seen.borrow().contains(it));
    assert_eq!(
        missed.collect::<Vec<_>>(),
        [] as [&Screen; 0],
        "never reached"
    );
}
