//! Nothing is destroyed.

use crate::*;

#[test]
fn a_command_does_not_write_over_what_it_reads() {
    let workspace = Workspace::new();
    workspace.kunlun("new stage mine").text();
    for (call, input) in [
        ("shot run.kunlun --frame 1 -o ./run.kunlun", "run.kunlun"),
        (
            "shot ring.toml --frame 1 --profile phone.toml -o phone.toml",
            "phone.toml",
        ),
        ("play ring.toml --record mine/../ring.toml", "ring.toml"),
        ("sweep ring.toml --html ring.toml", "ring.toml"),
        (
            "sweep ring.toml --profile phone.toml --html phone.toml",
            "phone.toml",
        ),
        (
            "play --stages mine --record mine/1-mine/fans.toml",
            "mine/1-mine/fans.toml",
        ),
        (
            "pack mine -o mine/1-mine/stage.toml",
            "mine/1-mine/stage.toml",
        ),
    ] {
        let before = workspace.read(input);
        let answer = workspace.kunlun(call);
        assert_eq!(answer.code, 2, "{call}");
        assert!(answer.errors.contains("would be overwritten"), "{call}");
        assert_eq!(workspace.read(input), before, "{call}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    let workspace = Workspace::new();
    workspace.write("out/old.png", "the old picture");
    // The shell lets no file grow past a block, and lets the command outlive the signal for that.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" shot run.kunlun --frame 1 -o out/old.png";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kunlun")]);
    let output = shell.current_dir(&workspace.0).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(workspace.read("out/old.png"), b"the old picture");
    assert_eq!(
        fs::read_dir(workspace.0.path().join("out"))
            .unwrap()
            .count(),
        1
    );
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_a_device_is_written_to() {
    let workspace = Workspace::new();
    workspace.write("real.png", "old");
    std::os::unix::fs::symlink("real.png", workspace.0.path().join("link.png")).unwrap();
    workspace
        .kunlun("shot run.kunlun --frame 1 -o link.png")
        .text();
    assert!(workspace.read("real.png").starts_with(b"\x89PNG"));
    workspace.kunlun("play ring.toml --record /dev/null").text();
}
