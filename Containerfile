# The server and the site. docs/guide/hosting.md says how to run it.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/package server \
    && mkdir /unpacked \
    && tar --extract --strip-components 1 --directory /unpacked --file target/packages/quadrille-server-*.tar.gz

FROM debian:bookworm-slim
COPY --from=build /unpacked /usr/local
RUN install --directory --owner nobody /data
USER nobody
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["quadrille", "serve", "--data", "/data/server.sqlite"]
CMD ["--bind", "0.0.0.0"]
