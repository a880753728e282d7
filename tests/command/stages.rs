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
}

/// `text` makes a file with so many of something.
#[track_caller]
fn assert_limit(file: &str, most: usize, cause: &str, text: impl Fn(usize) -> String) {
    let workspace = Workspace::new().with_stage("1-a");
    workspace.write("1-a/long.toml", format!("{ATTACK}#{}", "x".repeat(500_000)));
    workspace.write(file, text(most)).kunlun(PLAY).text();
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
        ENEMY.repeat(it)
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
        .json();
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
    ["novice", "still"].map(|pilot| workspace.kunlun(&format!("{call} {pilot}")).json())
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
