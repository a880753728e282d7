use serde_json::json;

use crate::*;

#[test]
fn profiles_lists_every_file_in_the_profiles_folder() {
    let workspace = Workspace::new();
    let files = fs::read_dir("profiles").unwrap().flatten();
    let files = files.filter(|it| it.file_name() != "catalogue.csv");
    let json = workspace.kunlun("profiles --json").json();
    let (profiles, table) = (
        json.as_array().unwrap(),
        workspace.kunlun("profiles").text(),
    );
    assert_eq!(profiles.len(), files.count());
    for id in profiles.iter().map(|it| it["id"].as_str().unwrap()) {
        assert!(fs::exists(format!("profiles/{id}.toml")).unwrap(), "{id}");
        assert!(table.lines().any(|line| line.starts_with(id)), "{id}");
    }
    let e398 =
        json!({ "id": "motorola-e398", "name": "Motorola E398", "width": 176, "height": 204 });
    assert!(profiles.contains(&e398));
}

#[test]
fn scenes_lists_stages_and_attacks() {
    let workspace = Workspace::new();
    let json = workspace.kunlun("scenes --json").json();
    let kind_of = |id| {
        &json
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["id"] == id)
            .unwrap()["kind"]
    };
    assert_eq!(kind_of("kunlun"), "stage");
    assert_eq!(kind_of("kunlun-rings"), "attack");
    assert!(workspace.kunlun("scenes").text().contains("kunlun-rings"));
}
