//! Cartridges built from Rust: a new project, and the examples from `make cartridges`.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use bench::{Finding, Timeline};
use cartridge::{Cartridge, Game};
use handset::{Display, Key, KeyState, Midlet, Profile};
use kunlun::formats::{built_in_profile, built_in_profiles};

const E398: &str = "motorola-e398";

fn open(file: &Path) -> Game {
    let bytes = fs::read(file).expect("`make cartridges` builds the examples");
    Game::new(Rc::new(Cartridge::read(&bytes).unwrap()), 1)
}

fn example(name: &str) -> Game {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    open(&target.join(format!("wasm32-unknown-unknown/cartridge/{name}.wasm")))
}

fn input(keys: &[Key]) -> KeyState {
    keys.iter().copied().collect()
}

fn profile(id: &str) -> Profile {
    built_in_profile(id).unwrap().1
}

/// 500 frames on every handset, with these `keys` down in the first.
fn sweep(game: Game, keys: &[Key]) -> Vec<Finding> {
    let mut timeline = Timeline::new(game);
    timeline.steer(input(keys));
    (1..500).for_each(|_| timeline.steer(input(&[])));
    let handsets = built_in_profiles().map(|(id, profile)| (id.into(), profile));
    let findings = bench::sweep(&timeline, handsets, |_| {});
    assert_eq!(findings.len(), 10);
    for finding in &findings {
        assert_eq!(finding.failure, None, "{}", finding.id);
    }
    findings
}

fn on<'a>(findings: &'a [Finding], id: &str) -> &'a bench::Summary {
    &findings.iter().find(|it| it.id == id).unwrap().summary
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

#[test]
fn a_new_project_builds_runs_everywhere_and_reports_its_panics() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path().join("My 1st game");
    succeed(
        Command::new(env!("CARGO_BIN_EXE_kunlun"))
            .args(["new", "game"])
            .arg(&project),
    );
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&project).env_remove("CARGO_TARGET_DIR");
        succeed(cargo.args(arguments))
    };
    let file = project.join("target/wasm32-unknown-unknown/release/my_1st_game.wasm");
    let built = cargo(&["build", "--release"]);
    assert!(!built.contains("warning"), "{built}");
    assert!(
        sweep(open(&file), &[])
            .iter()
            .all(|it| it.summary.over_budget == 0)
    );
    assert!(cargo(&["test"]).contains("1 passed"));

    let source = project.join("src/lib.rs");
    let faulty = r#"midlet::log("bounce"); assert!(self.score == 0, "a score of {}", self.score);"#;
    let text = fs::read_to_string(&source).unwrap();
    fs::write(
        source,
        text.replace("midlet::play_tone(76, 60, 80);", faulty),
    )
    .unwrap();
    cargo(&["build", "--release"]);
    let mut game = open(&file);
    game.install(&profile("nokia-7210"));
    (0..100).for_each(|_| _ = game.tick(input(&[])));
    let message = &game.failure().unwrap().message;
    assert!(
        message.starts_with("src/lib.rs:") && message.ends_with(": a score of 1"),
        "{message}"
    );
    assert!(game.new_log().eq(["bounce"]));
}

#[test]
fn snake_keeps_up_on_every_handset() {
    for keys in [&[][..], &[Key::Num5]] {
        for finding in sweep(example("snake"), keys) {
            assert_eq!(finding.summary.over_budget, 0, "{}", finding.id);
        }
    }
}

#[test]
fn snake_hears_its_keys_and_an_interruption() {
    let profile = profile(E398);
    let mut game = example("snake");
    game.install(&profile);
    let picture_after = |game: &mut Game, keys: &[Key]| {
        (0..10).for_each(|_| _ = game.tick(input(keys)));
        let mut display = Display::new(&profile);
        display.paint(game);
        display.panel().rgba().to_vec()
    };
    let playing = picture_after(&mut game, &[Key::Fire]);
    let ahead = picture_after(&mut game.clone(), &[]);
    assert!(playing != ahead && ahead != picture_after(&mut game, &[Key::Num2]));
    game.pause();
    assert!(picture_after(&mut game, &[]) == picture_after(&mut game, &[]));
}

/// The one account of the real phones, which is all that the prices of drawing rest on.
#[test]
fn the_rings_trouble_an_e398_and_neither_a_7610_nor_a_k750() {
    let peak = on(&sweep(example("rings"), &[]), E398).peak;
    assert!((40_000..70_000).contains(&peak), "{peak}");
    let full = sweep(example("rings"), &[Key::Num9]);
    for id in ["nokia-7610", "sony-ericsson-k750"] {
        println!("{id}: {} us", on(&full, id).peak);
        assert_eq!(on(&full, id).over_budget, 0);
    }
}

/// Prints the table in `docs/techniques.md`.
#[test]
fn each_rival_but_rounding_costs_an_e398_more_frames() {
    let [chosen, _, rivals @ ..] =
        [Key::Num0, Key::Num1, Key::Num3, Key::Num7, Key::Num9].map(|key| {
            let findings = sweep(example("rings"), &[key]);
            let it = on(&findings, E398);
            println!(
                "{key:?}: {} instructions, {} us, {} over",
                it.peak_instructions, it.peak, it.over_budget
            );
            it.over_budget
        });
    assert!(rivals.iter().all(|&it| it > chosen), "{chosen} {rivals:?}");
}
