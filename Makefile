# A thin layer over the CMake presets. With your own MLIR:
#   make build MLIR_DIR=/path/to/lib/cmake/mlir

ifdef MLIR_DIR
# The fuzz targets need clang. CC and CXX in the environment name another.
CONFIGURE = CC="$${CC:-clang-22}" CXX="$${CXX:-clang++-22}" cmake --preset own-mlir -DMLIR_DIR="$(MLIR_DIR)"
else
CONFIGURE = cmake --preset default
PACKAGES = mlir
endif

# Options for `make fuzz`.
FUZZ_FLAGS ?= --time=60

.PHONY: build configure fuzz test bench findings lint format install package clean

build: configure
	cmake --build build

configure:
	@ci/install-packages.sh build libraries vulkan $(PACKAGES)
	$(CONFIGURE) --log-level=WARNING

# A new finding is this target's purpose, so only status 2 fails it.
fuzz: configure
	cmake --build build --target mlir-plumb
	build/bin/mlir-plumb fuzz $(FUZZ_FLAGS) || [ $$? -eq 1 ]

# Some of MLIR's listed bugs read invalid memory, and now and then fail in a form that no row has.
CTEST = ctest --test-dir build --output-on-failure --parallel "$$(nproc)"
test: build
	$(CTEST) --tests-regex KnownFile --repeat until-pass:3
	$(CTEST) --exclude-regex KnownFile

bench: build
	@ci/install-packages.sh bench
	bench/speed.sh build/bin/mlir-plumb
	bench/scaling.sh build/bin/mlir-plumb
	build/bin/mlir-plumb-floor
	build/bin/mlir-plumb-oracle-time
	bench/depth.sh build/bin/mlir-plumb
	bench/sensitivity.sh

# The catalogue of corpus/known/.
findings: build
	build/bin/mlir-plumb-catalogue measure corpus/known
	build/bin/mlir-plumb-catalogue page corpus/known >docs/findings.md

lint: configure
	@ci/install-packages.sh lint
	ci/lint.sh

format:
	@ci/install-packages.sh lint
	git ls-files -z '*.cpp' '*.h' '*.c' | xargs -0 clang-format-22 -i

PREFIX ?= /usr/local
install: build
	cmake --install build --prefix "$(PREFIX)"

package: build
	@ci/install-packages.sh package
	cd build && cpack

clean:
	rm -rf build
