//! BulletML 0.21 into a script for the core. `docs/bulletml.md` describes the file.

mod compile;
mod element;
mod formula;
mod link;
mod markup;

use barrage::bulletml::Script;
use barrage::{Catalog, Pattern};

use super::Error;
use super::error::{Fault, Findings, Log};
use super::reader::{Result, mistyping, within_size_limit};

/// Reads a BulletML file. A DOCTYPE is skipped, and nothing is fetched for it.
pub fn read_bulletml(text: &str) -> std::result::Result<Pattern, Error> {
    let (script, findings) = read_script(text);
    let mut catalog = Catalog::default();
    Ok(Pattern {
        script: Some(catalog.add_script(findings.into_result(script)?)),
        barrages: Vec::new(),
        catalog,
    })
}

/// It stops at the first fault.
pub(super) fn read_script(text: &str) -> (Option<Script>, Findings) {
    let log = Log::default();
    let script = script(text, &log).map_err(|fault| log.refuse(fault));
    (script.ok(), log.placed_in(text))
}

fn script(text: &str, log: &Log) -> Result<Script> {
    let explained = |fault: Fault| mistyping(text, fault.offset()).unwrap_or(fault);
    let plain = markup::plain(within_size_limit(text)?).map_err(explained)?;
    let document = markup::parse(&plain).map_err(explained)?;
    link::link(compile::compile(&document, log)?)
}
