//! What a module's text says of it, before any of it runs.

use wasmparser::{
    ExternalKind, FuncType, FunctionBody, KnownCustom, Name, NameSectionReader, Operator, Parser,
    Payload, ValType, Validator, WasmFeatures,
};

use crate::{CartridgeError, limits};

/// WebAssembly 2.0, which is what compilers emit, without its vectors.
const FEATURES: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

#[derive(Default)]
pub struct Facts {
    pub exports_memory: bool,
    pub globals: u32,
    /// Those that can change, and so belong in a snapshot.
    pub variables: Vec<u32>,
    pub start_function: Option<u32>,
    /// The first function or global that has a float in it.
    pub float_user: Option<String>,
}

/// Refuses a module that is not valid, or has state that a snapshot could not copy.
pub fn inspect(file: &[u8]) -> Result<Facts, CartridgeError> {
    let types = Validator::new_with_features(FEATURES).validate_all(file)?;
    let types = types.as_ref();
    let mut facts = Facts {
        globals: types.global_count(),
        ..Facts::default()
    };
    for index in 0..types.global_count() {
        let global = types.global_at(index);
        if global.mutable && global.content_type.is_reference_type() {
            return Err(CartridgeError(
                "it has a variable that holds a reference".into(),
            ));
        }
        facts.variables.extend(global.mutable.then_some(index));
        if is_float(global.content_type) {
            facts.float_user.get_or_insert(format!("global {index}"));
        }
    }
    let elements = (0..types.table_count()).map(|index| types.table_at(index).initial);
    if elements.sum::<u64>() > limits::TABLE_ELEMENTS {
        let cause = format!("its tables hold over {} entries", limits::TABLE_ELEMENTS);
        return Err(CartridgeError(cause));
    }

    let mut function = 0;
    let mut float_function = None;
    let mut name = None;
    for payload in Parser::new(0).parse_all(file) {
        match payload? {
            Payload::ExportSection(exports) => {
                let mut exports = exports.into_iter().flatten();
                facts.exports_memory =
                    exports.any(|it| it.name == "memory" && it.kind == ExternalKind::Memory);
            }
            Payload::StartSection { func, .. } => facts.start_function = Some(func),
            Payload::CodeSectionStart { count, .. } => function = types.function_count() - count,
            Payload::CodeSectionEntry(body) => {
                let signature = types[types.core_function_at(function)].unwrap_func();
                if has_floats(signature, &body)? {
                    float_function.get_or_insert(function);
                }
                function += 1;
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    name = float_function.and_then(|it| name_of(it, names));
                }
            }
            _ => {}
        }
    }
    let function = name.or(float_function.map(|index| format!("function {index}")));
    facts.float_user = function.or(facts.float_user);
    Ok(facts)
}

/// Also refuses an instruction that changes a table.
fn has_floats(signature: &FuncType, body: &FunctionBody) -> Result<bool, CartridgeError> {
    let mut types = signature.params().iter().chain(signature.results());
    let mut has_floats = types.any(|&it| is_float(it));
    for local in body.get_locals_reader()? {
        has_floats |= is_float(local?.1);
    }
    for operator in body.get_operators_reader()? {
        use Operator::*;
        match operator? {
            TableSet { .. }
            | TableGrow { .. }
            | TableFill { .. }
            | TableCopy { .. }
            | TableInit { .. } => {
                return Err(CartridgeError("it changes a table as it runs".into()));
            }
            // Every instruction that takes or gives a float has the type in its name.
            operator if !has_floats => {
                let name = format!("{operator:?}");
                has_floats = name.contains("F32") || name.contains("F64");
            }
            _ => {}
        }
    }
    Ok(has_floats)
}

fn is_float(value: ValType) -> bool {
    matches!(value, ValType::F32 | ValType::F64)
}

fn name_of(function: u32, section: NameSectionReader) -> Option<String> {
    let names = section.map_while(Result::ok).find_map(|it| match it {
        Name::Function(names) => Some(names),
        _ => None,
    })?;
    let mut names = names.into_iter().map_while(Result::ok);
    let name = names.find(|it| it.index == function)?.name;
    let name = rustc_demangle::demangle(name);
    Some(format!(
        "`{:.80}`",
        format!("{name:#}").escape_debug().to_string()
    ))
}
