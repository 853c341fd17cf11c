FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04

# Ubuntu 24.04 has no MLIR 22 of its own, so that comes from the LLVM project.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl \
 && curl -fsSL https://apt.llvm.org/llvm-snapshot.gpg.key -o /etc/apt/trusted.gpg.d/llvm.asc \
 && echo 'deb https://apt.llvm.org/noble/ llvm-toolchain-noble-22 main' >/etc/apt/sources.list.d/llvm.list

COPY . $SRC/mlir-plumb
WORKDIR $SRC/mlir-plumb
RUN ci/install-packages.sh libraries vulkan mlir oss-fuzz
COPY .clusterfuzzlite/build.sh $SRC/
