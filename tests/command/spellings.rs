//! Files as editors save them and as people type them.

use crate::*;

fn variants(text: &str) -> [(&'static str, Vec<u8>); 8] {
    let utf_16 = format!("\u{feff}{text}");
    let utf_16 = utf_16.encode_utf16().flat_map(u16::to_le_bytes);
    let shouted = text.replace("Test phone", "#").to_uppercase();
    [
        ("byte order mark", format!("\u{feff}{text}").into()),
        ("UTF-16", utf_16.collect()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("upper case", shouted.replace('#', "Test phone").into()),
        ("tabs", text.replace(" = ", "\t=\t").into()),
        ("margins", text.replace('\n', "  \n\n    ").into()),
        ("padded text", text.replace("\"\n", " \"\n").into()),
        ("no last newline", text.trim_end().into()),
    ]
}

#[test]
fn a_barrage_flies_the_same_however_it_was_saved() {
    let workspace = Workspace::new();
    let plain = workspace.kunlun("trace ring.toml").text();
    for (variant, bytes) in variants(BARRAGE) {
        workspace.write("ring.toml", bytes);
        assert_eq!(
            workspace.kunlun("trace ring.toml").text(),
            plain,
            "{variant}"
        );
        let verdict = workspace.kunlun("check ring.toml").text();
        assert_eq!(verdict, "ring.toml: a valid pattern\n", "{variant}");
    }
}

#[test]
fn a_profile_is_the_same_handset_however_it_was_saved() {
    let workspace = Workspace::new();
    let shot = || {
        let answer = workspace.kunlun("shot run.kunlun --profile phone.toml --frame 9 -o a.png");
        (answer.text(), workspace.read("a.png"))
    };
    let plain = shot();
    for (variant, bytes) in variants(PROFILE) {
        workspace.write("phone.toml", bytes);
        assert!(shot() == plain, "{variant}");
    }
}

#[test]
fn a_byte_order_mark_and_crlf_do_not_move_an_error() {
    let workspace = Workspace::new();
    workspace.write("a", "\u{feff}name = 5\r\n");
    workspace.write("b", "\u{feff}[[barrage]]\r\n\r\ncount = 0\r\n");
    assert!(workspace.kunlun("check a").refusal().starts_with("a:1:8: "));
    assert!(workspace.kunlun("check b").refusal().starts_with("b:3:9: "));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_real_cause() {
    let workspace = Workspace::new();
    for (text, cause) in [
        (BARRAGE.replace("1.5", "\"1.5\""), "256, without quotes"),
        (BARRAGE.replace("= 4", "=\u{a0}4"), "type a plain one"),
        ("\r\n".into(), "the file is empty"),
    ] {
        let refusal = workspace.write("bad", text).kunlun("check bad").refusal();
        assert!(refusal.ends_with(cause), "{refusal}");
    }
}

#[test]
fn ids_may_be_typed_in_any_case() {
    let workspace = Workspace::new();
    let call = "shot --scene Kunlun-Rings --difficulty EASY --profile Nokia-7210 --frame 1";
    let json = workspace.kunlun(&format!("{call} -o a.png --json")).json();
    assert_eq!(json["profile"], "nokia-7210");
}
