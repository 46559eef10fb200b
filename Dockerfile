FROM rust:1.95-bookworm AS build
WORKDIR /parlor
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --create-home parlor
COPY --from=build /parlor/target/release/parlor /usr/local/bin/parlor
USER 10001
WORKDIR /data
VOLUME /data
ENV PARLOR_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["parlor"]
