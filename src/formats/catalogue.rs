//! The table of real phones. `docs/handsets.md` says how a row becomes a profile.

use std::fmt::Write;

use cldc::{Hash, Named};
use handset::lcd::ColorDepth;
use handset::{Body, Key, Profile};
use serde::Deserialize;

use crate::read_profile;

/// For a heap that grows on demand, or is unknown.
const ASSUMED_HEAP_KB: u32 = 8192;

/// A colour for each of [`Body::PARTS`].
type Finish = [u32; Body::PARTS.len()];

const BLACK: Finish = [
    0x2A_2C31, 0x14_1518, 0xA9_AFB8, 0x2D_3036, 0xE8_EAEE, 0x8F_D3FF,
];
const SILVER: Finish = [
    0xA4_A9B0, 0xC9_CCD1, 0x4C_5058, 0xE0_E2E6, 0x22_262E, 0x6F_B1FF,
];
const NAVY: Finish = [
    0x9A_A3B0, 0x1F_3157, 0xD4_D9E0, 0xC3_C9D2, 0x18_2238, 0xA8_DCFF,
];
const PEARL: Finish = [
    0xD9_D5CB, 0xEC_E9E1, 0x8C_8778, 0xC4_BFB2, 0x33_3028, 0xFF_E58A,
];
const RED: Finish = [
    0x30_3136, 0x8E_1F2A, 0xC9_CCD2, 0xD8_DADF, 0x2A_1A1D, 0xFF_8A7A,
];
const WALKMAN: Finish = [
    0x24_2529, 0x16_1719, 0xF0_7D1A, 0x2E_3035, 0xF2_F2F2, 0xFF_A23E,
];

#[derive(Deserialize)]
struct Row {
    maker: String,
    model: String,
    screen: String,
    full_canvas: Option<String>,
    owners_canvas: Option<String>,
    colours: u32,
    cldc: String,
    heap_kb: Option<u32>,
    heap_grows: String,
    /// A number, `dynamic` or nothing, as is `jar_kb`.
    listed_heap_kb: String,
    jar_kb: String,
    vm_mhz: f64,
    copy_kb_per_s: u32,
    samples: u32,
    keys: String,
    form: String,
}

/// Each phone's id, and its profile as text and as read. The error names the row.
pub fn read_catalogue(table: &str) -> Result<Vec<(String, String, Profile)>, String> {
    let mut reader = csv::ReaderBuilder::new()
        .comment(Some(b'#'))
        .from_reader(table.as_bytes());
    let read = |row: csv::Result<Row>| {
        let row = row.map_err(|error| error.to_string())?;
        let id = format!("{} {}", row.maker, row.model)
            .to_lowercase()
            .replace(' ', "-");
        let text = row.profile_text();
        let profile = read_profile(&text).map_err(|error| format!("{id}: {}", error.cause()))?;
        Ok((id, text, profile))
    };
    reader.deserialize().map(read).collect()
}

impl Row {
    fn profile_text(&self) -> String {
        let Self {
            maker,
            model,
            cldc,
            vm_mhz,
            copy_kb_per_s,
            ..
        } = self;
        let canvas = self.owners_canvas.as_ref().or(self.full_canvas.as_ref());
        let (width, height) = canvas
            .unwrap_or(&self.screen)
            .split_once('x')
            .unwrap_or_default();
        let bits = self.colours.ilog2().max(ColorDepth::ALL[0].bits().into());
        let heap_kb = self.known_heap_kb().unwrap_or(ASSUMED_HEAP_KB);
        let mut text = format!(
            "name = \"{maker} {model}\"\nwidth = {width}\nheight = {height}\ncolor_bits = {bits}\nheap_kb = {heap_kb}\ncldc = \"{cldc}\"\n"
        );
        if let Ok(jar_kb) = self.jar_kb.parse::<u32>() {
            _ = writeln!(text, "jar_kb = {jar_kb}");
        }
        let note = self.note();
        _ = writeln!(
            text,
            "\n[speed]\nvm_mhz = {vm_mhz}\ncopy_kb_per_s = {copy_kb_per_s}\nbasis = \"measured\"\nnote = \"{note}\"\n\n[key_codes]"
        );
        for (key, code) in Key::ALL.iter().zip(self.keys.split_whitespace()) {
            _ = writeln!(text, "{} = {code}", key.name());
        }
        text + &self.body_text()
    }

    /// Its keys go by its maker, and its finish is drawn by lot from those that the maker favoured.
    fn body_text(&self) -> String {
        let (keypad, stick, finishes): (_, _, &[_]) = match (&*self.maker, &*self.form) {
            ("Sony Ericsson", _) if self.model.starts_with('W') => ("pills", "pad", &[WALKMAN]),
            ("Sony Ericsson", _) => ("grid", "joystick", &[BLACK, SILVER, NAVY]),
            ("BlackBerry", _) => ("grid", "joystick", &[BLACK, NAVY]),
            ("Nokia", "leaf" | "tapered") => ("swept", "pad", &[SILVER, PEARL, RED]),
            ("Nokia", _) => ("pills", "pad", &[BLACK, SILVER, NAVY, PEARL, RED]),
            ("Siemens" | "Sagem" | "Sendo", _) => ("grid", "joystick", &[SILVER, NAVY]),
            (_, "slider") => ("flush", "pad", &[BLACK]),
            _ => ("flush", "pad", &[BLACK, SILVER, NAVY]),
        };
        let lot = Hash::START.bytes(self.model.as_bytes()).finish() as usize;
        let form = &self.form;
        let mut text =
            format!("\n[body]\nform = \"{form}\"\nkeypad = \"{keypad}\"\nstick = \"{stick}\"\n");
        for ((part, _), color) in Body::PARTS.iter().zip(finishes[lot % finishes.len()]) {
            _ = writeln!(text, "{part} = \"#{color:06x}\"");
        }
        text
    }

    /// What the benchmark saw, unless the heap could have grown past that.
    fn known_heap_kb(&self) -> Option<u32> {
        let listed = self.listed_heap_kb.parse().ok();
        match &*self.heap_grows {
            "yes" if self.listed_heap_kb == "dynamic" => {
                self.heap_kb.filter(|&it| it > ASSUMED_HEAP_KB)
            }
            "yes" => self.heap_kb.max(listed),
            _ => self.heap_kb.or(listed),
        }
    }

    fn note(&self) -> String {
        let samples = match self.samples {
            1 => "One TastePhone result from this model.".into(),
            count => format!("{count} TastePhone results from this model."),
        };
        let unknowns = [
            (
                self.owners_canvas.is_none() && self.full_canvas.is_none(),
                " Its canvas is taken to be its whole screen.",
            ),
            (
                self.known_heap_kb().is_none(),
                " Its heap is dynamic or unknown, and is taken to be 8 MB.",
            ),
            (
                self.colours == 2,
                " Its screen is black and white, but is drawn in 256 colours.",
            ),
            (self.keys.is_empty(), " Its key codes are unknown."),
        ];
        let sentences = unknowns
            .into_iter()
            .filter_map(|(is_so, it)| is_so.then_some(it));
        sentences.fold(samples, |note, it| note + it)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADING: &str = "maker,model,screen,full_canvas,owners_canvas,colours,cldc,heap_kb,heap_grows,listed_heap_kb,jar_kb,vm_mhz,copy_kb_per_s,samples,keys,form\n";

    fn read(row: &str) -> Result<(String, Profile), String> {
        read_catalogue(&format!("{HEADING}{row}")).map(|it| (it[0].0.clone(), it[0].2.clone()))
    }

    #[test]
    fn what_owners_saw_outranks_what_was_listed() {
        let (id, phone) = read("Big Maker,X 1,176x220,176x210,176x204,4096,1.1,700,no,800,100,1,5000,3,1 6 2 5 8 21 22,slider").unwrap();
        assert_eq!(id, "big-maker-x-1");
        assert_eq!(
            (
                phone.height,
                phone.depth.bits(),
                phone.heap_kb,
                phone.jar_kb
            ),
            (204, 12, 700, Some(100))
        );
        assert_eq!(phone.body.form, handset::Form::Slider);
        assert_eq!(phone.key_codes.of(Key::Down), 6);
        assert_eq!(phone.note, "3 TastePhone results from this model.");
    }

    #[test]
    fn each_unknown_is_assumed_and_named() {
        let (_, phone) = read("A,B,96x65,,,2,1.0,1500,yes,dynamic,dynamic,0.2,900,1,,bar").unwrap();
        assert_eq!((phone.width, phone.heap_kb, phone.jar_kb), (96, 8192, None));
        assert_eq!(phone.note.matches(" Its ").count(), 4, "{}", phone.note);
    }

    #[test]
    fn a_row_past_a_profiles_limits_is_refused_by_name() {
        let refusal = read("A,B,9x65,,,256,1.0,,no,,,1,900,1,,bar").unwrap_err();
        assert!(refusal.starts_with("a-b: `width`"), "{refusal}");
    }
}
