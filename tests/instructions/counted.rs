//! A run, played both natively and in the bare core under the cartridges' instruction counter.

use std::sync::LazyLock;

use bench::{Profiler, Timeline};
use handset::{Detail, Overrides};
use kunlun::cldc::Work;
use kunlun::formats::{built_in_campaign, built_in_profile};
use kunlun::game::{Difficulty, Pilot, Rider, Run, Setup, Skill};
use wasmi::{Engine, Instance, Module, Store, Val};

use crate::bare_core;

static CORE: LazyLock<Module> = LazyLock::new(|| {
    let counting = cartridge::with_counter(&bare_core::build()).unwrap();
    Module::new(&Engine::default(), counting).unwrap()
});

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub scene: &'static str,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub rider: Rider,
    pub skill: Skill,
    pub handset: &'static str,
    pub detail: Detail,
}

pub struct Frame {
    /// By the tick and by the paint.
    pub executed: [u32; 2],
    /// As the meter counted each.
    pub work: [Work; 2],
    pub bullets: u32,
}

impl Frame {
    pub fn count(&self) -> u32 {
        self.executed.iter().sum()
    }

    pub fn painting(&self) -> u32 {
        self.executed[1]
    }

    pub fn estimate(&self) -> u32 {
        self.work
            .iter()
            .map(|it| it.totals().all_instructions())
            .sum()
    }
}

impl Trial {
    pub const fn of(scene: &'static str) -> Self {
        Self {
            scene,
            difficulty: Difficulty::Normal,
            seed: 1,
            rider: Rider::Yun,
            skill: Skill::Expert,
            handset: "motorola-e398",
            detail: Detail::Full,
        }
    }

    pub fn count(self) -> Vec<Frame> {
        let setup = Setup::new(built_in_campaign(self.difficulty), self.scene, self.seed);
        self.count_on(setup.unwrap())
    }

    pub fn count_on(self, setup: Setup) -> Vec<Frame> {
        let replay = Pilot::new(self.skill).record(setup.with_rider(self.rider).as_trainer());
        let profile = built_in_profile(self.handset).unwrap().1.with(Overrides {
            detail: Some(self.detail),
            ..Overrides::default()
        });
        let mut store = Store::new(CORE.engine(), ());
        let core = Instance::new(&mut store, &CORE, &[]).unwrap();
        let counter = core.get_global(&store, cartridge::COUNTER).unwrap();
        counter.set(&mut store, Val::I64(i64::MAX)).unwrap();
        let job = bare_core::write_job(&mut store, core, replay.setup(), &profile);
        let begin = core
            .get_typed_func::<(u32, u32), i32>(&store, "begin")
            .unwrap();
        let run = begin.call(&mut store, job).unwrap();
        let mut executed_by = |name: &str, arguments: &[i32]| {
            let arguments: Vec<_> = [run]
                .iter()
                .chain(arguments)
                .map(|&it| Val::I32(it))
                .collect();
            let before = counter.get(&store).i64().unwrap();
            core.get_func(&store, name)
                .unwrap()
                .call(&mut store, &arguments, &mut [])
                .unwrap();
            (before - counter.get(&store).i64().unwrap()) as u32
        };

        let timeline = Timeline::of(Run::new(replay.setup().clone()), replay.recording.clone());
        let mut profiler = Profiler::new(profile, &timeline);
        let frames = replay.inputs().map(|it| {
            profiler.advance(&timeline);
            let tick = executed_by(
                "tick",
                &[it.dx.into(), it.dy.into(), it.focus.into(), it.bell.into()],
            );
            executed_by("load", &[]);
            Frame {
                executed: [tick, executed_by("paint", &[])],
                work: [profiler.work().logic, profiler.work().painting],
                bullets: profiler.midlet().world().bullet_count() as u32,
            }
        });
        frames.collect()
    }
}
