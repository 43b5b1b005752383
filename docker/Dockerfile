# From the repository's root: docker build -f docker/Dockerfile -t flights .

# This stage runs on the builder's own processor and compiles for the image's, with no emulator.
FROM --platform=$BUILDPLATFORM oven/bun:1.5.0-slim AS build
WORKDIR /src
COPY . .
RUN bun scripts/setup.ts
ARG TARGETARCH
RUN target="linux-$(echo "$TARGETARCH" | sed s/amd64/x64/)" \
  && bun scripts/build.ts --target "$target" \
  && mkdir -p /out/data \
  && mv "dist/flights-$target" /out/flights

# glibc, CA certificates and time zones. No shell and no package manager.
FROM gcr.io/distroless/base-nossl-debian13:nonroot
COPY --from=build /out/flights /usr/local/bin/flights
COPY LICENSE /usr/share/doc/flights/LICENSE
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
# The first start of a new release backs up and migrates before it is ready.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m CMD ["flights", "health"]
ENTRYPOINT ["flights"]
CMD ["serve"]
