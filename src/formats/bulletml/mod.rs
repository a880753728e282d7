//! BulletML 0.21 into a script for the core. `docs/bulletml.md` describes the file.

mod compile;
mod element;
mod formula;
mod link;
mod markup;

use barrage::bulletml::Script;
use barrage::{Catalog, Pattern};

use super::Error;
use super::reader::{Result, within_size_limit};

/// Reads a BulletML file. A DOCTYPE is skipped, and nothing is fetched for it.
pub fn read_bulletml(text: &str) -> std::result::Result<Pattern, Error> {
    let mut catalog = Catalog::default();
    Ok(Pattern {
        script: Some(catalog.add_script(read_script(text)?)),
        barrages: Vec::new(),
        catalog,
    })
}

pub(super) fn read_script(text: &str) -> std::result::Result<Script, Error> {
    script(text).map_err(|fault| fault.placed_in(text))
}

fn script(text: &str) -> Result<Script> {
    let plain = markup::plain(within_size_limit(text)?)?;
    let document = markup::parse(&plain)?;
    link::link(compile::compile(&document)?)
}
