//! The story: why each rider climbs, a word with each stage's boss, and the endings.

use cldc::{FRAMES_PER_SECOND, Frames};

use super::{App, Screen, Session};
use crate::Rider;
use crate::art::Figure;
use crate::text::{self, Phrase};
use crate::view::{Picture, Speaker, Speech};
use crate::world::Phase;

/// The rider's first words stay this long, over a game that is already under way.
const SETTING_OUT: Frames = 4 * FRAMES_PER_SECOND;
const MOTIVES: [Phrase; 3] = [text::YUN_SETS_OUT, text::MEI_SETS_OUT, text::LEI_SETS_OUT];

/// For each rider, after continues and with none.
const ENDINGS: [[Phrase; 2]; 3] = [
    [text::YUN_ENDING, text::YUN_BEST_ENDING],
    [text::MEI_ENDING, text::MEI_BEST_ENDING],
    [text::LEI_ENDING, text::LEI_BEST_ENDING],
];

/// The boss speaks, the rider answers, and the boss has the last word.
fn dialogue(figure: Figure, rider: Rider) -> Option<[Phrase; 3]> {
    use text::*;
    let (opening, answers, closing) = match figure {
        Figure::Bifang => (
            BIFANG_OPENS,
            [YUN_TO_BIFANG, MEI_TO_BIFANG, LEI_TO_BIFANG],
            BIFANG_CLOSES,
        ),
        Figure::Xiangliu => (
            XIANGLIU_OPENS,
            [YUN_TO_XIANGLIU, MEI_TO_XIANGLIU, LEI_TO_XIANGLIU],
            XIANGLIU_CLOSES,
        ),
        Figure::NineTailedFox => (FOX_OPENS, [YUN_TO_FOX, MEI_TO_FOX, LEI_TO_FOX], FOX_CLOSES),
        Figure::Yinglong => (
            YINGLONG_OPENS,
            [YUN_TO_YINGLONG, MEI_TO_YINGLONG, LEI_TO_YINGLONG],
            YINGLONG_CLOSES,
        ),
        Figure::QueenMother => (
            QUEEN_OPENS,
            [YUN_TO_QUEEN, MEI_TO_QUEEN, LEI_TO_QUEEN],
            QUEEN_CLOSES,
        ),
        _ => return None,
    };
    Some([opening, answers[rider as usize], closing])
}

impl App {
    pub(super) fn aside(&self) -> Option<Speech<'_>> {
        let world = self
            .storied()
            .filter(|_| self.screen == Screen::Fight)?
            .world();
        let rider = world.setup.rider;
        (world.frame() < SETTING_OUT).then(|| Speech {
            speaker: Speaker::Rider,
            name: self.language.name(rider.label()),
            words: self.say(MOTIVES[rider as usize]),
        })
    }

    /// Whether a stage's boss has just come to the end of its entrance, with something to say.
    pub(super) fn is_dialogue_due(&self) -> bool {
        self.storied().is_some_and(|session| {
            let world = session.world();
            let last = Phase::Entrance.frames(&world.campaign().rules) - 1;
            let has_arrived = world
                .boss_fight
                .is_some_and(|it| (it.phase, it.clock) == (Phase::Entrance, last));
            has_arrived && world.is_in_last_act() && self.line(0).is_some()
        })
    }

    /// What is being said on the screen.
    pub(super) fn speech(&self) -> Option<Speech<'_>> {
        match self.screen {
            Screen::Story => self.line(self.cursor),
            Screen::Ending if self.cursor == 0 => Some(Speech {
                speaker: Speaker::Boss(Figure::QueenMother),
                name: self.say(text::QUEEN_MOTHER),
                words: self.say(
                    [text::QUEEN_YIELDS, text::QUEEN_YIELDS_GLADLY]
                        [usize::from(self.has_best_ending())],
                ),
            }),
            _ => None,
        }
    }

    /// The ending's last page.
    pub(super) fn homecoming(&self) -> (Picture, Phrase) {
        let rider = self
            .shown()
            .map_or(Rider::default(), |it| it.world().setup.rider);
        let is_best = self.has_best_ending();
        (
            Picture::Ending(rider, is_best),
            ENDINGS[rider as usize][usize::from(is_best)],
        )
    }

    pub(super) fn read_on(&mut self) {
        let is_last = match self.screen {
            Screen::Story => self.line(self.cursor + 1).is_none(),
            _ => self.cursor > 0,
        };
        match is_last {
            true => self.skip_story(),
            false => self.cursor += 1,
        }
    }

    pub(super) fn skip_story(&mut self) {
        match self.screen {
            Screen::Story => self.open(Screen::Fight),
            _ => self.cut_to(Screen::Cleared),
        }
    }

    fn line(&self, index: usize) -> Option<Speech<'_>> {
        let world = self.shown()?.world();
        let (boss, _) = world.boss()?;
        let rider = world.setup.rider;
        let (speaker, name) = match index % 2 {
            0 => (Speaker::Boss(boss.figure), &*boss.name),
            _ => (Speaker::Rider, rider.label()),
        };
        Some(Speech {
            speaker,
            name: self.language.name(name),
            words: self.say(*dialogue(boss.figure, rider)?.get(index)?),
        })
    }

    fn has_best_ending(&self) -> bool {
        self.shown()
            .is_some_and(|it| it.world().tally().continues == 0)
    }

    /// Only a person's climb of Kunlun itself tells the story, and not when it is a retry.
    fn storied(&self) -> Option<&Session> {
        self.shown().filter(|it| {
            it.is_persons() && it.is_campaign() && !it.is_retry && !self.has_own_stages
        })
    }
}
