//! Fingers on a 176 x 260 screen, where a point is a pixel of the field's.

use cldc::{Fixed, Vec2};
use handset::PointerEvent;
use handset::PointerPhase::{self, *};
use handset::lcd::{Point, Scale};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::screen::Item;
use super::settings::Setting;
use super::*;
use crate::fixture::{HARMLESS, SNIPER};
use crate::view::TapTarget;

const BELL_LABEL: (i32, i32) = (12, 253);
const PAUSE_LABEL: (i32, i32) = (160, 253);

struct Phone {
    app: App,
    view: View,
}

impl Phone {
    fn new(mut app: App) -> Self {
        app.wait(10);
        let view = View::new(176, 260, handset::Detail::Full);
        Self { app, view }
    }

    fn finger(&mut self, id: i32, phase: PointerPhase, (x, y): (i32, i32)) -> &mut Self {
        let event = PointerEvent {
            id,
            phase,
            at: Vec2::from_ints(x, y),
            key: None,
            screen: (Vec2::ZERO, Scale(Fixed::ONE)),
        };
        self.app.point(&self.view, event);
        self.app.wait(1);
        self
    }

    fn tap(&mut self, at: (i32, i32)) -> Screen {
        self.finger(9, Down, at).finger(9, Up, at).app.screen
    }

    /// The middle of a part of the page.
    fn find(&self, tap_target: TapTarget) -> (i32, i32) {
        let points = (0..260)
            .flat_map(|y| (0..176).map(move |x| (x, y)))
            .step_by(3);
        let found: Vec<_> = self.app.with_page(|page| {
            let is_on_it =
                |&(x, y): &_| self.view.tap_target_on(page, Point::new(x, y)) == tap_target;
            points.filter(is_on_it).collect()
        });
        let (first, last) = (found[0], found[found.len() - 1]);
        ((first.0 + last.0) / 2, (first.1 + last.1) / 2)
    }

    fn x(&mut self) -> i32 {
        self.app.wait(30);
        self.app.run().unwrap().world().player_position().x.round()
    }

    fn bells(&self) -> u32 {
        self.app.run().unwrap().world().tally().shields
    }
}

fn in_a_fight() -> Phone {
    Phone::new(App::playing(HARMLESS))
}

#[test]
fn the_labels_in_a_fight_do_what_they_say_and_the_field_does_nothing() {
    let mut phone = in_a_fight();
    assert_eq!((phone.tap((20, 130)), phone.bells()), (Screen::Fight, 0));
    assert_eq!((phone.tap(BELL_LABEL), phone.bells()), (Screen::Fight, 1));
    assert_eq!(phone.tap(PAUSE_LABEL), Screen::Paused);
}

#[test]
fn the_demos_menu_label_leads_to_the_menu() {
    let mut phone = Phone::new(App::against(HARMLESS));
    assert_eq!(phone.app.play_on(), Screen::Demo);
    assert_eq!(phone.tap(PAUSE_LABEL), Screen::Title);
}

#[test]
fn a_flick_is_followed_all_the_way_after_the_finger_has_lifted() {
    let mut phone = in_a_fight();
    phone.finger(0, Down, (100, 100));
    phone.finger(0, Move, (30, 100)).finger(0, Up, (30, 100));
    assert_eq!(phone.x(), 88 - 70);
}

#[test]
fn a_drag_past_the_edge_need_not_be_undone() {
    let mut phone = in_a_fight();
    phone.finger(0, Down, (300, 100)).finger(0, Move, (0, 100));
    phone.finger(0, Move, (50, 100));
    assert_eq!(phone.x(), 4 + 50);
}

#[test]
fn beside_a_resting_thumb_a_finger_steers_and_only_a_quick_tap_raises_the_bell() {
    let mut phone = in_a_fight();
    phone.finger(0, Down, (10, 200)).finger(0, Move, (10, 201));
    phone
        .finger(1, Down, (100, 100))
        .finger(1, Move, (140, 100));
    phone.finger(1, Up, (140, 100));
    assert_eq!((phone.x(), phone.bells()), (88 + 40, 0));

    phone.finger(1, Down, (100, 100)).app.wait(20);
    assert_eq!(phone.finger(1, Up, (100, 100)).bells(), 0);
    phone.tap((100, 100));
    assert_eq!(phone.bells(), 1);
}

#[test]
fn a_finger_that_joins_a_drag_raises_the_bell_at_once_and_steers_when_the_first_lifts() {
    let mut phone = in_a_fight();
    phone.finger(0, Down, (50, 100)).finger(0, Move, (70, 100));
    assert_eq!(phone.finger(1, Down, (120, 100)).bells(), 1);
    phone.finger(0, Up, (70, 100)).finger(1, Move, (115, 100));
    assert_eq!(phone.x(), 88 + 20 - 5);
}

#[test]
fn a_drag_that_outlasts_the_fight_and_a_stray_tap_do_nothing_at_game_over() {
    let mut phone = Phone::new(App::playing(SNIPER));
    phone.finger(0, Down, (88, 100));
    assert_eq!(phone.app.play_out(), Screen::GameOver);
    phone.finger(0, Move, (88, 60)).finger(0, Up, (88, 60));
    assert_eq!(phone.tap((88, 5)), Screen::GameOver);
    assert_eq!(phone.app.item(), Some(Item::Continue));
}

#[test]
fn neither_the_click_that_comes_back_nor_a_double_tap_ends_a_campaign() {
    let mut phone = in_a_fight();
    phone.app.interrupt();
    phone.app.welcome_back();
    let retry = phone.find(TapTarget::Row(1));
    assert_eq!(phone.tap(retry), Screen::Paused);

    phone.app.wait(10);
    assert_eq!(phone.tap(retry), Screen::Question);
    let yes = phone.find(TapTarget::Row(1));
    phone.app.wait(11);
    assert_eq!(phone.tap(yes), Screen::Question);
    phone.app.wait(2);
    assert_eq!(phone.tap(yes), Screen::Fight);
}

#[test]
fn a_settings_arrows_turn_it_their_own_ways() {
    let mut phone = Phone::new(App::against(HARMLESS));
    phone.app.pick(Item::Open(Screen::Options));
    phone.tap(phone.find(TapTarget::Row(1)));
    assert_eq!(phone.app.item(), Some(Item::Setting(Setting::Music)));
    assert_eq!(phone.app.save.options.music, 4);

    let (x, y) = phone.find(TapTarget::Key(Key::Left));
    phone.tap((x, y));
    assert_eq!(phone.app.save.options.music, 3);
    phone.tap((x + 20, y));
    assert_eq!(phone.app.save.options.music, 4);
}

#[test]
fn the_arrows_of_a_name_and_of_the_score_table_do_what_they_show() {
    let mut phone = Phone::new(scores::at_name_entry());
    phone.tap(phone.find(TapTarget::Letter(0, Some(Key::Up))));
    phone.tap(phone.find(TapTarget::Letter(2, None)));
    phone.tap(phone.find(TapTarget::Letter(2, Some(Key::Down))));
    assert_eq!(phone.tap((88, 5)), Screen::NameEntry);
    assert_eq!(phone.app.save.options.name.to_string(), "BA-");

    assert_eq!(phone.tap(BELL_LABEL), Screen::Scores);
    phone.tap(phone.find(TapTarget::Title(Key::Left)));
    assert!(phone.app.read_aloud().contains("Normal"));
}
