//! BulletML files as people save them, and as they get them wrong.

use crate::*;

const RING: &str = r#"<bulletml type="vertical">
<action label="top">
<repeat><times>2 + 10*$rank</times><action>
<fire><direction type="sequence">30 + 40*$rand</direction><bullet/></fire>
</action></repeat>
</action>
</bulletml>
"#;

/// On a line of their own, the second.
fn top(commands: &str) -> String {
    format!("<bulletml><action label='top'>\n{commands}\n</action></bulletml>")
}

fn trace(file: impl AsRef<[u8]>, flags: &str) -> Answer {
    let call = format!("trace a.xml --steps 50 {flags}");
    Workspace::new().write("a.xml", file).kunlun(&call)
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    assert_eq!(trace(text, "").refusal(), format!("a.xml:{message}"));
}

#[test]
fn the_rank_and_rand_can_be_chosen() {
    let bullets = |flags| {
        trace(RING, flags).json()["bullets"]
            .as_array()
            .unwrap()
            .clone()
    };
    assert_eq!(
        ["", "--rank 0", "--rank 0.7"].map(|it| bullets(it).len()),
        [7, 2, 9]
    );
    assert_eq!(
        bullets("--rand 0 --target 0,-9")[3],
        serde_json::json!([49.0, 0.0])
    );
    assert_eq!(bullets(""), bullets(""));
}

#[test]
fn every_way_of_saving_a_file_gives_the_clean_result() {
    let before = |prolog: &str| format!("{prolog}{RING}").into_bytes();
    let with = |from, to| RING.replace(from, to).into_bytes();
    let marked = format!("\u{feff}<?xml version='1.0' encoding='UTF-16'?>{RING}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let shift_jis = b"<?xml version='1.0' encoding='Shift_JIS'?><!-- \x92\x65\x96\x8b\x83\x5c -->";
    let clean = trace(RING, "").text();
    for file in [
        before("\n<?xml version='1.0'?>\n"),
        before("<!DOCTYPE bulletml SYSTEM 'http://kunlun.invalid/bulletml.dtd'>"),
        before("<!DOCTYPE bulletml [<!-- it's > --><!ELEMENT wait (#PCDATA)>]>"),
        before("<!-- ---- a <ring> ---- -->"),
        before("\u{feff}"),
        with(
            "<bulletml",
            "<bulletml xmlns='http://kunlun.invalid/bulletml'",
        ),
        with("\n", "\r\n"),
        with("10*", "1<!-- ten -->0\r\n\t* "),
        with("2 + 10", "<![CDATA[2]]> &#43; 10"),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [shift_jis, RING.as_bytes()].concat(),
    ] {
        assert_eq!(trace(&file, "").text(), clean, "{}", file.escape_ascii());
    }
}

#[test]
fn a_faulty_command_is_refused_with_its_place_and_cause() {
    for (commands, message) in [
        ("<wait> </wait>", "1: <wait> has no number"),
        (
            "<fire/>",
            "1: <fire> is missing its <bullet> or <bulletRef>",
        ),
        (
            "<repeat><action/></repeat>",
            "1: <repeat> is missing its <times>",
        ),
        ("<accel/>", "1: <accel> is missing its <term>"),
        (
            "<repeat><times>2</times></repeat>",
            "1: <repeat> is missing its <action> or <actionRef>",
        ),
        (
            "<wiat>1</wiat>",
            "1: <action> cannot hold <wiat>; did you mean <wait>?",
        ),
        ("<action> 5</action>", "10: <action> cannot hold text"),
        (
            "<wait><term/></wait>",
            "7: <wait> holds a number, not <term>",
        ),
        ("<fireRef/>", "1: <fireRef> is missing its `label`"),
        ("<fireRef label='top'/>", "1: no <fire> has the label `top`"),
        (
            "<actionRef label='tpo'/>",
            "1: no <action> has the label `tpo`; did you mean `top`?",
        ),
        (
            "<fire><speed typ='relative'/></fire>",
            "14: unknown attribute `typ`; did you mean `type`?",
        ),
        (
            "<fire><speed type='aim'/></fire>",
            r#"14: <speed> has no type "aim"; use one of "absolute", "relative", "sequence""#,
        ),
        ("<wait>1</term>", "8: </term> comes where </wait> is needed"),
        (
            "<!-- é --><wait>&x;</wait>",
            "17: broken XML: unknown entity reference 'x'",
        ),
        ("<!-- <wait>", "1: this comment is never closed"),
    ] {
        assert_refused(&top(commands), &format!("2:{message}"));
    }
}

#[test]
fn a_faulty_formula_is_refused_at_the_very_character() {
    for (formula, message) in [
        (
            "1 +",
            "2:10: the formula ends where it needs a number, a variable or `(`",
        ),
        ("2*(1", "2:9: this `(` is never closed"),
        (
            "1,5",
            "2:8: `,` comes where the formula needs an operator: + - * / or %",
        ),
        ("1\r\n+\r\n 1.2.3", "4:2: `1.2.3` is not a number"),
        (
            "<!-- é -->$rnak",
            "2:17: unknown variable `$rnak`; use $rank, $rand, or $1 to $16",
        ),
    ] {
        assert_refused(&top(&format!("<wait>{formula}</wait>")), message);
    }
}

#[test]
fn a_file_that_is_not_whole_bulletml_is_refused() {
    assert_refused("", "1:1: the file is empty");
    assert_refused(
        "<level/>",
        "1:1: the file must be a <bulletml>, not a <level>",
    );
    assert_refused(
        "<bulletml>\n<action label='top'>",
        "2:1: <action> is never closed",
    );
    assert_refused(
        &RING.replace("top", "main"),
        "1:1: nothing would run: no <action> has a label that starts with `top`",
    );
}

#[test]
fn each_limit_admits_its_figure_and_refuses_more() {
    let nested = |open: &str, middle: &str, close: &str, depth: usize| {
        format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
    };
    let elements = |depth: usize| top(&nested("<action>", "", "</action>", depth - 2));
    let brackets = |depth| {
        top(&format!(
            "<wait>{}</wait>",
            nested("1+1*(", "1", ")", depth)
        ))
    };
    let params = |count| {
        let params = "<param>1</param>".repeat(count);
        top(&format!(
            "<wait>1</wait><actionRef label='top'>{params}</actionRef>"
        ))
    };
    let references = |count: usize| {
        let link = |it| format!("<actionRef label='a{it}'/></action><action label='a{it}'>");
        top(&(0..count).map(link).collect::<String>())
    };
    let tops = |count: usize| top(&"</action><action label='top'>".repeat(count - 1));
    let cases: [(usize, &dyn Fn(usize) -> String); 5] = [
        (128, &elements),
        (64, &brackets),
        (16, &params),
        (128, &references),
        (256, &tops),
    ];
    for (limit, file) in cases {
        trace(file(limit), "").text();
        for size in [limit + 1, 10_000] {
            let refusal = trace(file(size), "").refusal();
            assert!(refusal.starts_with("a.xml:2:"), "{refusal}");
            assert!(refusal.contains(&format!("limit of {limit} ")), "{refusal}");
        }
    }
    assert_refused(
        &top(&" ".repeat(1 << 20)),
        "1:1: the file is larger than the limit of 1 MB",
    );
}

#[test]
fn a_runaway_is_refused_by_every_command_with_its_place() {
    let workspace = Workspace::new();
    workspace.write("spin", top("<actionRef label='top'/>"));
    for call in ["trace spin", "check spin", "play spin"] {
        let refusal = workspace.kunlun(call).refusal();
        assert!(refusal.starts_with("spin:2:1: "), "{refusal}");
        assert!(refusal.contains("limit of 250000 operations"), "{refusal}");
    }
    assert_refused(
        &top("<repeat><times>9000</times><action>\n<fire><bullet/></fire></action></repeat>"),
        "3:7: step 1 needs more than the 8192 live bullets that the pool holds",
    );
}

#[test]
fn every_example_in_the_reference_is_accepted() {
    let workspace = Workspace::new();
    let page = include_str!("../../docs/bulletml.md");
    let examples: Vec<_> = page.split("```xml").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        workspace.write("example", example.split_once("```").unwrap().0);
        let verdict = workspace.kunlun("check example").text();
        assert_eq!(verdict, "example: a valid BulletML pattern\n");
    }
}

#[test]
fn a_repeat_runs_all_that_follows_its_action_and_warns() {
    let fire = |direction| {
        format!(
            "<action><fire><direction type='absolute'>{direction}</direction><bullet/></fire></action>"
        )
    };
    let (right, down) = (fire(90), fire(180));
    let text = format!(
        "<bulletml><action label='top'><repeat><times>3</times>\n<vanish/>{right}\n{down}</repeat></action></bulletml>"
    );
    let answer = Workspace::new()
        .write("a.xml", text)
        .kunlun("trace a.xml --steps 2 --every 2");
    let warnings: Vec<_> = answer.errors.lines().collect();
    assert_eq!(
        warnings,
        [
            "warning: a.xml:3:1: <repeat> should hold only one <action> or <actionRef>; this is run in its turn, as in libbulletml",
            "warning: a.xml:2:1: <repeat> should not hold <vanish>; it is ignored, as in libbulletml",
        ]
    );
    let in_turn = [[1.0, 0.0], [0.0, 1.0]].repeat(3);
    assert_eq!(
        answer.json_despite_warnings()["bullets"],
        serde_json::json!(in_turn)
    );
}
