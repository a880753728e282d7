//! Contact sheets, for judging the art by eye.

use std::fs::{self, File};
use std::vec::Vec;

use barrage::{Look, Shape, Tint};
use cldc::{Angle, Fixed, Named, Vec2};
use handset::Detail;
use handset::lcd::{Area, ColorDepth, Framebuffer, Panel, Point, Ramp, Scale, Sprite};

use super::palette::{DUSK, GROVE, NIGHT, PALETTE, RIVER, STORM};
use super::portraits::EndingArt;
use super::{
    Animation, Atlas, Backdrop, Baker, Figure, PickupSprite, RiderArt, Scenery, Scroll, blasts,
};
use super::{BossArt, Pose};
use crate::Rider;
use crate::fixture::shipped;

/// The scales of 128x128, 176x220, 240x320 and 352x416 screens, in percent.
const SCALES: [i32; 4] = [63, 100, 136, 200];
const GAP: i32 = 3;

/// Pictures laid out like words on a page.
struct Sheet {
    screen: Framebuffer,
    cursor: Point,
    bottom: i32,
}

impl Sheet {
    fn new(width: i32) -> Self {
        let mut screen = Framebuffer::new(width as u16, 2000);
        screen.fill(screen.area(), NIGHT.ink(3));
        Self {
            screen,
            cursor: Point::new(GAP, GAP),
            bottom: 0,
        }
    }

    fn reserve(&mut self, width: i32, height: i32) -> Area {
        if self.cursor.x + width > self.screen.area().width {
            self.new_line();
        }
        let area = Area::new(self.cursor.x, self.cursor.y, width, height);
        self.cursor.x += width + GAP;
        self.bottom = self.bottom.max(area.bottom() + GAP);
        area
    }

    fn new_line(&mut self) {
        self.cursor = Point::new(GAP, self.bottom);
    }

    fn add(&mut self, sprite: &Sprite) {
        let bounds = sprite.area_at(Point::default());
        let area = self.reserve(bounds.width, bounds.height);
        self.screen.blit(sprite, area.corner() - bounds.corner());
    }

    fn save(mut self, name: &str, zoom: usize) {
        let Area { width, height, .. } = self.screen.area();
        let mut panel = Panel::new(width as u16, height as u16, ColorDepth::ALL[1], PALETTE);
        panel.flush(&mut self.screen);
        let (width, height) = (width as usize, self.bottom as usize);
        let mut enlarged = Vec::new();
        for row in panel.rgba().chunks(width * 4).take(height) {
            let row: Vec<u8> = row.chunks(4).flat_map(|rgba| rgba.repeat(zoom)).collect();
            enlarged.extend(row.repeat(zoom));
        }
        let folder = shipped::path("target/sheets");
        fs::create_dir_all(&folder).unwrap();
        let file = File::create(folder.join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, (width * zoom) as u32, (height * zoom) as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(&enlarged).unwrap();
    }
}

fn scale(percent: i32) -> Scale {
    Scale(Fixed::from_ratio(percent, 100))
}

fn baker(scale: Scale) -> Baker {
    Baker::new(scale, Detail::Full)
}

fn atlas_sheet() -> Sheet {
    let mut sheet = Sheet::new(400);
    for atlas in SCALES.map(scale).map(|it| Atlas::bake(&mut baker(it))) {
        sheet.add(atlas.hitbox());
        sheet.add(atlas.caught());
        sheet.add(atlas.sword(Angle::from_degrees(-70)));
        for kind in [PickupSprite::Coin, PickupSprite::Power, PickupSprite::Spark] {
            for clock in [0, 6, 9] {
                sheet.add(atlas.pickup(kind, clock));
            }
        }
        sheet.add(atlas.bell(6));
        for &shape in Shape::ALL {
            for (step, &tint) in (0..).zip(Tint::ALL) {
                let angle = Angle::from_turns(step.into(), 16);
                sheet.add(atlas.bullets.sprites_at(step * 2)(
                    Look { shape, tint },
                    angle,
                ));
            }
        }
        sheet.new_line();
    }
    sheet
}

fn blast_sheet() -> Sheet {
    let mut sheet = Sheet::new(480);
    for percent in [63, 100] {
        for drawing in [blasts::BLAST, blasts::PUFF, blasts::SPLASH] {
            let animation = drawing.bake(&mut baker(scale(percent)));
            (0..drawing.poses).for_each(|pose| sheet.add(animation.frame(pose * drawing.hold)));
        }
    }
    sheet
}

/// Everyone at the smallest size, where faces are hardest to keep.
fn miniature_sheet() -> Sheet {
    let mut sheet = Sheet::new(230);
    for &figure in Figure::ALL {
        sheet.add(Animation::of(figure, &mut baker(scale(SCALES[0]))).frame(0));
    }
    sheet
}

fn rider_sheet() -> Sheet {
    let mut sheet = Sheet::new(400);
    for scale in SCALES.map(scale) {
        for art in Rider::ALL
            .iter()
            .map(|&it| RiderArt::bake(it, &mut baker(scale)))
        {
            for bank in -2..=2 {
                sheet.add(art.sprite(bank, (bank + 2) as u32 * 2));
            }
            for is_heavy in [false, true] {
                sheet.add(art.shot(is_heavy, -Angle::QUARTER, 0));
            }
        }
        sheet.new_line();
    }
    sheet
}

fn figure_sheet(figure: Figure) -> Sheet {
    let mut sheet = Sheet::new(400);
    for percent in SCALES {
        let drawing = figure.drawing();
        let animation = Animation::of(figure, &mut baker(scale(percent)));
        let shown = if percent == 100 { drawing.poses } else { 1 };
        for pose in 0..shown {
            sheet.add(animation.frame(pose * drawing.hold));
        }
    }
    sheet
}

/// Each boss's poses and portrait, and then the people.
fn acting_sheet(scale: Scale) -> Sheet {
    let mut sheet = Sheet::new(scale.length(Fixed::from_int(800)));
    for &figure in Figure::ALL {
        if let Some(art) = BossArt::bake(figure, &mut baker(scale)) {
            sheet.add(Animation::of(figure, &mut baker(scale)).frame(0));
            let poses = [Pose::WindUp, Pose::Cast, Pose::Wounded].map(|it| art.sprite(it));
            poses.into_iter().flatten().for_each(|it| sheet.add(it));
            sheet.add(&art.portrait);
        }
    }
    let ending = EndingArt::bake(&mut baker(scale));
    for (&rider, kin) in Rider::ALL.iter().zip(&ending.kin) {
        let art = RiderArt::bake(rider, &mut baker(scale));
        let sprites = [&art.portrait, kin, art.flinching(), art.falling(4)];
        sprites.into_iter().for_each(|it| sheet.add(it));
    }
    sheet.add(&ending.blossom);
    sheet
}

/// A stage's five figures side by side, on the colour of its ground.
fn figures_sheet(stage_art: &[Figure], ground: Ramp) -> Sheet {
    let mut sheet = Sheet::new(480);
    sheet.screen.fill(sheet.screen.area(), ground.ink(3));
    for percent in [200, 100, 63, 136] {
        for &figure in stage_art {
            sheet.add(Animation::of(figure, &mut baker(scale(percent))).frame(0));
        }
    }
    sheet
}

/// The start of the stage, its middle, and its end.
fn place_sheet(scenery: Scenery, scale: Scale) -> Sheet {
    let size = scale.point(Vec2::from_ints(176, 204));
    let backdrop = Backdrop::bake(scenery, &mut baker(scale));
    let mut sheet = Sheet::new(3 * (size.x + GAP) + GAP);
    for (clock, percent) in [(0, 0), (346, 50), (546, 100)] {
        let field = sheet.reserve(size.x, size.y);
        let scroll = Scroll {
            clock,
            progress: Fixed::from_ratio(percent, 100),
            is_calm: false,
            mood: None,
        };
        sheet
            .screen
            .clipped(field, |screen| backdrop.paint(screen, field, scroll));
    }
    sheet
}

#[test]
#[ignore = "writes pictures to target/sheets, to be judged by eye"]
fn contact_sheets() {
    atlas_sheet().save("atlas", 4);
    acting_sheet(scale(100)).save("acting", 2);
    acting_sheet(scale(63)).save("acting-small", 3);
    rider_sheet().save("riders", 4);
    blast_sheet().save("blasts", 3);
    miniature_sheet().save("miniatures", 6);
    let casts = Figure::ALL
        .chunks(5)
        .zip([DUSK, RIVER, GROVE, STORM, NIGHT]);
    for (stage, (stage_art, ground)) in (1..).zip(casts) {
        figures_sheet(stage_art, ground).save(&format!("cast-{stage}"), 4);
    }
    for &figure in Figure::ALL {
        figure_sheet(figure).save(figure.name(), 4);
    }
    for &scenery in Scenery::ALL {
        for percent in SCALES {
            let name = format!("{}-{percent}", scenery.name());
            place_sheet(scenery, scale(percent)).save(&name, (340 / percent).max(1) as usize);
        }
    }
}
