//! Keep the ball up.

use midlet::{Fixed, Font, Graphics, Keys, Midlet, Rect, Vec2};

const BALL_SIZE: i32 = 6;
const BAT_SPEED: i32 = 4;
const GRAVITY: Fixed = Fixed::from_ratio(1, 8);

midlet::export!(Game);

struct Game {
    screen: Rect,
    bat: Rect,
    ball: Vec2,
    velocity: Vec2,
    score: u32,
}

impl Game {
    fn ball_rect(&self) -> Rect {
        let Vec2 { x, y } = self.ball;
        Rect::new(x.round(), y.round(), BALL_SIZE, BALL_SIZE)
    }
}

impl Midlet for Game {
    fn start() -> Self {
        let screen = midlet::screen();
        let width = screen.width / 4;
        Self {
            screen,
            bat: Rect::new((screen.width - width) / 2, screen.height - 14, width, 6),
            ball: Vec2::from_ints(screen.width / 2, 20),
            velocity: Vec2::ZERO,
            score: 0,
        }
    }

    fn update(&mut self, keys: Keys) {
        let (across, _) = keys.direction();
        self.bat.x = (self.bat.x + across * BAT_SPEED).clamp(0, self.screen.width - self.bat.width);
        self.ball += self.velocity;
        self.velocity.y += GRAVITY;

        let ball = self.ball_rect();
        if ball.x < 0 {
            self.velocity.x = self.velocity.x.abs();
        } else if ball.x + BALL_SIZE > self.screen.width {
            self.velocity.x = -self.velocity.x.abs();
        }
        if ball.overlaps(self.bat) && self.velocity.y > Fixed::ZERO {
            let off_center = ball.center().0 - self.bat.center().0;
            self.velocity = Vec2::new(Fixed::from_ratio(off_center, 8), -self.velocity.y);
            self.score += 1;
            midlet::play_tone(76, 60, 80);
        } else if ball.y > self.screen.height {
            *self = Self::start();
        }
    }

    fn paint(&self, graphics: &mut Graphics) {
        graphics.clear(0x14_1C38);
        graphics.fill_rect(self.bat, 0x6C_D4FF);
        graphics.fill_rect(self.ball_rect(), 0xFF_D24A);
        graphics.draw_text(&self.score.to_string(), (4, 4), Font::Bold, 0xFF_FFFF);
    }
}

#[cfg(test)]
mod tests {
    use midlet::Key;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    fn score_after_holding(keys: &[Key]) -> u32 {
        let mut game = Game::start();
        (0..60).for_each(|_| game.update(Keys::pressing(keys)));
        game.score
    }

    #[wasm_bindgen_test(unsupported = test)]
    fn only_a_ball_that_meets_the_bat_scores() {
        assert_eq!(score_after_holding(&[]), 1);
        assert_eq!(score_after_holding(&[Key::Left]), 0);
    }
}
