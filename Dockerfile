# Any Debian from 12 on. Debian 13 has libmicrohttpd 1.0, which is stricter about framing.
ARG BASE=debian:13-slim

FROM ${BASE} AS source
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev
WORKDIR /source
COPY CMakeLists.txt openapi.yaml ./
COPY src src
RUN cmake -S . -B build

FROM source AS build-service
COPY scripts/lib/collect-runtime scripts/lib/
RUN cmake --build build --parallel "$(nproc)" --target uvad-service \
    && bash scripts/lib/collect-runtime build/uvad-service /runtime

FROM source AS build-commands
RUN cmake --build build --parallel "$(nproc)" --target uvad

# uvad with the compilers, for `stress` and `grade`: docker build --target stress -t uvad-stress .
FROM ${BASE} AS stress
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libmicrohttpd12 libcjson1 libarchive-tools unzip tini \
        gcc g++ libc6-dev default-jdk-headless fp-compiler nodejs python3 python3-sortedcontainers \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build-commands /source/build/uvad /usr/bin/
COPY deploy/stress-entry /usr/lib/uvad/
# Where the kernel has no sandbox, `grade` goes on only if this folder is read-only.
ENV HOME=/tmp LANG=C.UTF-8 UVAD_IMAGE_FOLDER=/work
WORKDIR /work
ENTRYPOINT ["/usr/bin/tini", "-s", "--", "/bin/sh", "/usr/lib/uvad/stress-entry"]

# The service alone, as /usr/bin/uvad. It is the last stage, so a plain `docker build` makes it.
FROM scratch
COPY --from=build-service /runtime /
USER 65532:65532
ENV UVAD_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/uvad", "--health"]
ENTRYPOINT ["/usr/bin/uvad"]
