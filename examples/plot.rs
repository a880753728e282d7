//! The barrage engine as a library, with no game and no browser: runs a pattern, and plots its
//! bullets in the terminal.
//!
//! ```sh
//! cargo run --example plot examples/patterns/chrysanthemum.xml 150
//! ```

use std::error::Error;
use std::{env, fs};

use kunlun::barrage::Trace;
use kunlun::cldc::Vec2;
use kunlun::formats::read_any_pattern;
use kunlun::game::Difficulty;

const COLUMNS: usize = 79;
const ROWS: usize = 39;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let text = match arguments.next() {
        Some(path) => fs::read_to_string(path)?,
        None => include_str!("patterns/spiral.toml").to_owned(),
    };
    let steps: u32 = arguments.next().map_or(Ok(80), |it| it.parse())?;

    let pattern = read_any_pattern(&text, Difficulty::Normal)?;
    let mut trace = Trace::new(pattern, Vec2::from_ints(0, 150));
    for _ in 0..steps {
        trace.step()?;
    }

    // A character is about twice as tall as it is wide.
    let mut picture = [[' '; COLUMNS]; ROWS];
    for bullet in trace.bullets() {
        let column = (COLUMNS / 2).checked_add_signed((bullet.x / 4).round() as isize);
        let row = (ROWS / 2).checked_add_signed((bullet.y / 8).round() as isize);
        if let (Some(column @ ..COLUMNS), Some(row @ ..ROWS)) = (column, row) {
            picture[row][column] = 'o';
        }
    }
    for row in picture {
        println!("{}", String::from_iter(row).trim_end());
    }
    println!("{} bullets after {steps} steps", trace.bullets().count());
    Ok(())
}
