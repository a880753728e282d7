//! Writes a wasm module's JavaScript and types. wasm-bindgen's own command has far more
//! packages to compile, for its test runner.

use std::error::Error;
use std::path::Path;
use std::{env, fs, mem};

use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [module, folder, name, options @ ..] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME [--omit-default-module-path]".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(options == ["--omit-default-module-path"])
        .generate_output()?;
    let renamed = number_imports(&mut output);
    output.emit(folder)?;

    let path = Path::new(folder).join(format!("{name}.js"));
    let mut script = fs::read_to_string(&path)?;
    for (old, new) in renamed {
        script = script.replace(&old, &new);
    }
    Ok(fs::write(path, script)?)
}

/// Their names end in hashes, which no packing shortens: 3 KB of the Play page's first load.
/// Gives each old name with its new one.
fn number_imports(output: &mut Output) -> Vec<(String, String)> {
    let imports = output.wasm_mut().imports.iter_mut();
    let hashed = imports.filter(|it| it.name.starts_with("__wbg_"));
    hashed
        .enumerate()
        .map(|(number, import)| {
            let new = format!("import{number}");
            (mem::replace(&mut import.name, new.clone()), new)
        })
        .collect()
}
