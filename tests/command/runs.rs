//! `play`, `verify` and `shot`.

use std::io::Cursor;

use kunlun::formats::read_replay;

use crate::*;

const RINGS: &str = "--scene kunlun-rings --difficulty easy";

fn size_of_png(file: Vec<u8>) -> (u32, u32) {
    let reader = png::Decoder::new(Cursor::new(file)).read_info();
    reader.unwrap().info().size()
}

#[test]
fn verify_reports_what_play_recorded() {
    let workspace = Workspace::new();
    let played = workspace.kunlun(&format!("play {RINGS} --seed -5 --record a.kunlun --json"));
    let played = played.json();
    assert!(played["cleared"].is_boolean() && played["hash"].is_string());
    for count in ["frames", "hits", "shields", "fired"] {
        assert!(played[count].is_u64(), "{count} in {played}");
    }
    assert_eq!(workspace.kunlun("verify a.kunlun --json").json(), played);
}

#[test]
fn the_seed_is_always_the_same_unless_one_is_given() {
    let workspace = Workspace::new();
    let play = |seed| workspace.kunlun(&format!("play {RINGS} {seed}")).text();
    assert_eq!(play(""), play(""));
    assert_ne!(play(""), play("--seed 99"));
}

#[test]
fn verify_prints_the_counts_of_the_run() {
    let world = read_replay(REPLAY).unwrap().verify().unwrap();
    let json = Workspace::new().kunlun("verify run.kunlun --json").json();
    assert_eq!(json["cleared"], true);
    assert_eq!(json["frames"], world.frame());
    assert_eq!(json["hits"], world.tally().hits);
    assert_eq!(json["shields"], world.tally().shields);
    assert_eq!(json["fired"], world.fired());
    assert_eq!(json["hash"], format!("{:08x}", world.hash()));
}

#[test]
fn a_damaged_replay_is_refused_with_the_reason() {
    let workspace = Workspace::new();
    let mut altered = REPLAY.to_vec();
    altered[100] ^= 1;
    for (file, reason) in [
        (&altered[..], "altered"),
        (&REPLAY[..100], "cut short"),
        (PROFILE.as_bytes(), "a handset's profile"),
    ] {
        let refusal = workspace
            .write("bad", file)
            .kunlun("verify bad --json")
            .refusal();
        assert!(refusal.starts_with("bad: "), "{refusal}");
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_shot_has_the_size_of_a_handset_given_by_id_or_by_file() {
    let workspace = Workspace::new();
    for (profile, size) in [("motorola-e398", (176, 204)), ("phone.toml", (130, 150))] {
        let call = format!("shot run.kunlun --profile {profile} --frame 90 -o a.png");
        workspace.kunlun(&call).text();
        assert_eq!(size_of_png(workspace.read("a.png")), size);
    }
}

#[test]
fn a_shot_of_a_scene_is_that_frame_of_its_recording() {
    let workspace = Workspace::new();
    let shot = |run, frame| {
        let call = format!("shot {run} --profile phone.toml --frame {frame} -o a.png");
        workspace.kunlun(&call).text();
        workspace.read("a.png")
    };
    workspace
        .kunlun(&format!("play {RINGS} --record a.kunlun"))
        .text();
    assert!(shot(RINGS, 80) == shot("a.kunlun", 80));
    assert!(shot("a.kunlun", 80) != shot("a.kunlun", 81));
}

#[test]
fn a_gif_shows_each_frame_in_its_exact_colours_for_forty_milliseconds() {
    let workspace = Workspace::new();
    let shot = |options: &str| {
        let call = format!("shot run.kunlun --profile phone.toml {options}");
        workspace.kunlun(&call).text()
    };
    shot("--frame 80 --frames 4 --zoom 2 -o a.gif");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(Cursor::new(workspace.read("a.gif")))
        .unwrap();
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 4);

    let mut shown = vec![[0; 4]; 260 * 300];
    for (number, frame) in (80..).zip(frames) {
        assert_eq!((frame.width, frame.height, frame.delay), (260, 300, 4));
        let pixels = shown.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        for (old, &new) in pixels.filter(|(_, [.., alpha])| *alpha > 0) {
            *old = new;
        }
        shot(&format!("--frame {number} -o a.png"));
        let still = png::Decoder::new(Cursor::new(workspace.read("a.png")));
        let mut rgba = vec![0; 130 * 150 * 4];
        still.read_info().unwrap().next_frame(&mut rgba).unwrap();
        let enlarged = |index: usize| rgba.as_chunks().0[index / 520 * 130 + index % 260 / 2];
        assert!(shown.iter().copied().eq((0..260 * 300).map(enlarged)));
    }
}

#[test]
fn a_frame_past_the_end_is_refused_with_the_last_one() {
    let last = read_replay(REPLAY).unwrap().frames();
    let answer = Workspace::new().kunlun("shot run.kunlun --frame 99999 -o a.png");
    assert!(answer.refusal().ends_with(&format!("ends at {last}")));
}

#[test]
fn a_replay_keeps_its_rider_and_its_start() {
    let workspace = Workspace::new();
    let riders = workspace.kunlun("riders --json").json();
    assert_eq!(riders[1], serde_json::json!({ "id": "mei", "name": "Mei" }));
    let play = |more| {
        workspace
            .kunlun(&format!("play {RINGS} --pilot still {more} --json"))
            .json()
    };
    let played = play("--rider Mei --start 20,190 --record a.kunlun");
    assert_eq!(played["rider"], "mei");
    assert_ne!(played["hash"], play("--rider mei")["hash"]);
    assert_eq!(workspace.kunlun("verify a.kunlun --json").json(), played);
}

#[test]
fn verify_gives_a_daily_runs_line_only_if_it_was_everyones_run() {
    let workspace = Workspace::new();
    let line_of = |more: &str| {
        let call =
            format!("play --scene daily --seed 20261226 --pilot still --record d.kunlun{more}");
        workspace.kunlun(&call).text();
        workspace.kunlun("verify d.kunlun --json").json()["daily"].clone()
    };
    let line = line_of("");
    assert!(
        line.as_str()
            .unwrap()
            .starts_with("Kunlun daily 2026-12-26: ")
    );
    assert!(line_of(" --difficulty easy").is_null());
    assert!(line_of(" --trainer").is_null());
    for (path, text) in game::tiny_campaign::sources(game::tiny_campaign::HARMLESS) {
        workspace.write(&format!("own/{path}.toml"), &*text);
    }
    assert!(line_of(" --stages own").is_null());
}
