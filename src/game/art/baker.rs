//! Baking a set of sprites for one screen, all at once or a slice at a time.

use alloc::vec::Vec;

use handset::Detail;
use handset::lcd::bake::Canvas;
use handset::lcd::{Ink, Point, Scale, Sprite};

/// For each pixel.
const COMPOSITE_EFFORT: i32 = 2;

/// Whatever wants the sprites asks for them all again in each slice, in the same order. It is given a
/// blank for each that is not done yet, so what it makes can be painted at any time.
#[derive(Clone)]
pub(crate) struct Baker {
    pub scale: Scale,
    pub detail: Detail,
    done: Vec<Sprite>,
    asked: usize,
    /// Of the first that is not done.
    unfinished: Option<Canvas>,
    /// In pixels visited.
    effort_left: i32,
}

impl Baker {
    /// One that bakes whatever it is asked for there and then.
    pub fn new(scale: Scale, detail: Detail) -> Self {
        Self {
            scale,
            detail,
            done: Vec::new(),
            asked: 0,
            unfinished: None,
            effort_left: i32::MAX,
        }
    }

    pub fn begin_slice(&mut self, effort: i32) {
        self.asked = 0;
        self.effort_left = effort;
    }

    /// Whether it has given no blank in this slice.
    pub fn is_finished(&self) -> bool {
        self.asked == self.done.len()
    }

    /// A drawing that goes no further than `reach` from its 0,0.
    pub fn picture(&mut self, reach: i32, draw: &dyn Fn(&mut Canvas)) -> Sprite {
        self.sprite(&|scale| Canvas::new(scale, reach), draw, &|ink| ink)
    }

    pub fn sprite(
        &mut self,
        new_canvas: &dyn Fn(Scale) -> Canvas,
        draw: &dyn Fn(&mut Canvas),
        recolor: &dyn Fn(Ink) -> Ink,
    ) -> Sprite {
        if self.is_finished() && self.effort_left > 0 {
            let canvas = self
                .unfinished
                .get_or_insert_with(|| new_canvas(self.scale));
            if canvas.draw_some(draw, &mut self.effort_left) && self.effort_left > 0 {
                self.effort_left -= canvas.pixels();
                self.done.push(canvas.sprite_with(recolor));
                self.unfinished = None;
            }
        }
        self.next()
    }

    /// One that is put together from those before it, in one go.
    pub fn composite(&mut self, make: &dyn Fn() -> Sprite) -> Sprite {
        if self.is_finished() && self.effort_left > 0 {
            let sprite = make();
            self.effort_left -= COMPOSITE_EFFORT * sprite.area_at(Point::default()).pixels();
            self.done.push(sprite);
        }
        self.next()
    }

    fn next(&mut self) -> Sprite {
        self.asked += 1;
        self.done
            .get(self.asked - 1)
            .cloned()
            .unwrap_or_else(Sprite::blank)
    }
}
