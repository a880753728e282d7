//! Anything that a person or a host can do to the whole game.

use cldc::{Fixed, Frames, Vec2};
use formats::{SaveFile, read_campaign, read_replay, read_save, write_replay, write_save};
use game::tiny_campaign::{HARMLESS, SNIPER, sources};
use game::{App, Screen, Typing};
use handset::PointerPhase::{Cancel, Down, Move, Up};
use handset::lcd::Scale;
use handset::{Display, Key, Keypad, Midlet, PointerEvent};
use proptest::collection::vec;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Action {
    Press(Key),
    Hold(Key, bool),
    /// In hundredths of the screen.
    Tap(i32, i32),
    Point(PointerEvent),
    Type(Typing),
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

prop_compose! {
    /// As far apart, and on as small a screen, as the page allows.
    fn pointer_event()(
        id in 0..3,
        phase in select(&[Down, Move, Move, Up, Cancel][..]),
        at in prop_oneof![offset(200), offset(5000)],
        key in prop::option::weighted(0.2, one_of()),
        screen in (offset(5000), (1..=30).prop_map(|it| Scale(Fixed::from_ratio(it, 10)))),
    ) -> PointerEvent {
        PointerEvent { id, phase, at, key, screen }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let often = select(&[Key::Fire, Key::Fire, Key::Down, Key::Up, Key::RightSoft][..]);
    prop_oneof![
        40 => often.prop_map(Action::Press),
        10 => one_of().prop_map(Action::Press),
        5 => (one_of(), prop::bool::weighted(0.2)).prop_map(|(key, is_down)| Action::Hold(key, is_down)),
        10 => (-20..120, -20..120).prop_map(|(x, y)| Action::Tap(x, y)),
        12 => pointer_event().prop_map(Action::Point),
        2 => any::<char>().prop_map(|it| Action::Type(Typing::Letter(it))),
        1 => Just(Action::Type(Typing::Erase)),
        3 => offset(1).prop_map(Action::Lean),
        20 => prop_oneof![3 => 0..20_u32, 1 => 200..500_u32].prop_map(Action::Wait),
        1 => Just(Action::Interrupt),
        1 => Just(Action::WatchLatest),
        1 => Just(Action::Reload),
    ]
}

/// The game, its keypad and its screen.
struct Rig {
    app: App,
    keypad: Keypad,
    display: Display<App>,
}

impl Rig {
    fn apply(&mut self, action: Action) {
        let Self {
            app,
            keypad,
            display,
        } = self;
        let (width, height) = (display.panel().width(), display.panel().height());
        match action {
            Action::Press(key) => [true, false].into_iter().for_each(|it| keypad.set(key, it)),
            Action::Hold(key, is_down) => keypad.set(key, is_down),
            Action::Tap(x, y) => {
                let at = Vec2::from_ints(x * i32::from(width) / 100, y * i32::from(height) / 100);
                for phase in [Down, Up] {
                    let event = PointerEvent {
                        id: -1,
                        phase,
                        at,
                        key: None,
                        screen: (Vec2::ZERO, Scale(Fixed::ONE)),
                    };
                    app.point(display.assets(), event);
                }
            }
            Action::Point(event) => app.point(display.assets(), event),
            Action::Type(typing) => _ = app.take_typing(typing),
            Action::Lean(lean) => app.steering.lean = lean,
            Action::Wait(frames) => (0..frames).for_each(|_| _ = app.tick(keypad.poll())),
            Action::Interrupt => app.pause(),
            Action::WatchLatest => {
                let latest = app.recordings().next().map(|(it, _)| it.clone());
                latest.into_iter().for_each(|it| app.watch(it));
            }
            Action::Reload => {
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
    proptest!(cases(18), |(
        profile in profile(),
        save in saves::save(),
        attack in select(&[SNIPER, HARMLESS][..]),
        actions in vec(action(), 0..3000),
    )| {
        let mut rig = Rig {
            app: App::new(move |difficulty| read_campaign(sources(attack), difficulty).unwrap().into(), save, 1),
            keypad: Keypad::default(),
            display: Display::new(&profile),
        };
        for (count, action) in actions.into_iter().enumerate() {
            rig.apply(action);
            // Only in spells, because baking for each new screen takes most of the time.
            if count % 200 < 12 {
                rig.display.paint(&rig.app);
            }
            rig.listen();
            seen.borrow_mut().push(rig.app.screen());
        }
        let app = &rig.app;
        for (replay, _) in app.recordings() {
            prop_assert_eq!(read_replay(&write_replay(replay)).unwrap().verify().err(), None);
        }
        let file = SaveFile { save: app.save.clone(), ..SaveFile::default() };
        prop_assert_eq!(read_save(&write_save(&file)), Ok(file));
    });
    let missed = Screen::ALL.iter().filter(|it| !seen.borrow().contains(it));
    assert_eq!(
        missed.collect::<Vec<_>>(),
        [] as [&Screen; 0],
        "never reached"
    );
}
