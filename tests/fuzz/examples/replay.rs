//! Reads a replay, and plays what is accepted. The mutations are made to the unpacked contents,
//! since the checksum would turn away any other.

#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use kunlun::formats::read_replay;
use kunlun::game::Run;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use miniz_oxide::{deflate, inflate};

/// The magic number and both versions.
const OPENING: &[u8] = b"\x89KUNLUN\n\x01\0\x01\0";

fuzz_target!(|file: &[u8]| {
    if let Ok(replay) = read_replay(file) {
        let mut run = Run::new(replay.setup().clone());
        for input in replay.inputs().take(200) {
            run.tick(input);
        }
        _ = replay.verify();
    }
});

fuzz_mutator!(|file: &mut [u8], size: usize, room: usize, _seed: u32| {
    let body = file[..size].get(OPENING.len() + 4..).unwrap_or_default();
    let mut contents = inflate::decompress_to_vec(body).unwrap_or(vec![0]);
    let length = contents.len();
    contents.resize(length + 16, 0);
    let length = fuzzer_mutate(&mut contents, length, length + 16);
    let with_header = with_header(&deflate::compress_to_vec(&contents[..length], 1));
    let size = with_header.len().min(room);
    file[..size].copy_from_slice(&with_header[..size]);
    size
});

fn with_header(body: &[u8]) -> Vec<u8> {
    let mut file = [OPENING, &(body.len() as u32).to_le_bytes(), body].concat();
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&file);
    file.extend(checksum.to_le_bytes());
    file
}
