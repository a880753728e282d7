//! Writes an instruction counter into a module.
//!
//! The interpreter's own fuel charges for code that a branch skips. Here each straight run of
//! instructions takes its length from a global as it begins, so the count is of what was executed.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ExportKind, ExportSection, GlobalSection, GlobalType,
    InstructionSink, Module, RawSection, ValType,
};
use wasmparser::{FunctionBody, Operator, Parser, Payload};

use crate::CartridgeError;
use crate::inspect::Facts;

/// The export that holds the instructions left. Below zero, the module traps.
pub const BUDGET: &str = "kunlun:budget";
/// The export that stands for the module's start section, so that a snapshot does not run it again.
pub const START: &str = "kunlun:start";
/// A bulk copy or fill costs an instruction for each 4 bytes, near an E398's `arraycopy`.
const BULK_SHIFT: i64 = 2;
/// A call zeroes its function's locals, which is free until there are this many.
const LOCALS_PER_INSTRUCTION: i64 = 64;

/// The export of one of the module's own mutable globals.
pub fn variable(index: u32) -> String {
    format!("kunlun:{index}")
}

/// `file` must have been inspected.
pub fn insert(file: &[u8], facts: &Facts) -> Result<Vec<u8>, CartridgeError> {
    let counter = Counter {
        budget: facts.globals,
        scratch: facts.globals + 1,
    };
    let mut module = Module::new();
    let mut globals = GlobalSection::new();
    let mut code = CodeSection::new();
    let mut functions = 0;
    for payload in Parser::new(0).parse_all(file) {
        match payload? {
            Payload::GlobalSection(own) => {
                RoundtripReencoder.parse_global_section(&mut globals, own)?;
            }
            // It follows the globals, of which there may be no section.
            Payload::ExportSection(own) => {
                let mut exports = ExportSection::new();
                RoundtripReencoder.parse_export_section(&mut exports, own)?;
                counter.declare(facts, &mut globals, &mut exports);
                module.section(&globals).section(&exports);
            }
            Payload::CodeSectionStart { count, .. } => functions = count,
            Payload::CodeSectionEntry(body) => {
                code.raw(&counter.counted(&body, file)?);
                if code.len() == functions {
                    module.section(&code);
                }
            }
            Payload::StartSection { .. } | Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &file[range];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}

/// The two globals that counting adds.
struct Counter {
    budget: u32,
    scratch: u32,
}

impl Counter {
    fn declare(&self, facts: &Facts, globals: &mut GlobalSection, exports: &mut ExportSection) {
        let mutable = |val_type| GlobalType {
            val_type,
            mutable: true,
            shared: false,
        };
        globals.global(mutable(ValType::I64), &ConstExpr::i64_const(0));
        globals.global(mutable(ValType::I32), &ConstExpr::i32_const(0));
        exports.export(BUDGET, ExportKind::Global, self.budget);
        for &index in &facts.variables {
            exports.export(&variable(index), ExportKind::Global, index);
        }
        if let Some(function) = facts.start_function {
            exports.export(START, ExportKind::Func, function);
        }
    }

    /// A function's body, with a charge before each straight run.
    fn counted(&self, body: &FunctionBody, file: &[u8]) -> Result<Vec<u8>, CartridgeError> {
        use Operator::*;
        let mut reader = body.get_operators_reader()?;
        let mut counted = file[body.range().start..reader.original_position()].to_vec();
        let mut run = Vec::new();
        let locals = body.get_locals_reader()?.into_iter().flatten();
        let locals: i64 = locals.map(|(count, _)| i64::from(count)).sum();
        let mut length = locals / LOCALS_PER_INSTRUCTION;
        // Only calls and loops can go on for ever, so the budget is tested as each begins.
        self.test(&mut counted);
        while !reader.eof() {
            let (operator, offset) = reader.read_with_offset()?;
            if matches!(
                operator,
                MemoryCopy { .. } | MemoryFill { .. } | MemoryInit { .. }
            ) {
                self.charge_for_bytes(&mut run);
            }
            // A dropped segment would be state outside the snapshot, and nothing needs it gone.
            if !matches!(operator, DataDrop { .. }) {
                run.extend(&file[offset..reader.original_position()]);
            }
            length += i64::from(!matches!(operator, Block { .. } | Loop { .. } | End | Nop));
            let is_loop = matches!(operator, Loop { .. });
            let may_leave = matches!(operator, Br { .. } | BrIf { .. } | BrTable { .. } | Return);
            if is_loop || may_leave || matches!(operator, If { .. } | Else | End) {
                self.charge(&mut counted, std::mem::take(&mut length));
                counted.append(&mut run);
            }
            if is_loop {
                self.test(&mut counted);
            }
        }
        Ok(counted)
    }

    fn charge(&self, code: &mut Vec<u8>, instructions: i64) {
        if instructions > 0 {
            let mut code = InstructionSink::new(code);
            code.global_get(self.budget).i64_const(instructions);
            code.i64_sub().global_set(self.budget);
        }
    }

    /// The count of bytes is on top of the stack, and stays there.
    fn charge_for_bytes(&self, code: &mut Vec<u8>) {
        let mut sink = InstructionSink::new(code);
        sink.global_set(self.scratch).global_get(self.budget);
        sink.global_get(self.scratch).i64_extend_i32_u();
        sink.i64_const(BULK_SHIFT).i64_shr_u();
        sink.i64_sub().global_set(self.budget);
        sink.global_get(self.scratch);
        self.test(code);
    }

    fn test(&self, code: &mut Vec<u8>) {
        let mut code = InstructionSink::new(code);
        code.global_get(self.budget).i64_const(0).i64_lt_s();
        code.if_(BlockType::Empty).unreachable().end();
    }
}
