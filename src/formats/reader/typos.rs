//! Guesses at what was meant: a misspelt name, or what a word processor did to a line.

use crate::error::Fault;

/// How far a full-width form lies from its plain one.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Which of `names` was meant, if `typed` is a typo for any.
pub fn likeliest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typos = names.into_iter().filter(|it| is_typo_for(typed, it));
    typos.min_by_key(|it| edits_between(typed, it))
}

/// The end of a message, which is empty if `typed` is like none of `names`.
pub(crate) fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let meant = likeliest(typed, names);
    meant.map_or(String::new(), |it| format!("; did you mean `{it}`?"))
}

pub(super) fn is_typo_for(typed: &str, key: &str) -> bool {
    typed.len() <= 2 * key.len() && edits_between(typed, key) <= key.len().div_ceil(4)
}

fn edits_between(typed: &str, key: &str) -> usize {
    strsim::osa_distance(&typed.to_ascii_lowercase(), &key.to_ascii_lowercase())
}

/// Why a parser stopped in the line at `offset`, where its own message would mislead.
pub(crate) fn mistyping(text: &str, offset: usize) -> Option<Fault> {
    let before = &text[..text.floor_char_boundary(offset)];
    let start = before.rfind('\n').map_or(0, |it| it + 1);
    let line = text[start..].lines().next()?;
    if line.trim_start().starts_with("```") {
        let cause = "this line is a Markdown fence; delete it, and the one that matches it";
        return Some(Fault::at(start, cause));
    }
    let mut quote = None;
    let mut brackets = Vec::new();
    for (index, character) in line.char_indices() {
        let refusal = |cause| Some(Fault::at(start + index, cause));
        match (quote, character) {
            // A string that only a curly quote would close.
            (Some(open), '”' | '’') if !line[index..].contains(open) => {
                return refusal(in_place_of(character)?);
            }
            (Some(open), _) => quote = (open != character).then_some(open),
            (None, '"' | '\'') => quote = Some(character),
            (None, '#') => break,
            (None, '[' | '{') => brackets.push(character),
            (None, ']' | '}') => _ = brackets.pop(),
            (None, ',') if brackets.last() != Some(&'[') && is_in_number(line, index) => {
                return refusal("a decimal number has a point, not a comma".into());
            }
            (None, _) => {
                if let Some(cause) = in_place_of(character) {
                    return refusal(cause);
                }
            }
        }
    }
    None
}

fn is_in_number(line: &str, comma: usize) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let before = &line[..comma];
    before.contains('=') && before.ends_with(is_digit) && line[comma + 1..].starts_with(is_digit)
}

/// What to type, if `character` only looks like a plain one.
fn in_place_of(character: char) -> Option<String> {
    let (kind, plain) = match character {
        '“' | '”' | '„' | '‘' | '’' => ("a curly quote", '"'),
        '−' | '–' | '—' => ("a dash", '-'),
        '！'..='～' => (
            "a full-width character",
            char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?,
        ),
        '、' => ("Chinese punctuation", ','),
        '。' => ("Chinese punctuation", '.'),
        '【' => ("Chinese punctuation", '['),
        '】' => ("Chinese punctuation", ']'),
        _ if character.is_whitespace() && !character.is_ascii() => {
            return Some("this is a special space; type a plain one".into());
        }
        _ => return None,
    };
    Some(format!("`{character}` is {kind}; type a plain `{plain}`"))
}
