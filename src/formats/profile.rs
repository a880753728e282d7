//! Handset profiles. `docs/handsets.md` describes the file.

use cldc::{Fixed, Named, Task};
use handset::lcd::ColorDepth;
use handset::{Basis, Body, Cldc, Costs, Form, Key, KeyCodes, KeyStyle, Port, Profile, Stick};

use super::Error;
use super::reader::{Color, Decimal, Name, Table, Text, Whole, read_file};

pub(super) const PAINT_EVERY: Whole<u32> = Whole(1..=Port::MAX_PAINT_EVERY as u32);
const SIDE: Whole<u16> = Whole(64..=854);
/// A phone of unknown speed is taken for a middling one of 2006.
const DEFAULT_COMPUTE: u32 = 400;
/// For a profile with no `vm_mhz`: the Motorola V300 scored this, and 1 MHz.
const COMPUTE_AT_ONE_MHZ: i32 = 19;
/// Any faster is taken for this, whose rate a `Fixed` still holds.
const MAX_COMPUTE: u32 = 600_000;
const SLOWEST_MHZ: Fixed = Fixed::from_ratio(1, 100);
const DEFAULT_COPY_KB_PER_S: u32 = 100_000;

/// Reads a handset's profile from TOML.
pub fn read_profile(text: &str) -> Result<Profile, Error> {
    read_file(text, |file| {
        let name = file.need("name", Text(60));
        let (width, height) = (file.need("width", SIDE), file.need("height", SIDE));
        let depth = depth(file);
        let (costs, basis, note) = file.table("speed", |table| speed(table, depth));
        Profile {
            name,
            width,
            height,
            depth,
            heap_kb: file.need("heap_kb", Whole(1..=u32::MAX)),
            jar_kb: file.get("jar_kb", Whole(1..=u32::MAX)),
            cldc: file.or("cldc", Name::ANY, Cldc::One),
            costs: file.table("cost_ns", |table| overridden(table, costs)),
            basis,
            note,
            key_codes: file.table("key_codes", key_codes),
            body: file.table("body", body),
            port: file.table("port", port),
        }
    })
}

fn depth(file: &Table) -> ColorDepth {
    let bits = file.need("color_bits", Whole(i32::MIN..=i32::MAX));
    let mut depths = ColorDepth::ALL.into_iter();
    let depth = depths.find(|it| i32::from(it.bits()) == bits);
    if depth.is_none() && file.is_sound() {
        let choices = ColorDepth::ALL.map(|it| it.bits().to_string()).join(", ");
        file.refuse(
            "color_bits",
            format!("`color_bits` must be one of {choices}"),
        );
    }
    depth.unwrap_or(ColorDepth::ALL[0])
}

fn speed(table: &Table, depth: ColorDepth) -> (Costs, Basis, String) {
    let compute = table.or("compute", Whole(1..=1_000_000), DEFAULT_COMPUTE);
    let from_compute = Fixed::from_ratio(compute.min(MAX_COMPUTE) as i32, COMPUTE_AT_ONE_MHZ);
    let vm_mhz = table.or("vm_mhz", Decimal(0..=10_000), from_compute);
    if vm_mhz < SLOWEST_MHZ {
        table.refuse("vm_mhz", "`vm_mhz` must be at least 0.01");
    }
    let copy = table.or(
        "copy_kb_per_s",
        Whole(10..=100_000_000),
        DEFAULT_COPY_KB_PER_S,
    );
    (
        Costs::derived(vm_mhz.max(SLOWEST_MHZ), copy, depth.bits()),
        table.or("basis", Name::ANY, Basis::Assumed),
        table.or_none("note", Text(300)),
    )
}

fn overridden(table: &Table, mut costs: Costs) -> Costs {
    for (task, picos) in Task::ALL.iter().zip(&mut costs.tasks) {
        if let Some(nanos) = table.get(task.name(), Whole(0..=10_000_000_u32)) {
            *picos = Some(u64::from(nanos) * 1000);
        }
    }
    costs
}

fn port(table: &Table) -> Port {
    Port {
        detail: table.or("detail", Name::ANY, Port::FULL.detail),
        paint_every: table.or("paint_every", PAINT_EVERY, Port::FULL.paint_every.into()) as u8,
    }
}

fn key_codes(table: &Table) -> KeyCodes {
    let mut codes = KeyCodes::DEFAULT;
    for (key, code) in Key::ALL.iter().zip(&mut codes.0) {
        *code = table.or(key.name(), Whole(-99_999..=99_999), *code);
    }
    codes
}

fn body(table: &Table) -> Body {
    let mut colors = Body::PARTS.map(|(_, color)| color);
    for ((part, _), color) in Body::PARTS.iter().zip(&mut colors) {
        *color = table.or(part, Color, *color);
    }
    Body {
        form: table.or("form", Name::ANY, Form::Bar),
        keypad: table.or("keypad", Name::ANY, KeyStyle::Grid),
        stick: table.or("stick", Name::ANY, Stick::Joystick),
        colors,
    }
}
