//! The wrapping that replays and packs share: a header, DEFLATE and a checksum.

use crc::{CRC_32_ISO_HDLC, Crc};
use game::world::RULES_VERSION;
use miniz_oxide::{deflate, inflate};

const HEADER_BYTES: usize = 16;
pub(crate) const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The limit on a file, and on its contents once unpacked: about ten hours of play.
pub(crate) const MAX_BYTES: usize = 4 << 20;
pub(crate) const MALFORMED: &str = "its contents are malformed";

pub(crate) const REPLAY: Container = Container {
    name: "replay",
    magic: *b"\x89KUNLUN\n",
    format: 2,
};
pub(crate) const PACK: Container = Container {
    name: "pack of stages",
    magic: *b"\x89STAGES\n",
    format: 1,
};

pub(crate) struct Container {
    name: &'static str,
    /// Like PNG's, it starts with a byte that no text does.
    magic: [u8; 8],
    /// The latest version.
    format: u16,
}

/// DEFLATE's level.
#[derive(Clone, Copy)]
pub enum Packing {
    /// For what is written in the middle of play.
    Quick = 1,
    Small = 6,
}

/// What a file's header says, and what it holds.
pub(crate) struct Opened {
    pub format: u16,
    pub rules: u16,
    pub contents: Vec<u8>,
}

impl Container {
    /// Whether the file starts as this kind does, or was cut before it could.
    pub fn is_start_of(&self, file: &[u8]) -> bool {
        !file.is_empty()
            && file
                .iter()
                .zip(self.magic)
                .all(|(byte, magic)| *byte == magic)
    }

    pub fn wrap(&self, rules_version: u16, contents: &[u8], packing: Packing) -> Vec<u8> {
        let body = deflate::compress_to_vec(contents, packing as u8);
        let mut file = self.magic.to_vec();
        file.extend(self.format.to_le_bytes());
        file.extend(rules_version.to_le_bytes());
        file.extend((body.len() as u32).to_le_bytes());
        file.extend(body);
        file.extend(CHECKSUM.checksum(&file).to_le_bytes());
        file
    }

    /// The error is the cause.
    pub fn open(&self, file: &[u8]) -> Result<Opened, String> {
        if !self.is_start_of(file) {
            return Err(format!("it is not a Kunlun {}", self.name));
        }
        if file.len() > MAX_BYTES {
            return Err("it is larger than the limit of 4 MB".into());
        }
        let Some(&[.., f0, f1, r0, r1, l0, l1, l2, l3]) = file.first_chunk::<HEADER_BYTES>() else {
            return Err("it is cut short within its header".into());
        };
        let format = u16::from_le_bytes([f0, f1]);
        let rules = u16::from_le_bytes([r0, r1]);
        let whole = u64::from(u32::from_le_bytes([l0, l1, l2, l3])) + HEADER_BYTES as u64 + 4;
        let (covered, checksum) = file.split_at(file.len() - 4);
        // Every version ends in the checksum, so damage is never taken for a newer version.
        let is_intact = CHECKSUM.checksum(covered).to_le_bytes() == checksum;
        match file.len() as u64 {
            size if size < whole && !is_intact => Err(format!(
                "it is cut short: {size} of its {whole} bytes are there"
            )),
            _ if !is_intact => Err("it has been altered: its checksum does not match".into()),
            _ if format > self.format || rules > RULES_VERSION => Err(format!(
                "it is from a newer Kunlun (format {format}, rules {rules})"
            )),
            size if size != whole => Err("its header gives the wrong length".into()),
            _ => Ok(Opened {
                format,
                rules,
                contents: inflated(&covered[HEADER_BYTES..])?,
            }),
        }
    }
}

fn inflated(body: &[u8]) -> Result<Vec<u8>, &'static str> {
    inflate::decompress_to_vec_with_limit(body, MAX_BYTES).map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => "it unpacks to more than the limit of 4 MB",
        _ => MALFORMED,
    })
}
