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
BUILD_WASM := cargo rustc --locked --package kunlun --lib --crate-type cdylib --target $(WASM_TARGET)
BINDGEN := cargo run --locked --package kunlun-bindgen --example bindgen --profile tools --
# Inlining functions that have one caller makes a module smaller, but its gzip 12 KB larger, and so do the
# three skipped passes, by 3 KB. Sorting functions by name puts like code together, which packs better.
WASM_OPT := wasm-opt -Os --one-caller-inline-max-function-size 0 --low-memory-unused \
	--skip-pass=local-cse --skip-pass=memory-packing --skip-pass=simplify-locals \
	--reorder-functions-by-name --strip-debug --strip-producers --strip-target-features

# The two large modules take four minutes to optimise, so `make test` alone has them as `make run` does.
ifeq ($(MAKECMDGOALS),test)
WORKSHOP_PROFILE := quick
INTERPRETER_PROFILE := quick
OPTIMISED := kunlun
else
WORKSHOP_PROFILE := workshop
INTERPRETER_PROFILE := interpreter
OPTIMISED := kunlun workshop interpreter
endif

# Exists only where rustup could not supply the wasm target.
export FALLBACK_RUST := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/kunlun/rust
# Tools that are installed here never replace the user's own.
export TOOLS := $(CURDIR)/target/local
export PATH := $(FALLBACK_RUST)/bin:$(TOOLS)/bin:$(or $(CARGO_HOME),$(HOME)/.cargo)/bin:$(CURDIR)/www/node_modules/.bin:$(PATH)

.PHONY: help run watch quick-build build bindings cartridges check test smoke prices bench dist conformance bulletml-speed libbulletml lint format clean
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: quick-build ## Build the game and serve it on loopback; PORT= chooses the port
	vite preview www --host 127.0.0.1 --port $(PORT) --strictPort

watch: quick-build ## Serve the game at CARTRIDGE=FILE.wasm, and reload it whenever it is rebuilt
	@test -n "$(CARTRIDGE)" || { echo "Name the file: make watch CARTRIDGE=path/to/game.wasm" >&2; exit 2; }
	CARTRIDGE="$(CARTRIDGE)" vite preview www --host 127.0.0.1 --port $(PORT) --strictPort

# site PRESET: the packed module keeps the ending `.wasm`, which any host that can serve the site will serve.
define site
	@$(SETUP) xz
	xz --format=lzma --lzma1=preset=$(1),dict=1MiB,lc=4,pb=0 --stdout www/pkg/kunlun_bg.wasm > www/pkg/kunlun.lzma.wasm
	mkdir -p www/public/cartridges
	cp $(WASM_DIR)/cartridge/{rings,snake}.wasm www/public/cartridges
	vite build www
endef

# The Play page is given the workshop's module, which has all that its own has.
quick-build: cartridges ## Build the same site in dist/ as soon as can be, and several times as large
	@$(SETUP) npm-packages
	$(BUILD_WASM) --profile quick
	$(BINDGEN) $(WASM_DIR)/quick/kunlun.wasm www/pkg kunlun --omit-default-module-path
	$(BINDGEN) $(WASM_DIR)/quick/kunlun.wasm www/pkg workshop
	$(BUILD_WASM) --profile quick --features interpreter
	$(BINDGEN) $(WASM_DIR)/quick/kunlun.wasm www/pkg interpreter
	$(call site,0)

build: bindings cartridges ## Build the static site in dist/
	for name in $(OPTIMISED); do \
		$(WASM_OPT) www/pkg/$${name}_bg.wasm -o www/pkg/$${name}_bg.wasm || exit; \
	done
	$(call site,9e)

# The Play page has a module of its own, without the Bench's and the Lab's code, to stay small.
# The third has the interpreter, and is fetched only for a cartridge.
bindings: ## Build the three wasm modules, with their JavaScript and types, in www/pkg/
	@$(SETUP) npm-packages wasm-target
	$(BUILD_WASM) --profile web --no-default-features --features host
	$(BINDGEN) $(WASM_DIR)/web/kunlun.wasm www/pkg kunlun --omit-default-module-path
	$(BUILD_WASM) --profile $(WORKSHOP_PROFILE)
	$(BINDGEN) $(WASM_DIR)/$(WORKSHOP_PROFILE)/kunlun.wasm www/pkg workshop
	$(BUILD_WASM) --profile $(INTERPRETER_PROFILE) --features interpreter
	$(BINDGEN) $(WASM_DIR)/$(INTERPRETER_PROFILE)/kunlun.wasm www/pkg interpreter

# The stack is small enough for any heap, and these flags replace the pages' SIMD.
cartridges: ## Build the example games, in target/wasm32-unknown-unknown/cartridge/
	@$(SETUP) wasm-target
	RUSTFLAGS="-C link-arg=-zstack-size=16384" cargo build --locked $(EXAMPLES) --target $(WASM_TARGET) --profile cartridge

check: ## Check a small change: formatting, the unit tests and the released replays
	@$(SETUP) npm-packages rust-linters
	cargo fmt --all --check
	biome ci --error-on-warnings www tests
	cargo test --quiet --lib --test engine

test: build ## Run the native, wasm and browser tests; `make build test` has the site just as it is shipped
	@$(SETUP) browser wasm-pack
	cargo test
	cargo test --test cartridges --test float_gate --test instructions
	WASM_BINDGEN_TEST_WEBDRIVER_JSON="$(TOOLS)/webdriver.json" wasm-pack test --headless --chrome
	playwright test --config www --project page

smoke: build ## Try each page in Firefox and in WebKit
	@$(SETUP) browser other-browsers
	cargo build
	playwright test --config www --project smoke --workers 1

prices: ## Fit the meter's prices to counted instructions again, in src/cldc/operation.rs
	@$(SETUP) wasm-target
	cargo test --test instructions -- --ignored

bench: build ## Time the engine beside its baselines, and watch memory for an hour of play
	@$(SETUP) browser
	$(BUILD_WASM) --profile web --no-default-features --features benchmark
	$(BINDGEN) $(WASM_DIR)/web/kunlun.wasm target/bench kunlun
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
	mkdir -p target
	tar -czf target/kunlun-site.tar.gz -C dist .

# The page is checked against the types that the crate exports, hence the bindings.
lint: bindings ## Check formatting, lints and types
	@$(SETUP) rust-linters
	cargo fmt --all --check
	rustfmt --check --edition 2024 $(UNLISTED_RUST)
	cargo clippy --workspace --all-targets -- -D warnings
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
