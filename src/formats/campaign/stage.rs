//! A stage's `stage.toml`, and the attacks that it names.

use barrage::{Catalog, ScriptCall, ScriptId};
use cldc::{FRAMES_PER_SECOND, Fixed, Vec2};
use game::Campaign;
use game::campaign::{Act, Attack, Boss, EnemyKind, Stage};
use handset::lcd::Font;

use super::enemies::{StageEnemies, WaveStart, read_enemies, read_reach, read_summons, read_waves};
use super::{Folder, route};
use crate::barrages::read_barrages;
use crate::reader::{Decimal, Flag, Name, Pair, Share, Table, Text, Whole, did_you_mean};

const TITLE: Text = Text(40);
const MAX_ACTS: usize = 32;
const DEFAULT_START: Vec2 = Vec2::from_ints(88, 50);
/// BulletML is written for screens about twice the size of the field.
const DEFAULT_SCALE: Fixed = Fixed::from_ratio(1, 2);

/// Finds the BulletML file of a name, or says why not. One that is faulty has no script.
type Scripts<'a> = &'a dyn Fn(&str) -> Result<Option<ScriptId>, String>;

/// What an act's table says beside the act itself.
#[derive(Default)]
struct ActNotes {
    /// A boss's files, without `.toml`.
    attacks: Vec<String>,
    waves: Vec<WaveStart>,
}

/// A stage's folder is its place in the order, a hyphen, and its id.
pub(super) fn id_of(folder: &str) -> &str {
    folder.split_once('-').map_or(folder, |(_, id)| id)
}

/// The stage in the folder `name`, and the waves of each of its acts.
pub(super) fn read(
    folder: &Folder,
    name: &str,
    campaign: &mut Campaign,
) -> Option<(Stage, Vec<Vec<WaveStart>>)> {
    let id = id_of(name);
    let mut enemies = StageEnemies::default();
    enemies.kinds = folder.read(&format!("{name}/enemies"), |it| read_enemies(it, campaign));
    let full_power = campaign.rules.shot.full_power().max(1);
    let mut notes = Vec::new();
    let stage = folder.read(&format!("{name}/stage"), |file| {
        file.require("act");
        file.at_most(MAX_ACTS, "act");
        let acts = file.tables("act", |table| {
            let (act, act_notes) = act(table, &mut enemies, folder.stems_in(name));
            notes.push(act_notes);
            act
        });
        Stage {
            id: id.to_owned(),
            name: drawn(file, "name", file.need("name", TITLE)),
            verse: drawn(file, "verse", file.need("verse", Text(120))),
            scenery: file.need("scenery", Name::ANY),
            power: file.need("power", Whole(1..=full_power)),
            start: file.get("start", Pair),
            is_armed: file.or("armed", Flag, true),
            pool: file.get("pool", Whole(1..=8192)),
            acts,
        }
    });

    let scripts = |stem: &str| {
        let script = folder.script(&format!("{name}/{stem}"));
        script.ok_or_else(|| format!("the stage's folder has no BulletML file `{stem}`"))
    };
    let mut read_attack = |stem: &str| {
        folder.read(&format!("{name}/{stem}"), |file| {
            let id = format!("{id}-{stem}");
            attack(
                file,
                id,
                &mut campaign.catalog,
                &mut campaign.enemy_kinds,
                &scripts,
            )
        })
    };
    let Some(mut stage) = stage else {
        // There is no telling which are named, but their faults are still worth finding.
        let is_attack = |it: &&str| !["stage", "enemies"].contains(it) && !it.ends_with(".xml");
        folder
            .stems_in(name)
            .filter(is_attack)
            .for_each(|it| _ = read_attack(it));
        return None;
    };
    for (act, notes) in stage.acts.iter_mut().zip(&notes) {
        if let Act::Boss(boss) = act {
            boss.attacks = notes
                .attacks
                .iter()
                .filter_map(|it| read_attack(it))
                .collect();
        }
    }
    Some((stage, notes.into_iter().map(|it| it.waves).collect()))
}

/// Leaves a boss without its attacks. `stems` are those of the files beside this one.
fn act<'a>(
    table: &Table,
    enemies: &mut StageEnemies,
    stems: impl Iterator<Item = &'a str> + Clone,
) -> (Act, ActNotes) {
    let mut notes = ActNotes::default();
    if !table.has("boss") && !table.has("attacks") {
        table.require("waves");
        let (spawns, waves) = read_waves(table, enemies);
        notes.waves = waves;
        return (Act::Waves(spawns), notes);
    }
    table.require("attacks");
    for file in table.list("attacks", TITLE) {
        let stem = file.strip_suffix(".toml").unwrap_or(&file);
        if stems.clone().any(|it| it.eq_ignore_ascii_case(stem)) {
            notes.attacks.push(stem.into());
        } else if !stem.is_empty() {
            let hint = did_you_mean(stem, stems.clone());
            table.refuse(
                "attacks",
                format!("the stage's folder has no `{stem}.toml`{hint}"),
            );
        }
    }
    let boss = Boss {
        name: drawn(table, "boss", table.need("boss", TITLE)),
        figure: table.need("figure", Name::ANY),
        reach: read_reach(table),
        attacks: Vec::new(),
    };
    (Act::Boss(boss), notes)
}

/// Warns of each character of `key`'s `text` that the handset cannot draw.
fn drawn(table: &Table, key: &'static str, text: String) -> String {
    if cfg!(feature = "workshop") {
        for character in text.chars().filter(|&it| !Font::can_draw(it)) {
            let code = u32::from(character);
            let cause = format!("`{character}` (U+{code:04X}) cannot be drawn, and shows as a box");
            table.warn(key, cause);
        }
    }
    text
}

/// Every key is optional but what it fires, so that an attack's file is also a pattern's.
pub fn attack(
    file: &Table,
    id: String,
    catalog: &mut Catalog,
    enemy_kinds: &mut Vec<EnemyKind>,
    scripts: Scripts,
) -> Attack {
    let bulletml = script_call(file, scripts);
    let summons = read_summons(file, catalog, enemy_kinds);
    if !file.has("bulletml") && summons.is_empty() {
        file.require("barrage");
    }
    let attack = Attack {
        name: drawn(file, "name", file.or("name", TITLE, id.clone())),
        id,
        health: file.get("health", Whole(1..=1_000_000)),
        time_limit: file.or("seconds", Whole(1..=600), 30) * FRAMES_PER_SECOND,
        start: file.or("start", Pair, DEFAULT_START),
        route: route::read(file),
        barrages: read_barrages(file, "barrage", catalog),
        bulletml,
        summons,
        loot: file.get("drop", Name::ANY),
    };
    if cfg!(feature = "workshop") && file.is_sound() && attack.has_late_barrage(catalog) {
        let seconds = attack.time_limit / FRAMES_PER_SECOND;
        let cause =
            format!("a barrage never fires: its `delay` is past the attack's {seconds} `seconds`");
        file.warn("seconds", cause);
    }
    attack
}

fn script_call(file: &Table, scripts: Scripts) -> Option<ScriptCall> {
    let name = file.get("bulletml", Text(120))?;
    let script = scripts(&name).map_err(|cause| file.refuse("bulletml", cause));
    let rank = file.or("rank", Share, ScriptCall::DEFAULT_RANK);
    let scale = file.or("scale", Decimal(0..=1), DEFAULT_SCALE);
    Some(ScriptCall {
        script: script.ok()??,
        rank,
        scale,
    })
}
