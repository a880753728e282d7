//! The levers, the search for a fit, and who is to blame.

use crate::*;

const RINGS: &str = "sweep --scene kunlun-rings --difficulty easy";

fn row(workspace: &Workspace, call: &str) -> Value {
    workspace.kunlun(&format!("{call} --json")).json()[0].take()
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn on_minimal_the_whole_campaign_fits_the_7210() {
    for difficulty in ["easy", "original"] {
        let call = format!(
            "sweep --scene campaign --difficulty {difficulty} --profile nokia-7210 --detail minimal --fail-over-heap"
        );
        assert_eq!(row(&Workspace::new(), &call)["heap_kb"], 200);
    }
}

#[test]
fn each_lever_saves_time_and_none_changes_what_happens() {
    let workspace = Workspace::new();
    let rows = [
        "",
        "--detail light",
        "--detail minimal",
        "--detail minimal --paint-every 3",
    ]
    .map(|levers| {
        row(
            &workspace,
            &format!("{RINGS} --pilot novice --trainer --profile motorola-e398 {levers}"),
        )
    });
    for pair in rows.windows(2) {
        assert!(
            figure(&pair[1]["peak_ms"]) < figure(&pair[0]["peak_ms"]),
            "{pair:?}"
        );
        for field in ["frames", "hits", "peak_bullets"] {
            assert_eq!(pair[0][field], pair[1][field]);
        }
    }
}

#[test]
fn less_detail_is_cheaper_on_every_handset() {
    let workspace = Workspace::new();
    let sweeps = ["full", "light", "minimal"].map(|detail| {
        let call = format!("sweep --scene terraces --json --detail {detail}");
        workspace.kunlun(&call).json()
    });
    for pair in sweeps.windows(2) {
        let [richer, plainer] = [0, 1].map(|it| pair[it].as_array().unwrap());
        for (richer, plainer) in richer.iter().zip(plainer) {
            for field in ["p95_ms", "memory_kb"] {
                let [before, now] = [richer, plainer].map(|it| figure(&it[field]));
                assert!(now < before, "{field} of {plainer}");
            }
        }
    }
}

#[test]
fn a_profile_can_hold_its_port_and_an_option_outranks_it() {
    let workspace = Workspace::new();
    workspace.write(
        "ported.toml",
        format!("{PROFILE}[port]\ndetail = 'light'\npaint_every = 2"),
    );
    let found = row(
        &workspace,
        &format!("{RINGS} --profile ported.toml --paint-every 4 --turned"),
    );
    assert_eq!(
        (&found["detail"], &found["paint_every"]),
        (&"light".into(), &4.into())
    );
    assert_eq!(
        (&found["width"], &found["height"]),
        (&150.into(), &130.into())
    );
}

#[test]
fn a_fit_passes_both_gates_and_a_phone_with_none_says_so() {
    let workspace = Workspace::new();
    workspace.write("tight.toml", PROFILE.replace("512", "50"));
    let found = workspace
        .kunlun(&format!(
            "{RINGS} --fit --json --profile nokia-7610 --profile nokia-7210 --profile tight.toml"
        ))
        .json();
    assert_eq!(
        found[0]["fit"],
        serde_json::json!({ "detail": "full", "paint_every": 1 })
    );
    assert_eq!(found[1]["fit"]["detail"], "minimal");
    assert!(found[2]["fit"].is_null());
    let paint_every = &found[1]["fit"]["paint_every"];
    workspace.kunlun(&format!("{RINGS} --profile nokia-7210 --detail minimal --paint-every {paint_every} --fail-over-budget --fail-over-heap")).text();
}

#[test]
fn the_owners_add_up_in_json_and_in_every_frame_of_the_csv() {
    let workspace = Workspace::new();
    let found = row(
        &workspace,
        &format!("{RINGS} --profile motorola-e398 --csv frames.csv"),
    );
    let owners = found["owners"].as_object().unwrap();
    let sum = |field: &str| owners.values().map(|it| figure(&it[field])).sum::<f64>();
    assert!((sum("ms") - figure(&found["peak_ms"])).abs() < 0.01);
    assert!((sum("memory_kb") - figure(&found["memory_kb"])).abs() < 1.5);

    let table = String::from_utf8(workspace.read("frames.csv")).unwrap();
    assert!(table.starts_with("profile,frame,ms,instructions,bullets,memory_kb,scenery_ms,"));
    assert_eq!(found["frames"], table.lines().count() - 1);
    for line in table.lines().skip(1) {
        let cells: Vec<f64> = line
            .split(',')
            .skip(1)
            .map(|it| it.parse().unwrap())
            .collect();
        let (by_owner, by_kind) = cells[5..].split_at(owners.len());
        for parts in [by_owner, by_kind] {
            assert!(
                (parts.iter().sum::<f64>() - cells[1]).abs() < 0.01,
                "{line}"
            );
        }
        if cells[0] == figure(&found["worst_frame"]) {
            assert_eq!(cells[1], found["peak_ms"]);
        }
    }
}

#[test]
fn a_recordings_inputs_on_changed_stages_blame_the_change() {
    let workspace = Workspace::new();
    workspace.kunlun("new stage mine").text();
    workspace
        .kunlun("play --stages mine --scene mine-whirl --record whirl.kunlun")
        .text();
    let sweep = "sweep whirl.kunlun --stages mine --profile motorola-e398 --json";
    workspace.write("base.json", workspace.kunlun(sweep).text());
    workspace.edit("mine/1-mine/whirl.toml", "[3, 4, 5, 6]", "24");
    let answer = workspace.kunlun(&format!("{sweep} --baseline base.json"));
    let error = &serde_json::from_str::<Value>(&answer.output).unwrap()[0]["errors"][0];
    assert_eq!(answer.code, 1);
    assert_eq!(
        ["figure", "scene", "owner"].map(|it| &error[it]),
        ["peak_ms", "mine-whirl", "bullets"]
    );
}

#[test]
fn overdraw_is_another_picture_of_the_same_size() {
    let workspace = Workspace::new();
    let pictures = ["", "--overdraw"].map(|view| {
        workspace
            .kunlun(&format!("shot run.kunlun --frame 60 -o a.png {view}"))
            .text();
        workspace.read("a.png")
    });
    assert_ne!(pictures[0], pictures[1]);
    assert_eq!(pictures[0][16..24], pictures[1][16..24]);
}

#[test]
fn an_option_that_would_be_ignored_is_a_wrong_call() {
    let workspace = Workspace::new();
    for (call, option) in [
        ("sweep run.kunlun --seed 77", "--seed"),
        ("sweep run.kunlun --frames 5", "--frames"),
        ("sweep ring.toml --rank 1", "--rank"),
        ("sweep ring.toml --fit --detail light", "--detail"),
        ("trace ring.toml --rank 1", "--rank"),
    ] {
        let answer = workspace.kunlun(call);
        assert_eq!(answer.code, 2, "{call}");
        assert!(answer.errors.contains(option), "{call}: {}", answer.errors);
    }
}

#[test]
fn a_megabyte_of_dotted_keys_is_refused_by_its_limit() {
    let keys: String = (0..12_000)
        .map(|it| format!("k{it}{} = 1\n", ".a".repeat(38)))
        .collect();
    let refusal = Workspace::new()
        .write("deep.toml", keys)
        .kunlun("check deep.toml")
        .refusal();
    assert!(refusal.contains("limit of 20000 dots"), "{refusal}");
}
