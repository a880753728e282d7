//! The handset's imports, with slices in place of addresses.

#[link(wasm_import_module = "midp")]
unsafe extern "C" {
    pub safe fn width() -> i32;
    pub safe fn height() -> i32;
    pub safe fn keys() -> u32;
    pub safe fn seed() -> u32;
    pub safe fn set_clip(x: i32, y: i32, width: i32, height: i32);
    pub safe fn fill_rect(x: i32, y: i32, width: i32, height: i32, rgb: u32);
    pub safe fn draw_line(x1: i32, y1: i32, x2: i32, y2: i32, rgb: u32);
    pub safe fn image_width(image: i32) -> i32;
    pub safe fn image_height(image: i32) -> i32;
    pub safe fn draw_region(
        image: i32,
        left: i32,
        top: i32,
        width: i32,
        height: i32,
        x: i32,
        y: i32,
    );
    pub safe fn play_tone(note: i32, milliseconds: i32, volume: i32);
}

/// The handset checks every address, so only writing to one can be unsound.
mod raw {
    #[link(wasm_import_module = "midp")]
    unsafe extern "C" {
        pub safe fn draw_text(text: *const u8, length: usize, x: i32, y: i32, font: i32, rgb: u32);
        pub safe fn text_width(text: *const u8, length: usize, font: i32) -> i32;
        pub safe fn load_image(file: *const u8, length: usize) -> i32;
        pub fn read_record(number: i32, bytes: *mut u8, capacity: usize) -> i32;
        pub safe fn write_record(number: i32, bytes: *const u8, length: usize) -> i32;
        pub safe fn log(text: *const u8, length: usize);
        pub safe fn panic(text: *const u8, length: usize);
    }
}

pub fn draw_text(text: &str, x: i32, y: i32, font: i32, rgb: u32) {
    raw::draw_text(text.as_ptr(), text.len(), x, y, font, rgb);
}

pub fn text_width(text: &str, font: i32) -> i32 {
    raw::text_width(text.as_ptr(), text.len(), font)
}

pub fn load_image(file: &[u8]) -> i32 {
    raw::load_image(file.as_ptr(), file.len())
}

pub fn read_record(number: i32, bytes: &mut [u8]) -> i32 {
    // SAFETY: the handset writes at most `capacity` bytes, and they are borrowed.
    unsafe { raw::read_record(number, bytes.as_mut_ptr(), bytes.len()) }
}

pub fn write_record(number: i32, bytes: &[u8]) -> bool {
    raw::write_record(number, bytes.as_ptr(), bytes.len()) != 0
}

pub fn log(text: &str) {
    raw::log(text.as_ptr(), text.len());
}

pub fn panic(text: &str) {
    raw::panic(text.as_ptr(), text.len());
}
