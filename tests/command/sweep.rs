//! `sweep`, and the times that the game is held to.

use crate::*;

const KEEP_UP: [&str; 5] = [
    "nokia-7610",
    "sony-ericsson-k750",
    "sony-ericsson-k800",
    "nokia-n73",
    "nokia-6300",
];

fn on_the_e398(run: &str) -> Value {
    let call = format!("sweep {run} --profile motorola-e398 --json");
    Workspace::new().kunlun(&call).json()[0].take()
}

#[test]
fn the_e398_peaks_within_80_ms_in_the_rings() {
    let found = on_the_e398("--scene kunlun-rings --difficulty normal");
    assert!(found["peak_ms"].as_f64().unwrap() <= 80.0, "{found}");
    assert_eq!(found["peak_bullets"], 144);
}

#[test]
fn a_port_of_the_first_stage_on_easy_fits_the_e398() {
    let run = "--scene terraces --difficulty easy";
    let light = on_the_e398(&format!("{run} --detail light"));
    assert!(light["p95_ms"].as_f64().unwrap() <= 40.0, "{light}");
    on_the_e398(&format!(
        "{run} --detail minimal --paint-every 2 --fail-over-budget --fail-over-heap"
    ));
}

#[test]
fn the_quicker_phones_never_overrun_even_on_original() {
    let profiles = KEEP_UP.map(|id| format!("--profile {id}")).join(" ");
    let call = format!("sweep --scene campaign --difficulty original {profiles} --json");
    let found = Workspace::new().kunlun(&call).json();
    let overruns = found
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["over_budget"].as_u64());
    assert!(overruns.eq([Some(0); 5]), "{found}");
}

#[test]
fn every_handset_is_swept_unless_some_are_named() {
    let workspace = Workspace::new();
    let handsets = workspace.kunlun("profiles --json").json();
    let table = workspace.kunlun("sweep run.kunlun").text();
    for handset in handsets.as_array().unwrap() {
        assert!(table.contains(handset["id"].as_str().unwrap()), "{table}");
    }
    let named = workspace
        .kunlun("sweep ring.toml --profile phone.toml --json")
        .json();
    assert_eq!(named.as_array().unwrap().len(), 1);
    assert_eq!(
        (&named[0]["profile"], &named[0]["peak_bullets"]),
        (&"phone".into(), &4.into())
    );
}

#[test]
fn an_overrun_fails_only_when_asked_to_and_the_figures_are_still_printed() {
    let workspace = Workspace::new();
    workspace.write("slow.toml", format!("{PROFILE}[speed]\ncompute = 1"));
    workspace
        .kunlun("sweep run.kunlun --profile slow.toml")
        .text();
    workspace
        .kunlun("sweep run.kunlun --profile phone.toml --fail-over-budget")
        .text();
    let answer = workspace.kunlun("sweep run.kunlun --profile slow.toml --fail-over-budget --json");
    assert_eq!((answer.code, &*answer.errors), (1, "over budget on slow\n"));
    let found: Value = serde_json::from_str(&answer.output).unwrap();
    assert!(found[0]["over_budget"].as_u64() > Some(0));
}

#[test]
fn a_report_stands_alone_and_a_name_in_it_is_only_text() {
    let workspace = Workspace::new();
    workspace.write(
        "odd.toml",
        PROFILE.replace("Test phone", "<script>alert(1)</script>"),
    );
    workspace
        .kunlun("sweep run.kunlun --profile odd.toml --profile nokia-7210 --html a.html")
        .text();
    let report = String::from_utf8(workspace.read("a.html")).unwrap();
    assert!(report.contains("&lt;script&gt;") && !report.contains("<script>"));
    assert!(report.contains("It holds 25 fps on "));
    assert_eq!(report.matches("<circle").count(), 2);
    assert_eq!(report.matches("src=\"data:image/png").count(), 2);
    assert_eq!(report.matches("src=").count(), 2);
}
