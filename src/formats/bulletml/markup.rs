//! Gets a file past the XML parser.
//!
//! The parser recurses, expands entities and is strict where libbulletml's is not. So a first pass
//! enforces the limits, and blanks what has no meaning here, leaving every other byte in its place.

use std::ops::Range;

use roxmltree::{Document, Error};

use super::element::excerpt;
use crate::error::Fault;
use crate::reader::Result;

const MAX_DEPTH: usize = 128;
/// The parser's time grows with the square of either.
const MAX_ATTRIBUTES: usize = 16;
const MAX_PREFIXES: usize = 16;

/// `text` with no declaration, DOCTYPE or words in its comments.
pub(super) fn plain(text: &str) -> Result<String> {
    let mut plain = text.as_bytes().to_vec();
    let mut blank = |range: Range<usize>| plain[range].fill(b' ');
    let mut at = 0;
    let mut prefixes = 0;
    let mut open: Vec<(usize, &str)> = Vec::new();
    while let Some(start) = text[at..].find('<').map(|it| at + it) {
        let rest = &text[start..];
        let end_of = |length: Option<usize>, what: &str| match length {
            Some(length) => Ok(start + length),
            None => Err(Fault::at(start, format!("this {what} is never closed"))),
        };
        if rest.starts_with("<!--") {
            at = end_of(span(rest, "<!--", "-->"), "comment")?;
            blank(start + "<!--".len()..at - "-->".len());
        } else if rest.starts_with("<![CDATA[") {
            at = end_of(span(rest, "<![CDATA[", "]]>"), "CDATA section")?;
        } else if rest.starts_with("<?") {
            at = end_of(span(rest, "<?", "?>"), "declaration")?;
            if open.is_empty() {
                blank(start..at);
            }
        } else if rest.starts_with("<!") && open.is_empty() {
            at = end_of(tag_length(rest), "DOCTYPE")?;
            blank(start..at);
        } else if rest.starts_with("</") {
            at = end_of(tag_length(rest), "tag")?;
            open.pop();
        } else {
            at = end_of(tag_length(rest), "tag")?;
            let tag = &text[start..at];
            prefixes += tag.matches("xmlns:").count();
            within_limits(tag, open.len(), prefixes).map_err(|cause| Fault::at(start, cause))?;
            if !tag.ends_with("/>") {
                open.push((start, tag));
            }
        }
    }
    let plain = String::from_utf8(plain).expect("only whole characters are blanked");
    // The parser gives no place for this, and it is the normal state of a file being typed.
    match open.last() {
        Some(&(start, tag)) if matches!(Document::parse(&plain), Err(Error::UnclosedRootNode)) => {
            let name = tag.split([' ', '\t', '\r', '\n', '>']).next();
            let cause = format!("{}> is never closed", name.unwrap_or_default());
            Err(Fault::at(start, cause))
        }
        _ => Ok(plain),
    }
}

pub(super) fn parse(plain: &str) -> Result<Document<'_>> {
    Document::parse(plain).map_err(|error| {
        let place = error.pos();
        let lines = plain.split_inclusive('\n').take(place.row as usize - 1);
        let line = lines.map(str::len).sum::<usize>();
        let before = plain[line..].chars().take(place.col as usize - 1);
        let cause = match &error {
            Error::UnexpectedCloseTag(open, close, _) => {
                let open = excerpt(open);
                let close = excerpt(close);
                format!("</{close}> comes where </{open}> is needed")
            }
            Error::NoRootNode => "the file has no <bulletml> element".into(),
            _ => format!("broken XML: {error}").replace(&format!(" at {place}"), ""),
        };
        let offset = line + before.map(char::len_utf8).sum::<usize>();
        Fault::at(offset, cause.replace(char::is_control, " "))
    })
}

fn within_limits(tag: &str, depth: usize, prefixes: usize) -> std::result::Result<(), String> {
    let (limit, what) = if depth >= MAX_DEPTH {
        (MAX_DEPTH, "elements inside one another")
    } else if tag.matches(['"', '\'']).count() > 2 * MAX_ATTRIBUTES {
        (MAX_ATTRIBUTES, "attributes on an element")
    } else if prefixes > MAX_PREFIXES {
        (MAX_PREFIXES, "namespace prefixes")
    } else {
        return Ok(());
    };
    Err(format!("more than the limit of {limit} {what}"))
}

/// The length of what `text` starts with, from its `opening` to its `closing`.
fn span(text: &str, opening: &str, closing: &str) -> Option<usize> {
    Some(opening.len() + text[opening.len()..].find(closing)? + closing.len())
}

/// The length of the tag that `text` starts with. A DOCTYPE has others inside it.
fn tag_length(text: &str) -> Option<usize> {
    let mut at = 1;
    let mut depth = 1;
    let is_doctype = text.starts_with("<!");
    while depth > 0 {
        at += text[at..].find(['<', '>', '"', '\''])?;
        at += match &text[at..=at] {
            ">" => {
                depth -= 1;
                1
            }
            "<" if !is_doctype => return None,
            "<" if text[at..].starts_with("<!--") => span(&text[at..], "<!--", "-->")?,
            "<" => {
                depth += 1;
                1
            }
            quote => span(&text[at..], quote, quote)?,
        };
    }
    Some(at)
}
