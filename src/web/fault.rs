//! A file's error, for the page.

use formats::Error;
use wasm_bindgen::prelude::*;

use super::objects::set;

/// An `Error` whose message is the cause, and which has a `line` and a `column`.
pub(super) fn fault(error: Error) -> JsValue {
    let object = JsError::new(error.cause()).into();
    set(&object, "line", &error.line().into());
    set(&object, "column", &error.column().into());
    object
}
