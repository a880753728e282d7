//! In place of the handset, for tests of a game's logic: it keeps records and the sizes of images.

use std::cell::RefCell;
use std::collections::BTreeMap;

const RECORD_COUNT: i32 = 16;
const RECORD_BYTES: usize = 8 << 10;
/// A rough width for a letter in any font.
const LETTER_WIDTH: i32 = 6;

thread_local! {
    static RECORDS: RefCell<BTreeMap<i32, Vec<u8>>> = const { RefCell::new(BTreeMap::new()) };
    static IMAGE_SIZES: RefCell<Vec<[i32; 2]>> = const { RefCell::new(Vec::new()) };
}

pub fn width() -> i32 {
    176
}

pub fn height() -> i32 {
    204
}

pub fn keys() -> u32 {
    0
}

pub fn seed() -> u32 {
    1
}

pub fn set_clip(_: i32, _: i32, _: i32, _: i32) {}
pub fn fill_rect(_: i32, _: i32, _: i32, _: i32, _: u32) {}
pub fn draw_line(_: i32, _: i32, _: i32, _: i32, _: u32) {}
pub fn draw_text(_: &str, _: i32, _: i32, _: i32, _: u32) {}
pub fn draw_region(_: i32, _: i32, _: i32, _: i32, _: i32, _: i32, _: i32) {}
pub fn play_tone(_: i32, _: i32, _: i32) {}

pub fn text_width(text: &str, _: i32) -> i32 {
    text.chars().count() as i32 * LETTER_WIDTH
}

pub fn load_image(file: &[u8]) -> i32 {
    let [_, _, _, _, width, height, ..] = *file.as_chunks().0 else {
        panic!("the image is not a PNG");
    };
    IMAGE_SIZES.with_borrow_mut(|sizes| {
        sizes.push([width, height].map(i32::from_be_bytes));
        sizes.len() as i32 - 1
    })
}

pub fn image_width(image: i32) -> i32 {
    IMAGE_SIZES.with_borrow(|sizes| sizes[image as usize][0])
}

pub fn image_height(image: i32) -> i32 {
    IMAGE_SIZES.with_borrow(|sizes| sizes[image as usize][1])
}

pub fn read_record(number: i32, bytes: &mut [u8]) -> i32 {
    RECORDS.with_borrow(|records| {
        records.get(&number).map_or(-1, |record| {
            let length = record.len().min(bytes.len());
            bytes[..length].copy_from_slice(&record[..length]);
            record.len() as i32
        })
    })
}

pub fn write_record(number: i32, bytes: &[u8]) -> bool {
    RECORDS.with_borrow_mut(|records| {
        let others = records.iter().filter(|(it, _)| **it != number);
        let used: usize = others.map(|(_, it)| it.len()).sum();
        let fits = number < RECORD_COUNT && used + bytes.len() <= RECORD_BYTES;
        if fits {
            records.insert(number, bytes.to_vec());
        }
        fits
    })
}

pub fn log(text: &str) {
    println!("{text}");
}

pub fn panic(text: &str) {
    eprintln!("{text}");
}
