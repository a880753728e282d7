//! A folder of stages as one file, and other files as a link carries them. `docs/stages.md` gives
//! a pack's fields.

use game::campaign::RULES;
use game::world::RULES_VERSION;
use miniz_oxide::{deflate, inflate};

use crate::NamedText;
use crate::campaign::source_path;
use crate::container::{CHECKSUM, MALFORMED, MAX_BYTES, PACK, Packing};

/// It keeps each file's name and comments, and holds the rules that it is to be played under, so
/// that its scores outlast any retuning of the game.
pub fn write_pack(listing: &[NamedText]) -> Vec<u8> {
    let mut files: Vec<_> = listing
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    files.retain(|(name, _)| source_path(name).is_some());
    if !files
        .iter()
        .any(|(name, _)| name.eq_ignore_ascii_case("rules.toml"))
    {
        files.push(("rules.toml", RULES));
    }
    files.sort();
    let contents = postcard::to_allocvec(&files).expect("a vector has room for anything");
    PACK.wrap(RULES_VERSION, &contents, Packing::Small)
}

/// The error is the cause. The files may be faulty, as the Lab packs a draft in any state.
pub fn read_pack(file: &[u8]) -> Result<Vec<NamedText>, String> {
    let contents = PACK.open(file)?.contents;
    postcard::from_bytes(&contents).map_err(|_| MALFORMED.into())
}

/// The same for the same files, however they were compressed.
pub fn pack_id(listing: &[NamedText]) -> u32 {
    let mut digest = CHECKSUM.digest();
    for (name, text) in listing {
        digest.update(name.as_bytes());
        digest.update(text.as_bytes());
    }
    digest.finalize()
}

/// As zlib, which ends in a checksum.
pub fn compress(file: &[u8]) -> Vec<u8> {
    deflate::compress_to_vec_zlib(file, 9)
}

pub fn decompress(compressed: &[u8]) -> Option<Vec<u8>> {
    inflate::decompress_to_vec_zlib_with_limit(compressed, MAX_BYTES).ok()
}
