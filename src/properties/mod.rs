//! What holds whatever the keys, the handset and the files are.
//!
//! Every run tries the same cases. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` ask for others.

mod app;
mod files;
mod play;
mod pools;
mod saves;

use cldc::Named;
use formats::read_profile;
use handset::Profile;
use handset::lcd::ColorDepth;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..ProptestConfig::default()
    }
}

fn one_of<T: Named + core::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

/// At either end as often as between them.
fn within(low: u32, high: u32) -> impl Strategy<Value = u32> {
    prop_oneof![1 => Just(low), 1 => Just(high), 2 => low..=high]
}

fn profile() -> impl Strategy<Value = Profile> {
    let depth = select(&ColorDepth::ALL[..]).prop_map(ColorDepth::bits);
    (within(64, 854), within(64, 854), depth).prop_map(|(width, height, bits)| {
        let size = format!("width = {width}\nheight = {height}\ncolor_bits = {bits}");
        let slowest = "speed = { compute = 1, copy_kb_per_s = 10 }";
        read_profile(&format!("name = 'Any'\nheap_kb = 1\n{size}\n{slowest}")).unwrap()
    })
}
