use serde_json::json;

use crate::*;

#[test]
fn after_step_n_the_first_volley_has_flown_n_less_one_frames() {
    let lines = Workspace::new()
        .kunlun("trace ring.toml --steps 7 --every 3")
        .text();
    assert_eq!(
        lines.lines().collect::<Vec<_>>(),
        [
            r#"{"step":3,"bullets":[[3.000,0.000],[0.000,3.000],[-3.000,0.000],[0.000,-3.000]]}"#,
            r#"{"step":6,"bullets":[[7.500,0.000],[0.000,7.500],[-7.500,0.000],[0.000,-7.500]]}"#,
        ]
    );
}

#[test]
fn by_default_every_50th_of_600_steps_is_printed_and_bullets_end_at_400_px() {
    let lines = Workspace::new().kunlun("trace ring.toml").text();
    let counts = lines.lines().map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        line["bullets"].as_array().unwrap().len()
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [4, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0]
    );
}

#[test]
fn the_target_and_the_difficulty_can_be_chosen() {
    let workspace = Workspace::new();
    workspace.write("aimed", "[[barrage]]\naim = true\nspeed = [1, 2, 5, 9]");
    let answer =
        workspace.kunlun("trace aimed --steps 2 --every 2 --target -30,40 --difficulty hard");
    assert_eq!(answer.json()["bullets"], json!([[-3.0, 4.0]]));
}

#[test]
fn a_first_version_barrage_flies_as_it_did() {
    let workspace = Workspace::new();
    workspace.write("old.toml", include_str!("../samples/barrage-1.toml"));
    let line = workspace
        .kunlun("trace old.toml --steps 21 --every 21 --target 0,100")
        .json();
    let bullets = serde_json::json!([
        [60.0, 0.0],
        [0.0, 60.0],
        [-60.0, 0.0],
        [0.0, 25.0],
        [-25.0, 0.0],
        [0.0, -25.0],
    ]);
    let pairs = line["bullets"]
        .as_array()
        .unwrap()
        .iter()
        .zip(bullets.as_array().unwrap());
    let error = |(found, wanted): (&Value, &Value)| {
        let along = |axis: usize| found[axis].as_f64().unwrap() - wanted[axis].as_f64().unwrap();
        along(0).hypot(along(1))
    };
    assert_eq!(
        pairs.map(error).filter(|&it| it < 0.01).count(),
        6,
        "{line}"
    );
}
