use std::fs;
use std::path::Path;
use std::process::Command;

use kunlun::cldc::Random;
use kunlun::formats::{built_in_profiles, read_replay, write_replay};
use kunlun::game::{Input, Replay};
use serde_json::{Value, json};

use super::*;

fn rings() -> Replay {
    Pilot::new(Skill::Expert).record(setup("kunlun-rings", Difficulty::Hard, 5))
}

/// A sweep is where a handset and a simulation meet, so that is where one could sway the other.
#[test]
fn a_replay_plays_the_same_on_every_handset() {
    let path = "tests/samples/campaign-1-original.kunlun";
    let replay = read_replay(&fs::read(path).unwrap()).unwrap();
    let mut world = World::new(replay.setup().clone());
    let bullets = replay.inputs().map(|input| {
        world.tick(input);
        world.bullet_count()
    });
    let with_no_handset = json!([bullets.max(), replay.frames()]);

    let mut sweep = Command::new(env!("CARGO_BIN_EXE_kunlun"));
    let output = sweep.args(["sweep", path, "--json"]).output().unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(rows.len(), built_in_profiles().count());
    for row in rows {
        let played = json!([row["peak_bullets"], row["frames"]]);
        assert_eq!(played, with_no_handset, "{}", row["profile"]);
    }
}

#[test]
fn a_replay_stays_in_sync_after_its_stage_is_retuned() {
    // The copy stands for the stages as they once shipped, and today's for their retuning.
    let folder = tempfile::tempdir().unwrap();
    let shipped = Path::new("src/game/campaign");
    let old = folder.path();
    fs::create_dir(old.join("5-kunlun")).unwrap();
    for file in fs::read_dir(shipped.join("5-kunlun")).unwrap().flatten() {
        fs::copy(file.path(), old.join("5-kunlun").join(file.file_name())).unwrap();
    }
    fs::copy(shipped.join("rules.toml"), old.join("rules.toml")).unwrap();
    fs::write(
        old.join("5-kunlun/rings.toml"),
        "seconds = 5\n[[barrage]]\ncount = 7",
    )
    .unwrap();

    let file = old.join("old.kunlun");
    let mut play = Command::new(env!("CARGO_BIN_EXE_kunlun"));
    play.args(["play", "--scene", "kunlun-rings", "--stages"])
        .arg(old);
    assert!(
        play.arg("--record")
            .arg(&file)
            .output()
            .unwrap()
            .status
            .success()
    );

    let world = read_replay(&fs::read(file).unwrap())
        .unwrap()
        .verify()
        .unwrap();
    assert_eq!((world.is_cleared(), world.fired()), (true, 7));
}

#[test]
fn a_desync_names_its_first_bad_frame() {
    let mut world = World::new(setup("kunlun-rings", Difficulty::Normal, 1));
    let mut replay = Replay::of(&world);
    for frame in 1..=100 {
        let played = Input {
            dx: i8::from(frame == 57) * 9,
            ..Input::default()
        };
        world.tick(played);
        replay.record(Input::default(), &world);
    }
    let desync = read_replay(&write_replay(&replay))
        .unwrap()
        .verify()
        .unwrap_err();
    assert_eq!(desync.frame, 57);
}

#[test]
fn a_cut_or_altered_file_is_refused_with_the_reason() {
    let file = write_replay(&rings());
    let refusal = |bytes: &[u8]| read_replay(bytes).unwrap_err().to_string();
    for length in (1..file.len()).step_by(97) {
        assert!(
            refusal(&file[..length]).contains("cut short"),
            "{length} bytes"
        );
    }
    for place in (16..file.len()).step_by(97).chain([8, 10]) {
        let mut altered = file.clone();
        altered[place] ^= 4;
        assert!(refusal(&altered).contains("altered"), "byte {place}");
    }
    assert!(refusal(b"name = 'A phone'").contains("not a Kunlun replay"));
}

#[test]
fn a_whole_campaign_is_under_100_kb_even_with_a_trembling_finger() {
    let steady = Pilot::new(Skill::Expert).record(setup("campaign", Difficulty::Original, 1));
    let mut world = World::new(setup("campaign", Difficulty::Original, 1).as_trainer());
    let mut trembling = Replay::of(&world);
    let mut random = Random::new(1);
    for mut input in steady.inputs() {
        input.dx += (random.next_int() >> 27) as i8;
        input.dy += (random.next_int() >> 27) as i8;
        world.tick(input);
        trembling.record(input, &world);
    }
    for replay in [steady, trembling] {
        let size = write_replay(&replay).len();
        assert!(size < 100_000, "{size} bytes");
    }
}
