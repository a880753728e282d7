use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

#[wasm_bindgen_test(unsupported = test)]
fn a_pool_keeps_its_order_and_its_capacity() {
    let mut pool = Pool::new(3);
    (1..=5).for_each(|item| pool.offer(item));
    pool.retain(|item| *item != 1);
    let mut clone = pool.clone();
    (6..=7).for_each(|item| clone.offer(item));
    assert_eq!((&*pool, &*clone), (&[2, 3][..], &[2, 3, 6][..]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_volley_gets_as_many_bullets_as_are_left() {
    let mut range = Range::with_pool(25, "count = 10\nvolleys = 4");
    let manager = &range.wait(4).manager;
    assert_eq!(manager.bullets().len(), 25);
    assert_eq!((manager.fired(), manager.shortfall()), (25, 15));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_fight_never_starves_because_each_bullet_returns_as_it_is_spent() {
    let mut range = Range::with_pool(20, "count = 4\nvolleys = 1000\nlifetime = 5");
    let manager = &range.wait(1000).manager;
    assert_eq!((manager.fired(), manager.shortfall()), (4000, 0));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_barrage_outlives_its_owner_until_its_last_bullet_is_spent() {
    let mut range = Range::new("volleys = 100\nlifetime = 20");
    range.wait(3).owner = Presence::Gone;
    assert_eq!(range.wait(10).places(), [(0, 12), (0, 11), (0, 10)]);
    assert_eq!(range.wait(9).manager.barrages_in_use(), 1);
    assert_eq!(range.wait(1).manager.barrages_in_use(), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_barrage_also_waits_for_the_children_of_its_bullets() {
    let mut range = Range::fired("lifetime = 5\nchild = [{ lifetime = 5 }]");
    range.owner = Presence::Gone;
    assert_eq!(range.wait(9).manager.barrages_in_use(), 1);
    assert_eq!(range.wait(1).manager.barrages_in_use(), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn barrages_are_recycled() {
    let mut range = Range::new("lifetime = 10");
    for _ in 0..1000 {
        range.owner = Presence::At(Vec2::ZERO);
        range.wait(1).owner = Presence::Gone;
        range.wait(1).start();
    }
    assert_eq!(
        (range.manager.fired(), range.manager.shortfall()),
        (1000, 0)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_barrage_that_finds_no_room_counts_as_a_shortfall() {
    let mut range = Range::new("");
    (0..256).for_each(|_| range.start());
    let manager = &range.wait(1).manager;
    assert_eq!((manager.fired(), manager.shortfall()), (256, 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn volleys_held_back_are_skipped_and_the_next_is_fired_from_where_the_owner_is() {
    let mut range = Range::new("volleys = 3\ninterval = 5\ndirection_offset = 10");
    range.owner = Presence::HoldingFire;
    range.wait(10).owner = Presence::At(Vec2::from_ints(7, -3));
    assert_eq!(range.wait(1).places(), [(7, -3)]);
    assert_eq!(range.directions(), [110]);
}
