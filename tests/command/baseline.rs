//! `sweep --baseline`.

use crate::*;

const SWEEP: &str = "sweep --stages mine --scene mine --profile motorola-e398";
const GATE: &str = "sweep --stages mine --scene mine --profile motorola-e398 --baseline base.json";

fn with_baseline() -> Workspace {
    let workspace = Workspace::new();
    workspace.kunlun("new stage mine").text();
    workspace.write(
        "base.json",
        workspace.kunlun(&format!("{SWEEP} --json")).text(),
    );
    workspace
}

#[test]
fn growth_past_the_tolerance_fails_with_its_scene_its_frame_and_its_kind() {
    let workspace = with_baseline();
    workspace.kunlun(GATE).text();
    workspace.edit("mine/1-mine/whirl.toml", "[3, 4, 5, 6]", "24");
    let now = workspace.kunlun(&format!("{SWEEP} --json")).json();
    let answer = workspace.kunlun(&format!("{GATE} --tolerance 5%"));
    let line = answer.errors.lines().next().unwrap();
    let place = format!(
        "to {}, at frame {} in mine-whirl, most in ",
        now[0]["peak_ms"], now[0]["worst_frame"]
    );
    assert_eq!(answer.code, 1);
    assert!(
        line.starts_with("motorola-e398: `peak_ms` grew") && line.contains(&place),
        "{line}"
    );
    workspace.kunlun(&format!("{GATE} --tolerance 900")).text();
}

#[test]
fn a_baseline_that_says_nothing_of_this_sweep_is_refused() {
    let workspace = with_baseline();
    for (more, cause) in [
        (
            "--seed 2",
            "base.json: it is of another run: its seed is 1, not 2\n",
        ),
        (
            "--profile nokia-7210",
            "base.json: it has no row for nokia-7210\n",
        ),
    ] {
        let answer = workspace.kunlun(&format!("{GATE} {more}"));
        assert_eq!((answer.code, &*answer.errors), (1, cause));
    }
    for text in ["[{}]", "handset  peak ms"] {
        let refusal = workspace.write("base.json", text).kunlun(GATE).refusal();
        assert!(
            refusal.contains("not what `kunlun sweep --json` prints"),
            "{refusal}"
        );
    }
}

#[test]
fn the_first_releases_json_serves_as_powershell_saves_it() {
    let workspace = with_baseline();
    let text = "\u{feff}[{\"profile\": \"motorola-e398\", \"peak_ms\": 900, \"memory_kb\": 9}]\r\n";
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let answer = workspace.write("base.json", bytes).kunlun(GATE);
    assert!(
        answer
            .errors
            .starts_with("motorola-e398: `memory_kb` grew from 9 to"),
        "{}",
        answer.errors
    );
}
