//! Writes a wasm module's JavaScript and types. wasm-bindgen's own command has far more
//! packages to compile, for its test runner.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [module, folder, name, options @ ..] = &arguments[..] else {
        return Err("usage: kunlun-bindgen MODULE FOLDER NAME [--omit-default-module-path]".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(options == ["--omit-default-module-path"])
        .generate(folder)?;
    Ok(())
}
