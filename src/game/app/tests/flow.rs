#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::screen::Item;
use super::settings::Setting;
use super::*;
use crate::fixture::{HARMLESS, SNIPER};
use crate::save::Score;
use crate::{Setup, Skill};
use Key::*;

fn table(app: &App) -> Vec<Score> {
    app.save.scores().copied().collect()
}

#[test]
fn the_briefing_is_shown_once() {
    let mut app = App::against(HARMLESS);
    assert_eq!(app.press(&[Fire, Fire]), Screen::Briefing);
    app.press(&[Fire, RightSoft]);
    app.pick(Item::Leave);
    assert_eq!(app.pick(Item::Answer(true)), Screen::Title);
    assert_eq!(app.press(&[Fire, Fire]), Screen::Fight);
}

#[test]
fn an_idle_title_shows_a_demo_that_is_still_three_presses_from_play() {
    let mut app = App::against(SNIPER);
    assert_eq!(app.play_on(), Screen::Demo);
    app.wait(200);
    assert_eq!(app.frame(), 200);
    assert_eq!(app.press(&[Fire, Fire, Fire]), Screen::Fight);
    assert_eq!(app.recordings().count(), 1);
}

#[test]
fn mashing_does_not_skip_the_game_over_whose_score_is_entered_once() {
    let mut app = App::playing(SNIPER);
    assert_eq!(app.play_on(), Screen::GameOver);
    assert_eq!(
        app.press(&[Fire, LeftSoft, RightSoft, Num5].repeat(3)),
        Screen::GameOver
    );
    app.wait(Screen::GameOver.lockout());
    assert_eq!(app.press(&[LeftSoft, Down, Fire]), Screen::Fight);
    assert_eq!((app.frame(), table(&app).len()), (1, 1));
}

#[test]
fn a_continue_goes_on_from_the_same_frame() {
    let mut app = App::playing(SNIPER);
    app.play_out();
    let frame = app.frame();
    assert_eq!(app.pick(Item::Continue), Screen::Fight);
    assert_eq!(app.frame(), frame + 1);
}

#[test]
fn a_finished_campaign_leads_through_the_ending_to_a_signed_score() {
    let mut app = App::playing(HARMLESS);
    assert_eq!(app.play_out(), Screen::StageResult);
    app.press(&[Fire]);
    assert_eq!(app.play_out(), Screen::Ending);
    assert_eq!(app.press(&[Fire, Fire]), Screen::Cleared);
    app.wait(Screen::Cleared.lockout());
    assert_eq!(app.press(&[RightSoft]), Screen::NameEntry);
    assert_eq!(
        app.press(&[Up, Fire, Up, Up, Fire, Down, Fire]),
        Screen::Scores
    );

    let [score] = table(&app)[..] else {
        panic!("{:?}", table(&app))
    };
    assert_eq!((&*score.name.to_string(), score.stages_cleared), ("BC-", 2));
    assert_eq!(app.save.stages_cleared, [0, 2, 0, 0]);
}

#[test]
fn practice_retries_by_itself_and_stays_off_the_table() {
    let mut app = App::practising(HARMLESS);
    assert_eq!(app.play_on(), Screen::Cleared);
    assert_eq!(app.wait(WAIT_BEFORE_RETRY), Screen::Fight);
    assert_eq!(table(&app), []);
    assert!(app.save.is_flawless(Difficulty::Normal, "one-attack"));

    app.play_out();
    app.press(&[Down]);
    assert_eq!(app.wait(2 * WAIT_BEFORE_RETRY), Screen::Cleared);
    assert_eq!(app.press(&[RightSoft]), Screen::Practice);
    assert_eq!(app.item(), Some(Item::Start(ATTACK)));
}

#[test]
fn the_autopilot_earns_nothing() {
    let mut app = App::against(HARMLESS);
    app.start(
        Setup::new(app.campaign.clone(), "campaign", 1).unwrap(),
        Some(Skill::Expert),
    );
    assert_eq!(app.play_on(), Screen::Ending);
    assert_eq!(app.save, Save::default());
}

#[test]
fn slower_speed_lengthens_the_frame_and_marks_the_score() {
    let mut app = App::playing(SNIPER);
    app.press(&[RightSoft]);
    app.pick(Item::Open(Screen::Options));
    app.pick(Item::Setting(Setting::Speed));
    assert_eq!(app.press(&[RightSoft, RightSoft]), Screen::Fight);
    assert_eq!(app.frame_period(), 2 * FRAME_BUDGET);
    app.play_on();
    assert!(table(&app)[0].is_slowed);
}

#[test]
fn a_replay_ends_where_its_run_did_on_every_viewing_and_leaves_the_run_as_it_was() {
    let mut app = App::playing(SNIPER);
    app.press(&[Left, Up, Num5, Right].repeat(20));
    app.play_out();
    let hash = |app: &App| app.run().unwrap().world().hash();
    let recorded = hash(&app);
    for item in [Item::Watch, Item::Retry] {
        assert_eq!(app.pick(item), Screen::Fight);
        assert_eq!((app.play_on(), hash(&app)), (Screen::ReplayEnd, recorded));
    }
    assert_eq!(app.pick(Item::Leave), Screen::GameOver);
    assert_eq!(app.item(), Some(Item::Continue));
}

#[test]
fn a_replay_that_goes_astray_stops_and_names_the_frame() {
    let mut app = App::practising(SNIPER);
    app.wait(100);
    let mut replay = app.recordings().next().unwrap().0.clone();
    replay.recording.frames[19].input.dx = 50;
    app.watch(replay);
    assert_eq!(app.play_on(), Screen::ReplayEnd);
    assert_eq!(
        app.with_page(|page| page.note.to_owned()),
        "Out of sync from frame 20."
    );
}
