//! `--stages` folders: as people keep them, and at their limits.

use crate::*;

const RULES: &str = include_str!("../../src/game/campaign/rules.toml");
const TITLE: &str = "name = 'A'\nverse = 'B'\nscenery = 'river'\npower = 1\n";
const ENEMY: &str = "[[enemy]]\nid = 'moth'\nfigure = 'moth'\nsize = [9, 9]\nhealth = 1\nscore = 1
route = [{ frames = 1 }]\n";
const ATTACK: &str = "seconds = 1\n[[barrage]]\ndirection = 270\n";
const PLAY: &str = "play --stages . --scene campaign --pilot still --json";

fn boss(attacks: &str) -> String {
    format!("{TITLE}[[act]]\nboss = 'C'\nfigure = 'ding'\nsize = [9, 9]\nattacks = [{attacks}]\n")
}

/// An act of 64 enemies to a wave.
fn waves(count: usize) -> String {
    let wave = "{ enemy = 'Moth', at = [0, -99], count = 32, side = 'both' },";
    format!("[[act]]\nwaves = [{}]\n", wave.repeat(count))
}

impl Workspace {
    fn with_stage(self, folder: &str) -> Self {
        fs::remove_file(self.0.path().join("phone.toml")).ok();
        fs::remove_file(self.0.path().join("ring.toml")).ok();
        self.write("rules.toml", RULES)
            .write(&format!("{folder}/stage.toml"), boss("'fan'"))
            .write(&format!("{folder}/enemies.toml"), ENEMY)
            .write(&format!("{folder}/fan.toml"), ATTACK);
        self
    }
}

#[test]
fn hidden_files_and_the_spelling_of_names_change_nothing() {
    let workspace = Workspace::new().with_stage("1-a");
    let plain = workspace.kunlun(PLAY).text();
    fs::remove_file(workspace.0.path().join("1-a/stage.toml")).unwrap();
    workspace
        .write("1-a/Stage.TOML", boss("'Fan.toml'"))
        .write("1-a/._fan.xml", b"\0\x05\x16\x07")
        .write(".idea/workspace.xml", "<project/>");
    assert_eq!(workspace.kunlun(PLAY).text(), plain);
}

#[cfg(unix)]
#[test]
fn a_linked_stage_is_played_and_an_editors_lock_is_not() {
    let workspace = Workspace::new().with_stage(".elsewhere");
    let link = |to, name| std::os::unix::fs::symlink(to, workspace.0.path().join(name)).unwrap();
    link(".elsewhere", "1-a");
    link("someone@somewhere", "1-a/.#fan.toml");
    assert_eq!(workspace.kunlun(PLAY).json()["fired"], 1);
}

#[test]
fn the_tenth_stage_comes_after_the_second() {
    let play = |last| {
        let workspace = Workspace::new().with_stage("2-a").with_stage(last);
        workspace.write("2-a/fan.toml", "seconds = 2\n[[barrage]]\ndirection = 0");
        workspace
            .kunlun(&format!("{PLAY} --record run.kunlun"))
            .text();
        let shot = workspace.kunlun("shot run.kunlun --frame 130 --profile nokia-7210 -o a.png");
        (shot.text(), workspace.read("a.png"))
    };
    assert!(play("10-b") == play("3-b"));

    let workspace = Workspace::new()
        .with_stage("10_river")
        .with_stage("2_terraces");
    let scenes = workspace.kunlun("scenes --stages . --json").json();
    assert_eq!(
        [&scenes[0]["id"], &scenes[2]["id"]],
        ["2_terraces", "10_river"]
    );
}

#[test]
fn a_folder_that_could_be_read_in_two_ways_is_refused_by_every_command() {
    for (file, refusal) in [
        (
            "2-b/stage.toml.txt",
            "./2-b/stage.toml.txt: this name ends in `.txt`",
        ),
        (
            "2-b/fan.toml",
            "./2-b: this folder is numbered as a stage, but has no `stage.toml`",
        ),
        ("backup/stage.toml", "./backup: this stage has no number"),
        (
            "1-a - Copy/stage.toml",
            "./1-a - Copy: `1-a` has the same number",
        ),
        ("2-a/stage.toml", "./2-a: `1-a` has the same id"),
        (
            "2-campaign/stage.toml",
            "./2-campaign: the id `campaign` stands for all",
        ),
        (
            "2-a-fan/stage.toml",
            "./2-a-fan: an attack of another stage has the same id",
        ),
    ] {
        let workspace = Workspace::new().with_stage("1-a");
        let (folder, _) = file.split_once('/').unwrap();
        workspace
            .write(&format!("{folder}/fan.toml"), ATTACK)
            .write(file, boss("'fan'"));
        for call in [
            PLAY,
            "check .",
            "fair .",
            "pack . -o a.stages",
            "scenes --stages .",
        ] {
            let answer = workspace.kunlun(call).refusal();
            assert!(answer.starts_with(refusal), "{call}: {answer}");
        }
    }
}

#[test]
fn a_second_id_and_a_negative_size_are_refused() {
    let workspace = Workspace::new().with_stage("1-a");
    workspace.write(
        "1-a/enemies.toml",
        ENEMY.to_owned() + &ENEMY.replace("[9,", "[-9,"),
    );
    assert_eq!(
        workspace.kunlun(PLAY).refusal(),
        "./1-a/enemies.toml:9:6: another enemy has the id `moth`\n\
         ./1-a/enemies.toml:11:8: `size` is a width and a height, so neither can be negative"
    );
}

#[test]
fn what_finds_no_room_is_named_and_counted() {
    let workspace = Workspace::new().with_stage("1-a");
    workspace
        .write("1-a/stage.toml", boss("'fan'") + &waves(1))
        .write("1-a/fan.toml", "seconds = 1\n[[barrage]]\ncount = 2050");
    for call in ["play", "sweep --profile nokia-7210"] {
        let answer = workspace.kunlun(&format!("{call} --stages . --pilot still --json"));
        assert!(
            answer.errors.contains("leaving 2 unfired"),
            "{}",
            answer.errors
        );
        assert!(
            answer.errors.contains("leaving 16 unspawned"),
            "{}",
            answer.errors
        );
        assert!(answer.output.contains(r#""unfired":2,"unspawned":16"#));
    }
}

/// `text` makes a file with so many of something.
#[track_caller]
fn assert_limit(file: &str, most: usize, cause: &str, text: impl Fn(usize) -> String) {
    let workspace = Workspace::new().with_stage("1-a");
    workspace.write("1-a/long.toml", format!("{ATTACK}#{}", "x".repeat(500_000)));
    let answer = workspace.write(file, text(most)).kunlun(PLAY);
    assert_eq!(answer.code, 0, "{}", answer.errors);
    let refusal = workspace.write(file, text(most + 1)).kunlun(PLAY).refusal();
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn each_limit_can_be_reached_and_not_passed() {
    let stage = "1-a/stage.toml";
    let stream = "{ damage = 3 }, ";
    assert_limit(stage, 1021, "1024 files", |it| boss(&"'fan',".repeat(it)));
    assert_limit(stage, 4, "2 MB", |it| boss(&"'long',".repeat(it)));
    assert_limit(stage, 32, "4096 enemies", |it| {
        [TITLE, &waves(32), &waves(it)].concat()
    });
    assert_limit("1-a/enemies.toml", 256, "at most 256", |it| {
        let others = (1..it).map(|it| ENEMY.replacen("moth", &format!("e{it}"), 1));
        others.chain([ENEMY.into()]).collect()
    });
    assert_limit("rules.toml", 12, "at most 16", |it| {
        RULES.replace(stream, &stream.repeat(it))
    });
}

#[test]
fn a_pilot_gives_up_on_a_wave_that_never_ends_and_its_replay_opens() {
    let workspace = Workspace::new().with_stage("1-a");
    let wave = "armed = false\n[[act]]\nwaves = [{ enemy = 'moth', at = [0, -99] }]";
    let idler = ENEMY.replace("{ frames = 1 }", &"{ frames = 30000 },".repeat(99));
    workspace
        .write("1-a/stage.toml", [TITLE, wave].concat())
        .write("1-a/enemies.toml", idler);
    let played = workspace
        .kunlun(&format!("{PLAY} --record run.kunlun"))
        .json_despite_warnings();
    assert_eq!(played["frames"], 500_000);
    assert_eq!(workspace.kunlun("verify run.kunlun --json").json(), played);
}

/// Plays the first stage, moving and still, with a line of `rules.toml` changed.
fn terraces_with(line: &str, changed: &str) -> [Value; 2] {
    assert!(RULES.contains(line), "{line}");
    let workspace = Workspace::new();
    for file in fs::read_dir("src/game/campaign/1-terraces")
        .unwrap()
        .flatten()
    {
        let name = format!("1-terraces/{}", file.file_name().display());
        workspace.write(&name, fs::read(file.path()).unwrap());
    }
    workspace.write("rules.toml", RULES.replacen(line, changed, 1));
    let call = "play --stages . --scene terraces --trainer --difficulty hard --json --pilot";
    ["novice", "still"].map(|pilot| {
        workspace
            .kunlun(&format!("{call} {pilot}"))
            .json_despite_warnings()
    })
}

#[test]
fn an_optional_rule_changes_the_run_unless_it_is_left_out() {
    let shipped = terraces_with("", "");
    for (line, changed) in [
        ("enemies = 48", "enemies = 1"),
        ("pickups = 16", "pickups = 1"),
        ("rice = 1.5", "rice = 9"),
        ("warning = 60", "warning = 9"),
        ("entrance = 30", "entrance = 9"),
        ("announcement = 30", "announcement = 9"),
        ("fall = 50", "fall = 9"),
        ("radius = 2\n", "radius = 30\n"),
        ("radius = 8\n", "radius = 60\n"),
    ] {
        assert_ne!(terraces_with(line, changed), shipped, "{changed}");
        assert_eq!(terraces_with(line, ""), shipped, "{line}");
    }
    let with_shots = |line| terraces_with("shots = 128", line);
    assert_ne!(with_shots("shots = 4"), shipped);
    assert_eq!(with_shots(""), with_shots("shots = 48"));
}
