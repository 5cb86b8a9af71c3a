# The everyday verbs. Each installs what it needs first; CMakePresets.json holds the builds.
.PHONY: all demo play web registry install uninstall package bench fuzz lint clean
.PHONY: test sanitize test-threads test-install test-clean-root test-services
.PHONY: test-ports test-arm64 test-windows test-macos test-web test-android

# scripts/setup links a later Node.js here if the system's is too old.
export PATH := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/hingewave/bin:$(PATH)

# $(call build,PRESET,FOLDER[,TARGET])
define build
cmake --preset $(1) >/dev/null
cmake --build $(2) $(if $(3),--target $(3))
endef

CTEST = ctest --output-on-failure --no-tests=error --parallel 2 --timeout 300 --test-dir

all:
	@scripts/setup build
	$(call build,release,build)

demo:
	@scripts/setup build
	$(call build,release,build,hingewave_program)
	build/bin/hingewave demo

play: all
	build/bin/foldspace

# Under sudo, what the user has built is taken as it is.
PREFIX ?= /usr/local
install: $(if $(and $(SUDO_USER),$(wildcard build/packaging/made/foldspace.fish)),,all)
install uninstall:
	@packaging/linux/install.sh $@ "$(PREFIX)"

test-install:
	@scripts/setup build package install
	$(call build,check,build/check,installables)
	tests/install/check.sh build/check

# make test-clean-root [STEPS="fresh clone package test"], as root
test-clean-root:
	@scripts/setup clean-root
	tests/install/clean-root.sh $(STEPS)

web:
	@scripts/setup build web node
	scripts/build-web
	@node tests/web/serve.mjs build/web/site $(PORT)

registry:
	@scripts/setup registry
	@registry/serve.sh

test:
	@scripts/setup build test
	$(call build,check,build/check)
	$(CTEST) build/check

sanitize:
	@scripts/setup build test sanitize
	$(call build,sanitize,build/sanitize)
	$(CTEST) build/sanitize

test-threads:
	@scripts/setup build test sanitize
	$(call build,threads,build/threads,threaded_tests)
	$(CTEST) build/threads -L threaded

# make fuzz [PARSERS="trace save"] [FOR=seconds each]
fuzz:
	@scripts/setup build test sanitize
	$(call build,fuzz,build/fuzz,fuzzers)
	tests/fuzz/run.sh build/fuzz $(or $(FOR),600) $(PARSERS)

test-ports: test-arm64 test-windows test-macos test-web test-android

test-arm64:
	@scripts/setup build arm64
	$(call build,arm64,build/arm64)
	$(CTEST) build/arm64

test-windows:
	@scripts/setup build windows wine
	$(call build,windows,build/windows)
	scripts/wine --prepare
	$(CTEST) build/windows

test-macos:
	@scripts/setup build macos
	tests/macos/check.sh

test-web:
	@scripts/setup build test web node browser
	scripts/build-web
	$(call build,check,build/check,web_test_programs)
	node --test --test-concurrency=2 --test-reporter=spec tests/web/*.test.mjs

test-android:
	@scripts/setup build web android android-test
	tests/android/check.sh

# Against real servers and definitions from npm. Each script installs, starts and stops its own.
test-services:
	@scripts/setup build test services
	$(call build,check,build/check)
	@for check in tests/foldspace/*/check-*.sh; do echo "$$check"; $$check build/check || exit; done

lint:
	@scripts/setup build test bench lint windows macos web android android-test
	$(call build,bench,build/bench,wayland_protocols)
	cmake --preset windows >/dev/null
	tests/macos/check.sh --configure
	scripts/build-web effect
	HINGEWAVE_ANDROID_TOOLS=debian packaging/android/build.sh --compile-only build/android
	tests/android/jvm.sh --compile-only
	scripts/lint build/bench

# Without CMOCKA_TEST_ABORT, an assertion outside a test ends its program in silence.
bench:
	@scripts/setup build test bench web node browser
	$(call build,bench,build/bench)
	@for program in build/bench/bin/bench_*; do echo; CMOCKA_TEST_ABORT=1 $$program || exit; done
	scripts/build-web
	@for script in bench/web_*.mjs; do echo; node $$script || exit; done

package:
	@scripts/setup build package windows macos web node android
	rm -rf dist
	$(call build,release,build)
	scripts/package linux
	$(call build,windows,build/windows,hingewave_program foldspace_program)
	scripts/package windows
	scripts/package macos
	scripts/package web
	scripts/package android
	scripts/package sums

clean:
	rm -rf build dist
