//! Accented letters and printers' punctuation, made from a face's own glyphs.

use super::Face;
use super::bitmap::Bitmap;

/// Rows above a capital: two of accent, and one of air.
const HEADROOM: usize = 3;

/// Characters, the plain one that each is made from, and the two rows of their accent.
const MARKED: [(&str, &str, [u16; 2]); 10] = [
    ("‘’‚“”„‐‑–—−\u{a0}", "'',\"\"\"----- ", [0, 0]),
    (
        "ÁÉÍÓÚÝĆŃŚŹáéíóúýćńśź",
        "AEIOUYCNSZaeiouycnsz",
        [0b100, 0b010],
    ),
    ("ÀÈÌÒÙàèìòù", "AEIOUaeiou", [0b001, 0b010]),
    ("ÂÊÎÔÛâêîôû", "AEIOUaeiou", [0b010, 0b101]),
    ("ǍĚǏǑǓČŘŠŽǎěǐǒǔčřšž", "AEIOUCRSZaeioucrsz", [0b101, 0b010]),
    ("ÄËÏÖÜäëïöüÿ", "AEIOUaeiouy", [0b000, 0b101]),
    ("ĀĒĪŌŪāēīōū", "AEIOUaeiou", [0b000, 0b111]),
    ("ÃÑÕãñõ", "ANOano", [0b110, 0b011]),
    ("ÅŻåż", "AZaz", [0b010, 0b010]),
    ("Çç", "Cc", CEDILLA),
];
/// It hangs below its letter.
const CEDILLA: [u16; 2] = [0b010, 0b011];

pub(super) fn get(character: char, face: Face) -> Option<Bitmap> {
    let (plain, accent) = MARKED.iter().find_map(|&(marked, plain, accent)| {
        let place = marked.chars().position(|it| it == character)?;
        Some((plain.chars().nth(place)?, accent))
    })?;
    let glyph = &face.glyphs()[face.index(plain)];
    let has_accent = accent != [0, 0];
    let width = glyph.width().max(3 * i32::from(has_accent));
    let mut rows = [0; 16];
    for (row, own) in rows[HEADROOM..].iter_mut().zip(glyph.rows()) {
        *row = own << ((width - glyph.width()) / 2);
    }
    let is_small = plain.is_ascii_lowercase() && face == Face::Regular;
    let first = match accent {
        CEDILLA => HEADROOM + face.cap_height() as usize,
        _ if is_small => HEADROOM - 1,
        _ => 0,
    };
    if has_accent {
        // An accent takes the place of the dot of an `i`.
        for (row, accent) in rows[first..].iter_mut().zip(accent) {
            *row = accent << ((width - 3) / 2);
        }
    }
    Some(Bitmap {
        width,
        height: HEADROOM as i32 + face.cap_height() + 2,
        top: -(HEADROOM as i32),
        rows,
    })
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use alloc::vec::Vec;

    use super::*;
    use crate::lcd::Point;

    #[test]
    fn every_marked_character_has_a_plain_one() {
        for (marked, plain, _) in MARKED {
            assert_eq!(marked.chars().count(), plain.len(), "{marked}");
        }
    }

    #[test]
    fn an_accent_takes_the_place_of_a_dot() {
        let bitmap = get('í', Face::Regular).unwrap();
        let pixel = |x, y| {
            if bitmap.is_inked(Point::new(x, y)) {
                '#'
            } else {
                '.'
            }
        };
        let row = |y| (0..bitmap.width).map(|x| pixel(x, y)).collect::<String>();
        let rows: Vec<_> = (1..7).map(row).collect();
        assert_eq!(rows, ["...", "..#", ".#.", "...", ".#.", ".#."]);
    }
}
