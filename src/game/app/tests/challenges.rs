//! Riders, modes and records.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::fixture::HARMLESS;
use crate::save::{Initials, Score, Table};
use crate::world::Grade;
use crate::{Setup, daily_result};
use Key::*;

fn after_daily_run(date: u32, difficulty: Difficulty) -> App {
    let mut app = App::against(HARMLESS);
    app.today = Date(date);
    app.save.options.difficulty = difficulty;
    app.pick(Item::Open(Screen::Challenges));
    app.pick(Item::Start(Span::Daily));
    assert_eq!(app.play_out(), Screen::Cleared);
    app.pick(Item::Share);
    app
}

#[test]
fn a_days_run_is_the_same_for_everyone_and_its_replay_gives_the_line_that_was_shared() {
    let app = after_daily_run(20_261_226, Difficulty::Easy);
    let line = app.shared.clone().unwrap();
    assert!(line.starts_with("Kunlun daily 2026-12-26: "), "{line}");
    assert_eq!(
        after_daily_run(20_261_226, Difficulty::Hard).shared,
        app.shared
    );

    let (replay, _) = app.recordings().next().unwrap();
    let mut end = replay.verify().unwrap();
    assert_eq!(daily_result(&end), app.shared);
    end.setup.is_trainer = true;
    assert_eq!(daily_result(&end), None);
    assert!(app.save.scores().map(|it| it.date).eq([Some(app.today)]));
}

#[test]
fn a_month_of_daily_runs_has_every_rider() {
    let mut riders: Vec<_> = (20_270_101..20_270_131).map(Setup::daily_rider).collect();
    riders.sort();
    riders.dedup();
    assert_eq!(riders, [Rider::Yun, Rider::Mei, Rider::Lei]);
}

#[test]
fn a_boss_rush_asks_before_it_ends_and_has_a_table_for_its_rider() {
    let mut app = App::against(HARMLESS);
    app.press(&[Fire, Right, RightSoft]);
    app.pick(Item::Open(Screen::Challenges));
    app.pick(Item::Start(Span::BossRush));
    app.wait(200);
    app.press(&[RightSoft]);
    assert_eq!(app.pick(Item::Leave), Screen::Question);
    app.pick(Item::Answer(true));
    assert_eq!(app.press(&[LeftSoft]), Screen::Scores);
    assert!(app.read_aloud().ends_with("Boss rush · Mei"));
}

#[test]
fn scores_from_the_earlier_rules_are_shown_and_marked() {
    let mut app = App::against(HARMLESS);
    let score = |mode, points| Score {
        table: Table {
            difficulty: Difficulty::Normal,
            mode,
            rider: Rider::Yun,
        },
        points,
        name: Initials::default(),
        is_unsigned: false,
        stages_cleared: 1,
        is_slowed: false,
        date: None,
        run: 0,
    };
    app.save.enter(score(Mode::Earlier, 111));
    app.pick(Item::Open(Screen::Scores));
    assert!(app.read_aloud().ends_with("111\nEarlier rules"));
    app.save.enter(score(Mode::Campaign, 222));
    assert!(app.read_aloud().ends_with("222\nCampaign · Yun ↑↓"));
    app.press(&[Down]);
    assert!(app.read_aloud().ends_with("111\nEarlier rules ↑↓"));
}

#[test]
fn each_stage_and_attack_keeps_its_best_its_attempts_and_a_grade() {
    let mut app = App::playing(HARMLESS);
    assert_eq!(app.play_out(), Screen::StageResult);
    let record = |app: &App, scene| app.save.record(Difficulty::Normal, Rider::Yun, scene);
    let [stage, attack] = ["one", "one-attack"].map(|it| record(&app, it));
    assert_eq!(stage.best, app.run().unwrap().world.tally().score);
    assert!((1..stage.best).contains(&attack.best));
    assert_eq!((attack.attempts, attack.grade), (1, Some(Grade::A)));

    app.save.options.is_trainer = true;
    app.save.options.practice_power = Some(4);
    app.begin(ATTACK);
    assert_eq!(app.run().unwrap().world.player.power, 4);
    app.play_out();
    let again = record(&app, "one-attack");
    assert_eq!((again.best, again.attempts), (attack.best, 2));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_new_player_who_only_follows_the_prompts_tolls_in_the_first_twenty_seconds() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal] {
        let mut app = App::new(crate::fixture::shipped::campaign, Save::default(), 1);
        app.save.options.difficulty = difficulty;
        app.press(&[Fire; 3]);
        while !app.save.options.has_tolled {
            assert!(app.frame() < 20 * FRAMES_PER_SECOND, "{difficulty:?}");
            match app.prompt().as_deref() {
                Some(prompt) if prompt.starts_with("Press") => app.press(&[Num5]),
                Some(_) if app.frame().is_multiple_of(2) => app.press(&[Up]),
                _ => app.wait(1),
            };
        }
        assert!(app.prompt().is_none());
    }
}
