//! The boss on the field: which pose it takes, and how it comes and goes.

use cldc::{Fixed, Frames, Vec2};
use handset::lcd::{Area, Framebuffer, Point};

use super::field::Field;
use super::strokes::Band;
use crate::art::palette::PLUM;
use crate::art::{BossArt, Figure, Paint, Pose, Staging};
use crate::campaign::Attack;
use crate::world::{BossFight, Phase};

/// A boss keeps time with the first of its barrages that pauses this long, or else with this beat.
const SLOW_ENOUGH: Frames = 40;
const DEFAULT_BEAT: Frames = 75;

pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    let Some((boss_fight, boss, attack)) = field.world.boss_in_fight() else {
        return;
    };
    let acting = boss.figure.acting();
    let length = boss_fight.phase.frames(&field.world.campaign().rules);
    let percent = (boss_fight.clock * 100 / length) as i32;
    let (place, staging) = match boss_fight.phase {
        Phase::Warning => return,
        // A range has no ceremony, which would cost more than a light pattern does.
        Phase::Fall if !field.world.stage().is_armed => return,
        Phase::Entrance => {
            let entrance = acting.map_or(Staging::plain_entrance as fn(_) -> _, |it| it.entrance);
            (attack.start, entrance(percent))
        }
        Phase::Fall => {
            let defeat = acting.map_or(Staging::plain_defeat as fn(_) -> _, |it| it.defeat);
            (boss_fight.position(), defeat(percent))
        }
        Phase::Announcement | Phase::Attack => {
            let light = field
                .glow(boss_fight.struck_at, boss_fight.clock)
                .map_or(0, |it| it - 1);
            let staging = Staging::of(pose(field, boss_fight, attack));
            (boss_fight.position(), staging.painted(Paint::Own(light)))
        }
    };
    paint_necks(screen, field, place);
    paint_figure(screen, field, boss.figure, place + staging.offset, staging);
}

fn pose(field: &Field, boss_fight: &BossFight, attack: &Attack) -> Pose {
    let catalog = &field.world.campaign().catalog;
    let timings = attack.barrages.iter().map(|&it| catalog[it].timing);
    let mut slow = timings.filter(|it| it.bursts > 1 && it.burst_interval >= SLOW_ENOUGH);
    let (delay, beat) = slow
        .next()
        .map_or((0, DEFAULT_BEAT), |it| (it.delay, it.burst_interval));
    match (boss_fight.clock + beat - delay % beat) % beat {
        _ if field.feedback.boss_reels > 0 => Pose::Wounded,
        _ if boss_fight.phase == Phase::Announcement => Pose::WindUp,
        since if since < BossArt::CAST || boss_fight.clock < BossArt::CAST => Pose::Cast,
        since if since + BossArt::WIND_UP >= beat => Pose::WindUp,
        _ => Pose::Idle,
    }
}

fn paint_figure(
    screen: &mut Framebuffer,
    field: &Field,
    figure: Figure,
    place: Vec2,
    staging: Staging,
) {
    let art = field.stage_art;
    let posed = art.boss(figure).and_then(|it| it.sprite(staging.pose));
    let Some(sprite) = posed.or(art.sprite(figure, field.feedback.clock)) else {
        return;
    };
    let at = field.place(place);
    if staging.rays > 0 {
        field
            .view
            .effect_art
            .paint_rays(screen, at, 0..staging.rays);
    }
    let apart = field.view.layout.scale.length(staging.doubles);
    for side in [-apart, apart].into_iter().filter(|&it| it != 0) {
        Field::blit_in(screen, sprite, at + Point::new(side, 0), Paint::Ghost);
    }
    let (percent, foot_paint) = staging.foot;
    if percent == 0 {
        return Field::blit_in(screen, sprite, at, staging.paint);
    }
    let whole = sprite.area_at(at);
    let height = whole.height - whole.height * percent / 100;
    let foot = Area::new(
        whole.x,
        whole.y + height,
        whole.width,
        whole.height - height,
    );
    for (part, paint) in [
        (Area { height, ..whole }, staging.paint),
        (foot, foot_paint),
    ] {
        screen.clipped(part, |screen| Field::blit_in(screen, sprite, at, paint));
    }
}

fn paint_necks(screen: &mut Framebuffer, field: &Field, boss: Vec2) {
    let width = field.view.layout.scale.length(Fixed::from_int(6));
    let parts = field.world.enemies.iter().filter(|it| it.is_part());
    for head in parts.filter(|it| field.figure_of(it) == Figure::SerpentHead) {
        let neck = Band {
            from: field.place(boss + Vec2::from_ints(0, 18)),
            to: field.place(head.position()),
        };
        neck.fill(screen, width + 2, PLUM.ink(0));
        neck.fill(screen, width, PLUM.ink(4));
        neck.paint(screen, width / 2, PLUM.ink(6), |it| {
            (it % width > 1).then_some(-1)
        });
    }
}
