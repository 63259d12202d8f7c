# Tostadas and nothing else. `cargo xtask dist` puts this file in target/image, beside all that it
# copies. Then run `docker build --tag localhost/tostadas target/image`.

FROM scratch

LABEL org.opencontainers.image.title="Tostadas" \
      org.opencontainers.image.description="The two-minute party game" \
      org.opencontainers.image.licenses="MIT OR Apache-2.0"

COPY tostadas /bin/tostadas
COPY licenses.txt /licenses.txt
# A new volume takes its owner from this empty folder.
COPY --chown=65532:65532 data /data

ENV PATH=/bin \
    TOSTADAS_DATA_DIR=/data \
    TOSTADAS_PORT=5544 \
    TOSTADAS_LOG_LEVEL=info \
    TOSTADAS_NO_OPEN=true \
    TOSTADAS_IN_CONTAINER=true

USER 65532:65532
# Where there is no /tmp, SQLite keeps its temporary files in the working folder.
WORKDIR /data
VOLUME /data
EXPOSE 5544
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["/bin/tostadas", "health"]
ENTRYPOINT ["/bin/tostadas"]
CMD ["serve"]
