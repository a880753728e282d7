//! Every page of the shipped game, at its longest.

use cldc::Named;
use handset::Display;

use super::screen::Item;
use super::*;
use crate::fixture::shipped;
use crate::save::{Initials, Score, TABLE_SIZE, Table};
use crate::text::tests::chinese;
use crate::view::sheets;
use crate::{Setup, World};

/// Calls `look` with the cursor in each place of each screen.
fn tour(language: Language, mut look: impl FnMut(&App)) {
    let mut save = Save::default();
    for run in 0..TABLE_SIZE as u32 {
        save.enter(Score {
            table: Table {
                difficulty: Difficulty::Original,
                mode: Mode::BossRush,
                rider: Rider::Mei,
            },
            date: None,
            points: 18_888_888 - run * 123_456,
            name: Initials::parse("WMW").unwrap(),
            is_unsigned: true,
            stages_cleared: 5 - run / 2,
            is_slowed: run % 2 == 0,
            run,
        });
    }
    save.options.difficulty = Difficulty::Original;
    let mut app = App::new(shipped::campaign, save, 1);
    app.language = language;
    app.today = Date(20_261_228);
    app.control_names = ControlNames {
        steer: "Num 8 Num 4 Num 2 Num 6".into(),
        focus: "Right Shift".into(),
        bell: "Right Shift".into(),
        mute: "Right Shift".into(),
    };
    let whole = Setup::new(app.campaign.clone(), "campaign", 1).unwrap();
    app.set_waiting(Some((Replay::of(&World::new(whole.clone())), false)));
    let menus = [
        Screen::Title,
        Screen::Difficulty,
        Screen::Briefing,
        Screen::Help,
        Screen::Practice,
        Screen::Scores,
        Screen::Challenges,
        Screen::Options,
        Screen::NameEntry,
    ];
    let mut visit = |app: &mut App, screen| {
        app.open(screen);
        app.clock += 99;
        for _ in 0..app.items().count().max(Difficulty::ALL.len()) {
            look(app);
            app.handle(match app.item() {
                Some(_) => commands::Command::Move(1),
                None => commands::Command::Turn(1),
            });
        }
    };
    menus.into_iter().for_each(|screen| visit(&mut app, screen));

    app.start(whole, None);
    while app.play_on() != Screen::GameOver {
        app.open(Screen::Fight);
    }
    assert_eq!(app.item(), Some(Item::Continue));
    let is_left = |it: &&Screen| {
        !menus.contains(it) && !matches!(it, Screen::Fight | Screen::Demo | Screen::Story)
    };
    Screen::ALL
        .iter()
        .filter(is_left)
        .for_each(|&screen| visit(&mut app, screen));

    let bosses = [
        "terraces-hop",
        "river-venom",
        "bamboo-cage",
        "clouds-wake",
        "kunlun-birds",
    ];
    for &rider in Rider::ALL {
        for (continues, scene) in [0, 1].into_iter().cycle().zip(bosses) {
            let setup = Setup::new(app.campaign.clone(), scene, 1).unwrap();
            app.start(setup.with_rider(rider), None);
            app.wait(40);
            app.session.as_mut().unwrap().run.world.tally.continues = continues;
            for screen in [Screen::Story, Screen::Ending] {
                app.open(screen);
                app.clock += FADE;
                while app.screen == screen {
                    look(&app);
                    app.read_on();
                }
            }
        }
    }
}

#[test]
fn every_page_is_whole_in_each_language_on_every_handset_and_on_the_smallest_screen_allowed() {
    let sizes = shipped::profiles().map(|(_, it)| (it.width, it.height));
    let mut views: Vec<_> = sizes
        .chain([(96, 96)])
        .map(|(x, y)| ((x, y), View::new(x, y, handset::Detail::Full)))
        .collect();
    let mut faults = Vec::new();
    for language in [Language::default(), chinese()] {
        views
            .iter_mut()
            .for_each(|(_, view)| view.set_language(language));
        tour(language, |app| {
            let cut = views
                .iter()
                .filter(|(_, view)| !app.with_page(|page| view.can_show(page)));
            faults.extend(cut.map(|(size, _)| (app.read_aloud(), *size)));
        });
    }
    faults.dedup();
    assert_eq!(faults, []);
}

#[test]
fn no_english_word_is_left_on_a_chinese_page() {
    let mut words = std::collections::BTreeSet::new();
    tour(chinese(), |app| {
        let text = app.read_aloud() + &app.with_page(|page| page.soft_keys.concat());
        let found = text.split(|it: char| !it.is_ascii_alphabetic());
        words.extend(found.filter(|it| it.len() > 1).map(ToOwned::to_owned));
    });
    // The keys' names, and a player's.
    assert_eq!(Vec::from_iter(words), ["Num", "Right", "Shift", "WMW"]);
}

#[test]
#[ignore = "writes pictures to target/sheets, to be judged by eye"]
fn menu_sheets() {
    for id in sheets::HANDSETS {
        let mut display = Display::new(&shipped::profile(id));
        tour(Language::default(), |app| {
            let name = match (app.screen, app.cursor) {
                (Screen::Scores, 0) => "scores-empty",
                (Screen::Story, 1) => "story-rider",
                (Screen::Ending, 1) => "ending-home",
                (Screen::Help, 1) => "help-bell",
                (Screen::Help, 2) => "help-toll",
                (Screen::Help, 3) => "help-rewards",
                (Screen::Scores, 3) | (Screen::Hits, 1) | (_, 0) => app.screen.name(),
                _ => return,
            };
            display.paint(app);
            sheets::save(&display, id, &format!("menu-{name}"));
        });
    }
}

#[test]
fn a_page_over_a_fight_leaves_its_cost_as_it_was() {
    let profile = shipped::profile("motorola-e398");
    let mut display = Display::new(&profile);
    let mut app = App::practising(crate::fixture::SNIPER);
    app.wait(100);
    let in_play = app.logic() + display.paint(&app);
    assert_eq!(app.press(&[Key::RightSoft, Key::Down]), Screen::Paused);
    assert_eq!(app.logic() + display.paint(&app), in_play);
}
