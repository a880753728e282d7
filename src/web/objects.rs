//! The core's values as plain objects, for the Play page. The Bench and the Lab derive theirs,
//! which would add to this page's download.

use cldc::{FRAMES_PER_SECOND, Named, Vec2};
use formats::decimal::number;
use game::text::Language;
use game::{Outcome, Replay};
use handset::Body;
use handset::lcd::Rgb;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::profiles::ProfileEntry;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Body {
  form: "bar" | "waisted" | "leaf" | "tapered" | "clamshell" | "slider" | "slab";
  keypad: "grid" | "pills" | "swept" | "flush";
  stick: "joystick" | "pad";
  shell: string; face: string; trim: string; keys: string; legend: string; backlight: string;
}
export interface Profile {
  id: string; text: string; name: string; width: number; height: number; color_bits: number; heap_kb: number;
  cldc: string; basis: "measured" | "stand-in" | "assumed"; note: string; body: Body;
  is_too_small: boolean; detail: string; paint_every: number;
}
export interface Recording { scene: string; name: string; difficulty: string; level: string; seconds: number; outcome: string; score: number; }
"#;

/// A JavaScript object from `name: value` pairs.
macro_rules! object {
    ($($name:ident: $value:expr),+ $(,)?) => {
        $crate::web::objects::object_of(&[$((stringify!($name), $value.into())),+])
    };
}

pub(super) use object;

pub(super) fn object_of(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields
        .iter()
        .for_each(|(name, value)| set(&object, name, value));
    object
}

pub(super) fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).expect("a plain object takes any field");
}

pub(super) fn point(point: Vec2) -> JsValue {
    object! { x: number(point.x), y: number(point.y) }
}

pub(super) fn handset(ProfileEntry { id, text, profile }: &ProfileEntry) -> JsValue {
    object! {
        id: id,
        text: text,
        name: &profile.name,
        width: profile.width,
        height: profile.height,
        color_bits: profile.depth.bits(),
        heap_kb: profile.heap_kb,
        cldc: profile.cldc.name(),
        basis: profile.basis.name(),
        note: &profile.note,
        body: body(&profile.body),
        is_too_small: profile.is_too_small(),
        detail: profile.port.detail.name(),
        paint_every: profile.port.paint_every,
    }
}

fn body(body: &Body) -> JsValue {
    let object =
        object! { form: body.form.name(), keypad: body.keypad.name(), stick: body.stick.name() };
    for ((part, _), Rgb([red, green, blue])) in Body::PARTS.iter().zip(body.colors) {
        set(
            &object,
            part,
            &format!("#{red:02x}{green:02x}{blue:02x}").into(),
        );
    }
    object
}

pub(super) fn recording((replay, outcome): (&Replay, Outcome), language: Language) -> JsValue {
    let setup = replay.setup();
    object! {
        scene: setup.scene().id,
        name: language.name(setup.scene().name),
        level: language.name(setup.difficulty().label()),
        difficulty: setup.difficulty().name(),
        seconds: replay.frames().div_ceil(FRAMES_PER_SECOND),
        outcome: &*outcome.in_words(language),
        score: outcome.score,
    }
}
