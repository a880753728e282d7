//! Rust's usual stack is 1 MB, which is more than most of these phones' heaps.

const STACK_BYTES: u32 = 16 * 1024;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") {
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={STACK_BYTES}");
    }
}
