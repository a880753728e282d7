use crate::*;

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let answer = Workspace::new()
        .write("bad.toml", text)
        .kunlun("check bad.toml");
    assert_eq!(answer.refusal(), format!("bad.toml:{message}"));
}

#[test]
fn each_kind_of_file_is_told_by_its_contents() {
    let answer = Workspace::new().kunlun("check phone.toml ring.toml run.kunlun");
    assert_eq!(
        answer.text(),
        "phone.toml: a valid profile\nring.toml: a valid pattern\nrun.kunlun: a valid replay\n"
    );
}

#[test]
fn an_unknown_key_is_refused_with_the_likely_one() {
    assert_refused(
        &PROFILE.replace("height", "hieght"),
        "3:1: unknown key `hieght`; did you mean `height`?",
    );
    assert_refused(
        &BARRAGE.replace("speed", "  sped"),
        "4:3: unknown key `sped`; did you mean `speed`?",
    );
}

#[test]
fn a_very_long_key_is_not_repeated_in_full() {
    let text = format!("{BARRAGE}{} = 1", "k".repeat(9000));
    let start = "k".repeat(60);
    assert_refused(&text, &format!("6:1: unknown key `{start}`"));
}

#[test]
fn a_zero_width_is_refused() {
    assert_refused(
        &PROFILE.replace("130", "0"),
        "2:9: `width` must be a whole number from 64 to 854",
    );
}

#[test]
fn a_negative_count_is_refused_on_any_difficulty() {
    for (count, column) in [("-4", 9), ("[1, 2, 3, -4]", 19)] {
        assert_refused(
            &BARRAGE.replace('4', count),
            &format!("2:{column}: `count` must be a whole number from 1 to 10000"),
        );
    }
}

#[test]
fn a_missing_key_and_a_single_bracket_are_explained() {
    assert_refused(
        &PROFILE.replace("heap_kb = 512", ""),
        "1:1: `heap_kb` is missing",
    );
    assert_refused(
        "[barrage]\ncount = 3",
        "1:1: `barrage` must be a list of tables: write [[barrage]]",
    );
}

#[test]
fn what_a_word_processor_or_a_web_page_did_is_named() {
    let list =
        "`count` must be one value, or four for easy, normal, hard and original; this list has 3";
    for (line, message) in [
        (
            "sprite = “orb”",
            "2:10: `“` is a curly quote; type a plain `\"`",
        ),
        (
            "sprite = \"orb”",
            "2:14: `”` is a curly quote; type a plain `\"`",
        ),
        (
            "count = [5，7，9，13]",
            "2:11: `，` is a full-width character; type a plain `,`",
        ),
        ("curve = −2", "2:9: `−` is a dash; type a plain `-`"),
        (
            "speed = 2,2",
            "2:10: a decimal number has a point, not a comma",
        ),
        (
            "then = [{ at = 3, speed = 2,2 }]",
            "2:28: a decimal number has a point, not a comma",
        ),
        ("count = [5, 7, 9]", &format!("2:9: {list}")),
        (
            "[barrage.child]",
            "2:1: `child` must be a list of tables: write [[barrage.child]]",
        ),
    ] {
        assert_refused(&format!("[[barrage]]\n{line}\n"), message);
    }
    let xml = "<bulletml type=“vertical”><action label='top'/></bulletml>";
    assert_refused(xml, "1:16: `“` is a curly quote; type a plain `\"`");
    let fence = "this line is a Markdown fence; delete it, and the one that matches it";
    for text in [BARRAGE, xml] {
        assert_refused(&format!("```\n{text}\n```\n"), &format!("1:1: {fence}"));
    }
    assert_refused(&format!("{BARRAGE}```"), &format!("6:1: {fence}"));
}

#[test]
fn a_file_of_the_wrong_kind_is_told_what_opens_it() {
    let workspace = Workspace::new();
    workspace
        .write("save.toml", include_str!("../samples/save-1.toml"))
        .write(
            "stage.toml",
            include_str!("../../examples/stage/stage.toml"),
        )
        .write("notes.txt", "Dear diary,\nno bullets today.");
    for (call, start) in [
        (
            "trace run.kunlun",
            "run.kunlun: this is a replay, which the Play page",
        ),
        (
            "play phone.toml",
            "phone.toml: this is a handset's profile, which the Bench",
        ),
        (
            "play save.toml",
            "save.toml: this is a save, which the Play page",
        ),
        (
            "verify ring.toml",
            "ring.toml: this is a pattern, which the Lab",
        ),
        (
            "sweep run.kunlun --profile ring.toml",
            "ring.toml: this is a pattern",
        ),
        (
            "check stage.toml",
            "stage.toml: this is one file of a stage",
        ),
        ("trace notes.txt", "notes.txt: this is not a kind of file"),
    ] {
        let refusal = workspace.kunlun(call).refusal();
        assert!(refusal.starts_with(start), "{call}: {refusal}");
    }
}

#[test]
fn one_call_gives_a_verdict_on_every_file() {
    let workspace = Workspace::new();
    workspace.write("a", "[[barrage]]\ngap = 1").write("b", "");
    let answer = workspace.kunlun("check a ring.toml b --json");
    assert_eq!((answer.code, answer.errors.lines().count()), (1, 2));
    let verdicts: Value = serde_json::from_str(&answer.output).unwrap();
    assert_eq!(
        [0, 1, 2].map(|it| &verdicts[it]["ok"]),
        [false, true, false]
    );
}

#[test]
fn a_pattern_that_outgrows_the_pool_is_refused() {
    let workspace = Workspace::new();
    workspace.write("flood", "[[barrage]]\ncount = 5000\nvolleys = 2");
    for call in ["check flood", "trace flood"] {
        let refusal = workspace.kunlun(call).refusal();
        assert!(refusal.starts_with("flood: step 2 needs more"), "{refusal}");
    }
}

#[test]
fn every_example_in_the_barrage_reference_is_accepted() {
    let workspace = Workspace::new();
    let page = include_str!("../../docs/barrages.md");
    let examples: Vec<_> = page.split("```toml").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        workspace.write("example", example.split_once("```").unwrap().0);
        let verdict = workspace.kunlun("check example").text();
        assert_eq!(verdict, "example: a valid pattern\n");
    }
}
