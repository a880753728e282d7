//! From `new stage` to a pack.

use crate::*;

const STAGE: &str = "mine/1-mine/stage.toml";
const FANS: &str = "mine/1-mine/fans.toml";

fn new_stage() -> Workspace {
    let workspace = Workspace::new();
    workspace.kunlun("new stage mine").text();
    workspace
}

#[test]
fn a_new_stage_is_valid_and_fair_as_it_stands() {
    let workspace = new_stage();
    assert_eq!(
        workspace.kunlun("check mine").text(),
        "mine: a valid folder of stages\n"
    );
    let proof = workspace.kunlun("fair mine --seeds 2 --json").json();
    assert_eq!(proof["fair"], true);
    let hits = &proof["novice_hits"][0];
    assert!(hits["easy"].as_f64() < hits["original"].as_f64(), "{hits}");
    assert!(
        workspace
            .kunlun("new stage mine")
            .refusal()
            .ends_with("not empty")
    );
}

#[test]
fn a_folder_its_stages_own_folder_and_its_pack_all_play_alike() {
    let workspace = new_stage();
    workspace.kunlun("pack mine -o mine.stages").text();
    workspace.kunlun("new stage again/mine --rules").text();
    let play = |stages| {
        workspace
            .kunlun(&format!("play --stages {stages} --scene mine --json"))
            .json()
    };
    for stages in ["mine/1-mine", "mine.stages", "again/mine"] {
        assert_eq!(play(stages), play("mine"), "{stages}");
    }
    workspace.edit("again/mine/rules.toml", "graze = 100", "graze = 900");
    assert_ne!(play("again/mine"), play("mine"));
    assert_eq!(play("again/mine/1-mine"), play("again/mine"));
    let scenes = workspace
        .kunlun("scenes --stages mine.stages --json")
        .json();
    assert_eq!(
        [0, 1, 2].map(|it| &scenes[it]["id"]),
        ["mine", "mine-fans", "mine-whirl"]
    );
}

#[test]
fn the_first_pack_format_opens_and_a_damaged_pack_does_not() {
    let pack = include_bytes!("../samples/pack-1.stages");
    let workspace = Workspace::new();
    let played = workspace
        .write("a", pack)
        .kunlun("play --stages a --pilot still --trainer --json")
        .json();
    assert_eq!(played["hash"], "947dafdf");
    let refusal = workspace
        .write("a", &pack[..900])
        .kunlun("check a")
        .refusal();
    assert!(refusal.starts_with("a: it is cut short"), "{refusal}");
}

#[test]
fn check_names_every_fault_in_every_file_at_every_difficulty_once() {
    let workspace = new_stage();
    workspace
        .edit(STAGE, "power = 2", "power = 9")
        .edit(STAGE, "\"crane\"", "\"crne\"")
        .edit(STAGE, "\"whirl\"]", "\"whirl\", \"fnas\"]")
        .edit(FANS, "[2, 4, 6, 8]", "[2, 4, 0, 8]\ngap = 1")
        .edit(FANS, "spread", "sprad")
        .edit("mine/1-mine/whirl.toml", "1.2", "1,2")
        .write("mine/rules.toml", "pool = ");
    let refusal = workspace.kunlun("check mine").refusal();
    let lines: Vec<_> = refusal.lines().collect();
    assert_eq!(
        lines[..6],
        [
            "mine/1-mine/fans.toml:13:16: `count` must be a whole number from 1 to 10000",
            "mine/1-mine/fans.toml:15:1: unknown key `sprad`; did you mean `spread`?",
            "mine/1-mine/stage.toml:8:9: `power` must be a whole number from 1 to 4",
            "mine/1-mine/stage.toml:15:27: `enemies.toml` has no enemy `crne`; did you mean `crane`?",
            "mine/1-mine/stage.toml:23:11: the stage's folder has no `fnas.toml`; did you mean `fans`?",
            "mine/1-mine/whirl.toml:13:10: a decimal number has a point, not a comma",
        ]
    );
    assert!(
        lines.len() == 7 && lines[6].starts_with("mine/rules.toml:1:"),
        "{refusal}"
    );
    assert_eq!(
        workspace.kunlun("pack mine -o mine.stages").refusal(),
        refusal
    );
}

#[test]
fn check_warns_of_what_would_not_be_seen() {
    let workspace = new_stage();
    workspace
        .edit(STAGE, "A New Stage", "龙门 Café “Élan” — 🐉")
        .edit(FANS, "delay = 25", "delay = 625")
        .write("mine/1-mine/spare.toml", BARRAGE);
    let verdict = workspace
        .kunlun("check mine --json")
        .json_despite_warnings();
    assert_eq!(
        verdict[0]["warnings"],
        serde_json::json!([
            "mine/1-mine/stage.toml:5:8: `🐉` (U+1F409) cannot be drawn, and shows as a box",
            "mine/1-mine/fans.toml:5:11: a barrage never fires: its `delay` is past the attack's 25 `seconds`",
            "mine/1-mine/spare.toml: no boss names this file in its `attacks`, so it is not played",
        ])
    );
}

#[test]
fn each_kind_of_unfairness_fails_with_a_replay_that_shows_it() {
    let walls = "seconds = 20\n[[barrage]]\ncount = 300\nspeed = 3\nburst_interval = 30";
    let flood = "seconds = 1\n[[barrage]]\ncount = 2100\nspread = 0\ndirection = 270\nspeed = 9";
    for (attack, claim, cause, is_hit) in [
        (
            "seconds = 1\n[[barrage]]\ndirection = 270",
            "no-parking",
            "never hit",
            false,
        ),
        (walls, "way-through", "the expert is hit", true),
        (walls, "novice-finishes", "out of lives", true),
        (flood, "way-through", "52 unfired", false),
    ] {
        let workspace = new_stage();
        let answer = workspace
            .write(FANS, attack)
            .kunlun("fair mine --seeds 1 --json");
        assert_eq!(answer.code, 1, "{claim}");
        let proof: Value = serde_json::from_str(&answer.output).unwrap();
        let mut failures = proof["failures"].as_array().unwrap().iter();
        let failure = failures.rfind(|it| it["claim"] == claim).expect(claim);
        assert!(
            failure["cause"].as_str().unwrap().contains(cause),
            "{failure}"
        );
        let replay = failure["replay"].as_str().unwrap();
        let played = workspace.kunlun(&format!("verify {replay} --json")).json();
        assert_eq!(played["hits"] != 0, is_hit, "{failure}");
    }
}

#[test]
fn a_stages_bulletml_is_checked_and_travels_in_its_pack() {
    let workspace = new_stage();
    let script = include_str!("../../examples/patterns/willow.xml");
    workspace
        .write(FANS, "seconds = 5\nbulletml = 'willow'")
        .write("mine/1-mine/willow.xml", script);
    workspace.kunlun("pack mine -o mine.stages").text();
    let played = workspace
        .kunlun("play --stages mine.stages --scene mine-fans --json")
        .json();
    assert!(played["fired"].as_u64() > Some(5));

    let runaway = "<bulletml><action label='top'><repeat><times>999999</times><action/></repeat></action></bulletml>";
    let refusal = workspace
        .write("mine/1-mine/willow.xml", runaway)
        .kunlun("check mine")
        .refusal();
    assert!(
        refusal.starts_with("mine/1-mine/willow.xml:1:"),
        "{refusal}"
    );
}

#[test]
fn the_manual_has_every_key_of_the_games_rules() {
    let manual = include_str!("../../docs/rules.md");
    let mut table = String::new();
    for line in include_str!("../../src/game/campaign/rules.toml").lines() {
        if line.starts_with('[') {
            table = format!(
                "{}.",
                line.trim_matches(['[', ']']).rsplit('.').next().unwrap()
            );
        } else if let Some((key, _)) = line.split_once(" = ").filter(|_| table != "spill.") {
            assert!(manual.contains(&format!("`{table}{key}`")), "{table}{key}");
        }
    }
}
