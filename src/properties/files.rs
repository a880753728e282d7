//! Files that the readers accept, with values at the ends of their ranges.

use game::campaign::CampaignFile;
use proptest::collection::vec;
use proptest::option;

use super::*;

type Text = BoxedStrategy<String>;

/// Mostly small, since a bullet that leaves at once tries little.
fn number(low: i32, high: i32) -> Text {
    let small = low.max(-3)..=high.min(12);
    let number = prop_oneof![1 => Just(low), 1 => Just(high), 1 => low..=high, 3 => small];
    number.prop_map(|it| it.to_string()).boxed()
}

fn decimal(low: i32, high: i32) -> Text {
    let slight = select(&["0.00002", "0.03", "0.7"][..]).prop_map(String::from);
    prop_oneof![3 => number(low, high), 1 => slight].boxed()
}

fn pair(low: i32) -> Text {
    let pair = (decimal(low, 512), decimal(low, 512));
    pair.prop_map(|(x, y)| format!("[{x}, {y}]")).boxed()
}

fn word(words: &'static [&'static str]) -> Text {
    select(words).prop_map(String::from).boxed()
}

fn flag() -> Text {
    word(&["true", "false"])
}

fn angle() -> Text {
    decimal(-36_000, 36_000)
}

fn list(item: Text, most: usize) -> Text {
    let items = vec(item, 1..=most);
    items.prop_map(|it| format!("[{}]", it.join(", "))).boxed()
}

/// `template`, with each `{}` filled in.
fn filled<const N: usize>(template: &'static str, values: [Text; N]) -> Text {
    let fill = |text: String, value: &String| text.replacen("{}", value, 1);
    let text = values.prop_map(move |it| it.iter().fold(template.into(), fill));
    text.boxed()
}

/// About a third of these keys, for an inline table.
fn some_of<const N: usize>(keys: [(&'static str, Text); N]) -> Text {
    let keys = keys.map(|(key, value)| {
        option::weighted(0.3, value.prop_map(move |it| format!("{key} = {it}, ")))
    });
    keys.prop_map(|it| it.into_iter().flatten().collect())
        .boxed()
}

fn flight() -> Text {
    some_of([
        ("aim", flag()),
        ("direction", angle()),
        ("speed", decimal(-256, 256)),
        ("accel", decimal(-256, 256)),
        ("gravity", decimal(-256, 256)),
        ("turn_rate", decimal(0, 360)),
        ("curve", decimal(-180, 180)),
        ("sprite", word(&["'orb'", "'needle'", "'star'"])),
    ])
}

/// Keys whose ranges depend on one another come in sets.
fn barrage(children: Text) -> Text {
    let timing = word(&[
        "",
        "volleys = 1000000,",
        "volleys = 1000000, interval = 1000000,",
        "volleys = 3, interval = 4, burst_interval = 9,",
        "bursts = 1000000, burst_interval = 1,",
    ]);
    let count = word(&[
        "",
        "count = 5, gap = 2, gap_sway = 5,",
        "count = 30,",
        "count = 10000,",
        "count = 10000, gap = 9999, gap_sway = 10000,",
    ]);
    let legs = filled("[{ {} at = 1 }, { {} at = 20 }]", [flight(), flight()]);
    let rest = some_of([
        ("delay", number(1, 30_000)),
        ("anchor", word(&["'field'", "'target'"])),
        ("from", pair(-512)),
        ("from_offset", pair(-512)),
        ("from_scatter", pair(-512)),
        ("row", pair(-512)),
        ("radius", decimal(-512, 512)),
        ("spread", decimal(0, 359)),
        ("hold_aim", flag()),
        ("direction_offset", angle()),
        ("burst_offset", angle()),
        ("sway", decimal(-179, 179)),
        ("sway_period", number(1, 1_000_000)),
        ("scatter", decimal(0, 180)),
        ("speed_offset", decimal(-256, 256)),
        ("speed_scatter", decimal(0, 256)),
        ("layers", number(1, 100)),
        ("layer_speed", decimal(-256, 256)),
        ("mirror", flag()),
        ("alternate", flag()),
        ("bounces", number(0, 100)),
        ("warning", number(0, 250)),
        ("lifetime", number(1, 30_000)),
        ("then", legs),
        ("child", children),
    ]);
    filled("{ {} {} {} {} }", [timing, count, flight(), rest])
}

fn barrages() -> Text {
    word(&["[]"])
        .prop_recursive(2, 8, 2, |children| list(barrage(children), 2))
        .prop_flat_map(|children| list(barrage(Just(children).boxed()), 3))
        .boxed()
}

pub fn pattern() -> Text {
    filled("barrage = {}", [barrages()])
}

fn formula() -> Text {
    let small = word(&["0", "1", "2", "7", "0.4", "$rand", "$rank", "$1"]);
    let extreme = word(&["0.000000001", "-180", "99999", "99999999999999999999"]);
    let operation = |it: Text| {
        filled(
            "({}{}{})",
            [it.clone(), word(&["+", "-", "*", "/", "%"]), it],
        )
    };
    let term = prop_oneof![4 => small, 1 => extreme];
    term.prop_recursive(2, 4, 2, operation).boxed()
}

fn commands() -> Text {
    let kind = || word(&["absolute", "relative", "sequence"]);
    let direction = filled("<direction type='{}'>{}</direction>", [kind(), formula()]);
    let speed = filled("<speed type='{}'>{}</speed>", [kind(), formula()]);
    let term = filled("<term>{}</term>", [formula()]);
    let course = filled("{}{}", [direction.clone(), speed.clone()]);
    let plain = prop_oneof![
        1 => word(&["<vanish/>", "<fire><bullet/></fire>"]),
        3 => filled("<wait>{}</wait>", [formula()]),
        1 => filled("<changeDirection>{}{}</changeDirection>", [direction, term.clone()]),
        1 => filled("<changeSpeed>{}{}</changeSpeed>", [speed, term.clone()]),
        1 => filled("<accel><vertical>{}</vertical>{}</accel>", [formula(), term]),
        1 => filled("<actionRef label='other'><param>{}</param></actionRef>", [formula()]),
    ];
    let row = |command: Text| vec(command, 1..5).prop_map(|it| it.concat()).boxed();
    row(plain
        .prop_recursive(3, 24, 3, move |inner| {
            let fire = "<fire>{}<bullet><action>{}</action></bullet></fire>";
            let repeat = "<repeat><times>{}</times><action>{}</action></repeat>";
            prop_oneof![
                filled(fire, [course.clone(), row(inner.clone())]),
                filled(repeat, [formula(), row(inner)]),
            ]
        })
        .boxed())
}

pub fn bulletml() -> Text {
    let file = "<bulletml>
        <action label='top'>{}</action>
        <action label='top2'>{}</action>
        <action label='other'>{}</action>
    </bulletml>";
    filled(file, [commands(), commands(), commands()])
}

fn rules() -> Text {
    let length = || decimal(0, 256);
    let radius = || decimal(0, 64);
    let time = || number(1, 30_000);
    let few = || number(0, 99);
    let points = || number(0, 10_000_000);
    let player = filled(
        "start = {}, speed = {}, focus_speed = {}, hit_radius = {}, graze_radius = {},
        lives = {}, continues = {}, safe_frames = {}, trainer_safe_frames = {}",
        [
            pair(-512),
            length(),
            length(),
            length(),
            length(),
            number(1, 99),
            few(),
            time(),
            time(),
        ],
    );
    let stream = [decimal(-64, 64), decimal(-30, 30), number(1, 1000)];
    let streams = list(filled("{ x = {}, lean = {}, damage = {} }", stream), 4);
    let powers = list(filled("{ streams = {} }", [streams]), 3);
    let shot = filled(
        "interval = {}, speed = {}, radius = {}, focus_divisor = {}, powers = {}",
        [time(), number(1, 256), radius(), number(1, 100), powers],
    );
    let bell = filled(
        "price = {}, purse = {}, frames = {}, radius = {}, grace = {}, safe_frames = {}",
        [few(), few(), time(), length(), time(), time()],
    );
    let pickup = filled(
        "fall_speed = {}, pull_radius = {}, pull_speed = {}, radius = {}",
        [length(), length(), length(), radius()],
    );
    let score = filled(
        "graze = {}, graze_window = {}, pickup = {}, cleared_bullet = {}, attack = {},
        stage = {}, spare_life = {}, extra_lives = {}",
        [
            points(),
            time(),
            points(),
            points(),
            points(),
            points(),
            points(),
            list(points(), 3),
        ],
    );
    let pools = some_of(["shots", "enemies", "pickups"].map(|it| (it, number(1, 256))));
    let radii = some_of(["pearl", "orb", "rice"].map(|it| (it, radius())));
    // Brief, or no attack would begin.
    let phases = ["warning", "entrance", "announcement", "fall"];
    let boss = some_of(phases.map(|it| (it, number(1, 60))));
    filled(
        "pools = { {} }\nbullet_radius = { {} }\nboss = { {} }
        pool = {}\npoint_blank = {}\nplayer = { {} }\nshot = { {} }\nbell = { {} }
        pickup = { {} }\nscore = { {} }",
        [
            pools,
            radii,
            boss,
            word(&["1", "40", "300"]),
            length(),
            player,
            shot,
            bell,
            pickup,
            score,
        ],
    )
}

fn route() -> Text {
    let frames = || number(1, 30_000);
    let flight = [decimal(0, 64), flag(), decimal(-180, 180), frames()];
    let step = prop_oneof![
        filled("{ to = {}, frames = {} }", [pair(-512), frames()]),
        filled("{ by = {}, frames = {} }", [pair(-512), frames()]),
        filled("{ over_player = true, frames = {} }", [frames()]),
        filled("{ speed = {}, aim = {}, curve = {}, frames = {} }", flight),
    ];
    list(step.boxed(), 3)
}

/// Two stages alike, each with waves and a boss in either order.
pub fn campaign() -> impl Strategy<Value = Vec<CampaignFile>> {
    let health = || number(1, 1_000_000);
    let enemies = filled(
        "[[enemy]]\nid = 'foe'\nfigure = 'moth'\nscore = 10000000
        size = {}\nhealth = {}\nroute = {}\nbarrage = {}\nparting = {}",
        [pair(-512), health(), route(), barrages(), barrages()],
    );
    let wave = filled(
        "{ enemy = 'foe', side = 'both', drop = 'peach', at = {}, step = {}, count = {} }",
        [pair(-512), pair(-512), number(1, 32)],
    );
    let waves = filled("{ waves = {} }", [list(wave, 2)]);
    let boss = filled(
        "{ boss = 'Ding 鼎', figure = 'ding', size = {}, attacks = {} }",
        [pair(-512), list(word(&["'barrage'", "'script'"]), 2)],
    );
    let stage = filled(
        "name = 'Any'\nverse = 'Any'\nscenery = 'river'\npower = 1\nact = {}",
        [list(prop_oneof![waves, boss].boxed(), 3)],
    );
    let attack = |fires| {
        filled(
            "drop = 'coin'\nhealth = {}\nseconds = {}\nstart = {}\nroute = {}\n{}",
            [health(), number(1, 600), pair(-512), route(), fires],
        )
    };
    let script_call = filled("bulletml = 'script'\nscale = {}", [decimal(0, 1)]);
    let files = [
        stage,
        enemies,
        attack(pattern()),
        attack(script_call),
        bulletml(),
    ];
    (rules(), files).prop_map(|(rules, files)| {
        let mut sources = vec![("rules".into(), rules.into())];
        for folder in ["1-one", "2-two"] {
            let names = ["stage", "enemies", "barrage", "script", "script.xml"];
            let paths = names.map(|name| format!("{folder}/{name}").into());
            sources.extend(paths.into_iter().zip(files.clone().map(Into::into)));
        }
        sources
    })
}
