//! Telling files apart, for every page.

use cldc::Named;
use formats::FileKind;
use wasm_bindgen::prelude::*;

use super::objects::object;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface FileKind {
  kind: "replay" | "pack" | "cartridge" | "recording" | "save" | "profile" | "pattern" | "part-of-stage" | "unclear" | "foreign";
  /** What it is and what opens it, for a page that cannot. */
  elsewhere: string;
}
"#;

/// `text` is `bytes`, decoded.
#[wasm_bindgen(js_name = fileKind, unchecked_return_type = "FileKind")]
pub fn file_kind(bytes: &[u8], text: &str) -> JsValue {
    let kind = FileKind::of(bytes, text);
    object! { kind: kind.name(), elsewhere: kind.elsewhere() }
}
