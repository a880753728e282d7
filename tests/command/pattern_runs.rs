//! Pattern files in the game: on the proving ground, and in a stage's folder.

use crate::*;

const SPRAY: &str = "<bulletml><action label='top'>
    <repeat><times>10*$rank</times><action>
        <fire><direction>360*$rand</direction><bullet/></fire>
    </action></repeat>
    <wait>9999</wait>
</action></bulletml>";

const STAGE: &str = r#"
name = "Range"
verse = "A verse"
scenery = "river"
power = 1
act = [{ boss = "Boss", figure = "kui", size = [20, 20], attacks = ["both", "plain"] }]
"#;

fn desk_with_stage(attack: &str) -> Workspace {
    let workspace = Workspace::new();
    fs::create_dir_all(workspace.0.path().join("game/1-range")).unwrap();
    workspace
        .write(
            "game/rules.toml",
            include_str!("../../src/game/campaign/rules.toml"),
        )
        .write("game/1-range/stage.toml", STAGE)
        .write("game/1-range/enemies.toml", "")
        .write("game/1-range/spray.xml", SPRAY)
        .write("game/1-range/both.toml", attack)
        .write("game/1-range/plain.toml", "seconds = 1\n[[barrage]]");
    workspace
}

#[test]
fn the_replay_of_a_pattern_file_stands_alone() {
    let workspace = Workspace::new();
    workspace.write("spray", SPRAY);
    for (run, fired) in [
        ("ring.toml", 4),
        ("spray", 5),
        ("spray --rank 0.7 --start 9,90", 7),
    ] {
        let played = workspace
            .kunlun(&format!("play {run} --record a.kunlun --json"))
            .json();
        assert_eq!(played["fired"], fired);
        let elsewhere = Workspace::new();
        elsewhere.write("a.kunlun", workspace.read("a.kunlun"));
        assert_eq!(elsewhere.kunlun("verify a.kunlun --json").json(), played);
    }
}

#[test]
fn a_shot_of_a_pattern_follows_the_seed() {
    let workspace = Workspace::new();
    let shot = |seed| {
        let call = format!("shot spray --pilot still --seed {seed} --frame 60 -o a.png");
        workspace.write("spray", SPRAY).kunlun(&call).text();
        workspace.read("a.png")
    };
    assert!(shot(1) == shot(1) && shot(1) != shot(2));
}

#[test]
fn a_faulty_pattern_is_refused_at_its_own_line() {
    let workspace = Workspace::new();
    let refusal = workspace
        .write("bad", "[[barrage]]\ncuont = 3")
        .kunlun("play bad")
        .refusal();
    assert_eq!(
        refusal,
        "bad:2:1: unknown key `cuont`; did you mean `count`?"
    );
}

#[test]
fn an_attack_runs_bulletml_beside_its_barrages() {
    let workspace =
        desk_with_stage("bulletml = 'spray'\nrank = [0, 0.3, 0.8, 1]\nseconds = 2\n[[barrage]]");
    for (difficulty, fired) in [("normal", 3 + 2), ("hard", 8 + 2)] {
        let call = format!("play --stages game --scene range --difficulty {difficulty} --json");
        assert_eq!(workspace.kunlun(&call).json()["fired"], fired);
    }
}

#[test]
fn a_stage_names_the_file_at_fault() {
    let call = "play --stages game --scene range";
    let refusal = desk_with_stage("bulletml = 'lost'").kunlun(call).refusal();
    assert!(refusal.ends_with("both.toml:1:12: the stage's folder has no BulletML file `lost`"));
    let workspace = desk_with_stage("bulletml = 'spray.xml'");
    workspace.write("game/1-range/spray.xml", SPRAY.replace("9999", ""));
    let refusal = workspace.kunlun(call).refusal();
    assert!(
        refusal.ends_with("spray.xml:5:5: <wait> has no number"),
        "{refusal}"
    );
}

#[test]
fn every_example_is_valid() {
    let workspace = Workspace::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/patterns");
    for entry in fs::read_dir(folder).unwrap() {
        workspace.write("example", fs::read(entry.unwrap().path()).unwrap());
        assert!(workspace.kunlun("check example").text().contains("a valid"));
    }
}
