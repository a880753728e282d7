//! Whatever is lent from a pool comes back.

use barrage::{Arena, Manager, Owner, Presence, ScriptCall, ScriptMode};
use cldc::{Fixed, Vec2, Work};
use formats::read_any_pattern;
use game::Difficulty;
use game::world::FIELD;

use super::*;

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_pool_never_leaks(
        text in prop_oneof![files::pattern(), files::bulletml()],
        capacity in within(1, 200),
        // As the Bell clears some bullets, and a death all of them.
        clearings in prop::collection::vec(0..2000, 60),
    ) {
        let pattern = read_any_pattern(&text, Difficulty::Normal).unwrap();
        let catalog = &pattern.catalog;
        let owner = Owner(1);
        let arena = Arena { catalog, field: FIELD, target: Vec2::from_ints(60, 170) };
        let mut manager = Manager::new(capacity as usize, 1).with_scripts(catalog, ScriptMode::Game);
        pattern.barrages.iter().for_each(|&it| manager.start(it, owner, false));
        if let Some(script) = pattern.script {
            let script_call = ScriptCall { script, rank: ScriptCall::DEFAULT_RANK, scale: Fixed::ONE };
            manager.start_script(script_call, owner, catalog);
        }
        for below in clearings {
            manager.tick(&arena, |_| Presence::At(Vec2::from_ints(88, 50)), &mut Work::default());
            manager.remove(|it| it.position.y.floor() > below);
            manager.assert_balanced(catalog);
        }
        manager.remove(|_| true);
        manager.tick(&arena, |_| Presence::Gone, &mut Work::default());
        manager.assert_balanced(catalog);
        prop_assert_eq!((manager.bullets().room(), manager.barrages_in_use()), (capacity as usize, 0));
    }
}
