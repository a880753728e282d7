//! 25 frames a second on any monitor.

use super::Micros;

/// Says, at each refresh of the monitor, whether a frame is due.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    due: Micros,
}

impl Pacer {
    /// Never asks for more than one frame a call. After a stall it drops the backlog, so the game
    /// slows down rather than rushing to catch up.
    pub fn is_due(&mut self, now: Micros, period: Micros) -> bool {
        if now < self.due {
            return false;
        }
        let is_stalled = now - self.due >= period;
        self.due = if is_stalled { now } else { self.due } + period;
        true
    }

    /// The frame just played is to last this much longer than its period.
    pub fn delay(&mut self, by: Micros) {
        self.due += by;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FRAME_BUDGET;

    #[test]
    fn every_monitor_gets_25_frames_a_second() {
        for hertz in [30, 60, 75, 120, 144, 240] {
            let mut pacer = Pacer::default();
            let refreshes = (0..hertz * 60).map(|refresh| refresh * 1_000_000 / hertz);
            let frames = refreshes
                .filter(|&now| pacer.is_due(now, FRAME_BUDGET))
                .count();
            assert_eq!(frames, 25 * 60, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut pacer = Pacer::default();
        assert!(pacer.is_due(0, FRAME_BUDGET));
        let refreshes = (0..40).map(|refresh| 5_000_000 + refresh * 1000);
        assert_eq!(
            refreshes
                .filter(|&now| pacer.is_due(now, FRAME_BUDGET))
                .count(),
            1
        );
    }
}
