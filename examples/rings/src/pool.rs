//! Every bullet in flight, in one block that is allocated once.

use crate::bullet::Bullet;

/// Room for eight rings of 72, and a few more.
pub const CAPACITY: usize = 600;

pub struct Pool(Vec<Bullet>);

impl Pool {
    pub fn new() -> Self {
        Self(Vec::with_capacity(CAPACITY))
    }

    /// Takes as many as it has room for.
    pub fn fire(&mut self, volley: impl IntoIterator<Item = Bullet>) {
        let room = CAPACITY - self.0.len();
        self.0.extend(volley.into_iter().take(room));
    }

    /// The last bullet fills the place of each that goes, so no other has to move.
    pub fn retain(&mut self, mut stays: impl FnMut(&mut Bullet) -> bool) {
        let mut index = 0;
        while let Some(bullet) = self.0.get_mut(index) {
            if stays(bullet) {
                index += 1;
            } else {
                self.0.swap_remove(index);
            }
        }
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.0
    }
}
