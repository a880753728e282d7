//! The real phones, and sweeps over many.

use std::collections::BTreeSet;

use crate::*;

#[test]
fn over_200_phones_follow_the_built_in_ones_each_with_an_id_of_its_own() {
    let workspace = Workspace::new();
    let [ten, all] =
        ["", "--all"].map(|it| workspace.kunlun(&format!("profiles {it} --json")).json());
    let (ten, all) = (ten.as_array().unwrap(), all.as_array().unwrap());
    let ids: BTreeSet<_> = all.iter().map(|it| it["id"].as_str().unwrap()).collect();
    assert!(all.starts_with(ten) && ids.len() == all.len() && ids.len() > 200);
}

#[test]
fn a_phone_costs_the_same_alone_as_among_all() {
    let workspace = Workspace::new();
    let all = workspace.kunlun("sweep run.kunlun --all --json").json();
    for (id, is_too_small) in [
        ("siemens-s65", false),
        ("nokia-3410", true),
        ("motorola-e398", false),
    ] {
        let alone = workspace
            .kunlun(&format!("sweep run.kunlun --profile {id} --json"))
            .json();
        assert!(all.as_array().unwrap().contains(&alone[0]), "{id}");
        assert_eq!(alone[0]["too_small"], is_too_small);
    }
}

#[test]
fn a_model_alone_or_a_slip_gets_the_likely_id() {
    for (typed, hint) in [
        ("e398", "did you mean motorola-e398?"),
        (
            "K750",
            "did you mean sony-ericsson-k750 or sony-ericsson-k750i?",
        ),
        ("nokai-7610", "did you mean nokia-7610?"),
        ("nokia", "`kunlun profiles --all` lists them"),
    ] {
        let answer = Workspace::new().kunlun(&format!("sweep run.kunlun --profile {typed}"));
        assert!(
            answer.code == 2 && answer.errors.trim_end().ends_with(hint),
            "{}",
            answer.errors
        );
    }
}

#[test]
fn the_smallest_and_the_largest_screens_are_painted() {
    let workspace = Workspace::new();
    for (width, height) in [
        (64, 64),
        (96, 65),
        (101, 80),
        (345, 800),
        (800, 352),
        (480, 854),
        (64, 854),
        (854, 854),
    ] {
        let profile = PROFILE
            .replace("130", &width.to_string())
            .replace("150", &height.to_string());
        workspace
            .write("a.toml", profile)
            .kunlun("shot run.kunlun --profile a.toml --frame 60 -o a.png")
            .text();
        assert_eq!(
            workspace.read("a.png")[16..24],
            [width, height].map(u32::to_be_bytes).concat()
        );
    }
}

#[test]
fn a_folder_of_profiles_is_swept_and_the_heap_can_fail_it() {
    let workspace = Workspace::new();
    workspace
        .write("phones/roomy.toml", PROFILE)
        .write("phones/tight.toml", PROFILE.replace("512", "50"));
    let table = workspace
        .kunlun("sweep run.kunlun --profile phones --fail-over-budget")
        .text();
    assert!(
        table.contains("It holds 25 fps on 2 of 2 phones, and fits the heap of 1."),
        "{table}"
    );
    let answer = workspace.kunlun("sweep run.kunlun --profile phones --fail-over-heap");
    assert_eq!(answer.code, 1);
    let [verdict, cause] = Vec::from_iter(answer.errors.lines())[..] else {
        panic!("{answer:?}")
    };
    assert_eq!(verdict, "over the heap on tight");
    assert!(
        cause.contains("of 50, at frame 1 in trial, most in bullets"),
        "{cause}"
    );
}

#[cfg(unix)]
#[test]
fn a_profile_can_come_down_a_pipe() {
    let workspace = Workspace::new();
    let script = "cat phone.toml | \"$0\" sweep run.kunlun --profile /dev/stdin";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kunlun")]);
    assert!(
        shell
            .current_dir(&workspace.0)
            .output()
            .unwrap()
            .status
            .success()
    );
}
