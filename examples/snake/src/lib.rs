//! Snake. This file is its screens and its high score, `field.rs` its rules, and `picture.rs` its looks.

mod field;
mod picture;
#[cfg(test)]
mod tests;

use midlet::{Graphics, Key, Keys, Midlet, Random};

use field::{Event, Field};
use picture::Layout;

const BEST_SCORE_RECORD: u8 = 0;
/// A key that was meant to save the snake must not start the next game.
const GAME_OVER_FRAMES: u32 = 12;
const TURNS: [(Key, (i32, i32)); 4] = [
    (Key::Up, (0, -1)),
    (Key::Left, (-1, 0)),
    (Key::Right, (1, 0)),
    (Key::Down, (0, 1)),
];

midlet::export!(Snake);

struct Snake {
    layout: Layout,
    field: Field,
    screen: Screen,
    best: u32,
    random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    Playing,
    Paused,
    GameOver { frames: u32, is_best: bool },
}

impl Snake {
    fn play(&mut self, keys: Keys) {
        for (key, direction) in TURNS {
            if keys.was_pressed(key) {
                self.field.turn(direction);
            }
        }
        match self.field.update(&mut self.random) {
            None => {}
            Some(Event::Ate) => midlet::play_tone(84, 50, 70),
            Some(Event::Ended) => self.end(),
        }
    }

    fn end(&mut self) {
        // Another tab may have beaten it.
        self.best = self.best.max(stored_best());
        let is_best = self.field.score > self.best;
        if is_best {
            self.best = self.field.score;
            midlet::write_record(BEST_SCORE_RECORD, &self.best.to_le_bytes());
        }
        midlet::play_tone(if is_best { 91 } else { 48 }, 300, 90);
        self.screen = Screen::GameOver { frames: 0, is_best };
    }
}

impl Midlet for Snake {
    fn start() -> Self {
        let layout = Layout::new(midlet::screen());
        Self {
            field: Field::new(layout.columns, layout.rows),
            layout,
            screen: Screen::Title,
            best: stored_best(),
            random: Random::new(midlet::seed()),
        }
    }

    fn update(&mut self, keys: Keys) {
        let is_fired = keys.was_pressed(Key::Fire);
        match &mut self.screen {
            Screen::Playing if is_fired => self.screen = Screen::Paused,
            Screen::Playing => self.play(keys),
            Screen::Title | Screen::Paused if is_fired => self.screen = Screen::Playing,
            Screen::GameOver { frames, .. } if *frames < GAME_OVER_FRAMES => *frames += 1,
            Screen::GameOver { .. } if is_fired => {
                self.field = Field::new(self.layout.columns, self.layout.rows);
                self.screen = Screen::Playing;
            }
            _ => {}
        }
    }

    fn paint(&self, graphics: &mut Graphics) {
        let layout = &self.layout;
        layout.paint_field(graphics, &self.field);
        layout.paint_scores(graphics, self.field.score, self.best);
        match self.screen {
            Screen::Playing => {}
            Screen::Title => layout.paint_title(graphics),
            Screen::Paused => layout.paint_notice(graphics, "Paused", "5 to go on"),
            Screen::GameOver { is_best, .. } => {
                let heading = if is_best { "New best!" } else { "Game over" };
                layout.paint_notice(graphics, heading, "5 to play again");
            }
        }
    }

    fn pause(&mut self) {
        if self.screen == Screen::Playing {
            self.screen = Screen::Paused;
        }
    }
}

fn stored_best() -> u32 {
    let bytes = midlet::read_record(BEST_SCORE_RECORD).and_then(|it| it.try_into().ok());
    bytes.map_or(0, u32::from_le_bytes)
}
