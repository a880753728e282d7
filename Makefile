# Every target fetches the tools it lacks (see .ci/setup) and skips those it has.

PORT ?= 8080

SHELL := bash
SETUP := .ci/setup
TARGET := $(or $(CARGO_TARGET_DIR),target)
REFERENCE := $(TARGET)/conformance/reference
WASM_TARGET := wasm32-unknown-unknown
WASM_DIR := $(TARGET)/$(WASM_TARGET)
EXAMPLES := --package rings --package snake
# In no crate of this workspace.
UNLISTED_RUST := src/cli/template/*.rs
# Cargo skips link-time optimisation unless the `cdylib` is the only thing that it is building.
BUILD_WASM := cargo rustc --package kunlun --lib --crate-type cdylib --target $(WASM_TARGET)
# Inlining functions that have one caller makes a module smaller, but its gzip 12 KB larger. Sorting
# them by name puts like code together, which packs better.
WASM_OPT := wasm-opt -Os --one-caller-inline-max-function-size 0 --low-memory-unused --zero-filled-memory \
	--reorder-functions-by-name --strip-debug --strip-producers

# Exists only where rustup could not supply the wasm target.
export FALLBACK_RUST := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/kunlun/rust
CARGO_BIN := $(or $(CARGO_INSTALL_ROOT),$(CARGO_HOME),$(HOME)/.cargo)/bin
export PATH := $(FALLBACK_RUST)/bin:$(CARGO_BIN):$(CURDIR)/www/node_modules/.bin:$(PATH)

.PHONY: help run watch build bindings cartridges test bench dist conformance bulletml-speed libbulletml lint format clean
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: build ## Build the game and serve it on loopback; PORT= chooses the port
	vite preview www --host 127.0.0.1 --port $(PORT) --strictPort

watch: build ## Serve the game at CARTRIDGE=FILE.wasm, and reload it whenever it is rebuilt
	@test -n "$(CARTRIDGE)" || { echo "Name the file: make watch CARTRIDGE=path/to/game.wasm" >&2; exit 2; }
	CARTRIDGE="$(CARTRIDGE)" vite preview www --host 127.0.0.1 --port $(PORT) --strictPort

# The packed module keeps the ending `.wasm`, which any host that can serve the site will serve.
build: bindings cartridges ## Build the static site in dist/
	@$(SETUP) xz
	$(WASM_OPT) www/pkg/kunlun_bg.wasm -o www/pkg/kunlun_bg.wasm
	xz --check=crc32 --lzma2=preset=9e,dict=1MiB,lc=4,pb=0 --stdout www/pkg/kunlun_bg.wasm > www/pkg/kunlun.xz.wasm
	$(WASM_OPT) www/pkg/workshop_bg.wasm -o www/pkg/workshop_bg.wasm
	$(WASM_OPT) www/pkg/interpreter_bg.wasm -o www/pkg/interpreter_bg.wasm
	mkdir -p www/public/cartridges
	cp $(WASM_DIR)/cartridge/{rings,snake}.wasm www/public/cartridges
	vite build www

# The Play page has a module of its own, without the Bench's and the Lab's code, to stay small.
# The third has the interpreter, and is fetched only for a cartridge.
bindings: ## Build the three wasm modules, with their JavaScript and types, in www/pkg/
	@$(SETUP) npm-packages wasm-target wasm-bindgen
	$(BUILD_WASM) --profile web --no-default-features --features host
	wasm-bindgen --target web --omit-default-module-path --out-dir www/pkg $(WASM_DIR)/web/kunlun.wasm
	$(BUILD_WASM) --profile workshop
	wasm-bindgen --target web --out-dir www/pkg --out-name workshop $(WASM_DIR)/workshop/kunlun.wasm
	$(BUILD_WASM) --profile interpreter --features interpreter
	wasm-bindgen --target web --out-dir www/pkg --out-name interpreter $(WASM_DIR)/interpreter/kunlun.wasm

# The stack is small enough for any heap, and these flags replace the pages' SIMD.
cartridges: ## Build the example games, in target/wasm32-unknown-unknown/cartridge/
	@$(SETUP) wasm-target
	RUSTFLAGS="-C link-arg=-zstack-size=16384" cargo build $(EXAMPLES) --target $(WASM_TARGET) --profile cartridge

test: build ## Run the native, wasm and browser tests
	@$(SETUP) browser wasm-pack
	cargo test
	cargo test --test cartridges --test float_gate
	wasm-pack test --headless --chrome
	playwright test --config www --project page

bench: build ## Time the engine beside its baselines, and watch memory for an hour of play
	@$(SETUP) browser
	$(BUILD_WASM) --profile web --no-default-features --features benchmark
	wasm-bindgen --target web --out-dir target/bench $(WASM_DIR)/web/kunlun.wasm
	$(WASM_OPT) target/bench/kunlun_bg.wasm -o target/bench/kunlun_bg.wasm
	playwright test --config www --project bench --workers 1

conformance: $(REFERENCE) ## Compare BulletML with libbulletml on Debian's patterns
	cargo build
	tests/conformance/compare.py $(REFERENCE) $(TARGET)/debug/kunlun

bulletml-speed: $(REFERENCE) ## Time BulletML beside libbulletml
	cargo build --release
	tests/conformance/speed.py $(REFERENCE) $(TARGET)/release/kunlun

$(REFERENCE): tests/conformance/reference.cpp | libbulletml
	mkdir -p $(@D)
	g++ -O2 -w -std=c++17 $< -lbulletml -o $@

libbulletml:
	@$(SETUP) libbulletml

dist: build ## Pack the static site as target/kunlun-site.tar.gz
	tar -czf target/kunlun-site.tar.gz -C dist .

# The page is checked against the types that the crate exports, hence the bindings.
lint: bindings ## Check formatting, lints and types
	@$(SETUP) rust-linters
	cargo fmt --all --check
	rustfmt --check --edition 2024 $(UNLISTED_RUST)
	cargo clippy --all-targets -- -D warnings
	cargo clippy --all-targets --target $(WASM_TARGET) --features benchmark -- -D warnings
	cargo clippy --package kunlun --lib --no-default-features --features bare --target $(WASM_TARGET) -- -D warnings
	cargo clippy --package kunlun --lib --features interpreter --target $(WASM_TARGET) -- -D warnings
	cargo clippy $(EXAMPLES) --package kunlun-midlet --target $(WASM_TARGET) -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --no-deps
	biome ci --error-on-warnings www tests
	tsc --project www
	tsc --project www/worker
	tsc --project www/tsconfig.tools.json

format: ## Format the Rust and the page
	@$(SETUP) npm-packages rust-linters
	cargo fmt --all
	rustfmt --edition 2024 $(UNLISTED_RUST)
	biome check --write www tests

clean: ## Remove everything built
	cargo clean
	rm -rf dist www/pkg www/public/cartridges
