FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    gcc libc6-dev meson ninja-build pkg-config libmicrohttpd-dev libcjson-dev libxxhash-dev \
    libutf8proc-dev
WORKDIR /source
COPY meson.build meson_options.txt ./
COPY api api
COPY docs/puzzled.1 docs/
COPY include include
COPY src src
RUN meson setup build -Dtests=disabled && ninja -C build puzzled

# Debian's libraries do not link statically, so the image is the program and what it loads.
RUN install -D -s build/puzzled /image/puzzled \
    && cp --parents --dereference $(ldd build/puzzled | grep -o '/[^ ]*') /image \
    && install -d -o 65532 -g 65532 /image/tables

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PUZZLED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["/puzzled", "health"]
ENTRYPOINT ["/puzzled"]
