//! The `kunlun` command. It lives in the library, where it can reach what is not public.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    kunlun::cli::main()
}

/// `wasm-pack test` builds every target, and a browser has no command line.
#[cfg(target_arch = "wasm32")]
fn main() {}
