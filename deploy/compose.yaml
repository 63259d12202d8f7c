# A public Tostadas server, with HTTPS. In the folder that has this file, with your own domain:
#
#     echo DOMAIN=party.example > .env
#     docker compose up --detach

# The volumes are named after this, so the rooms are found again from any folder.
name: tostadas

services:
  tostadas:
    image: localhost/tostadas
    restart: unless-stopped
    # Settings there outlast an upgrade, which replaces this file.
    env_file: .env
    environment:
      TOSTADAS_PUBLIC_URL: ${DOMAIN:?write DOMAIN=party.example, with your own domain, in a file named .env}
      # Docker gives Caddy some private address, and no other container is on this network.
      TOSTADAS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [inside]
    volumes: [rooms:/data]
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # Docker's default log grows without end.
    logging: &logging
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on:
      tostadas: { condition: service_healthy }
    environment:
      DOMAIN: ${DOMAIN:-}
    # Caddy gets the certificate, and replaces whatever address a visitor claims to have.
    entrypoint:
      - sh
      - -c
      - |
        # The domain may have been pasted as https://party.example/
        name=$${DOMAIN#*://}
        exec caddy run --adapter caddyfile --config - <<END
        {
          admin off
          skip_install_trust
        }
        $${name%/} {
          reverse_proxy tostadas:5544
        }
        END
    # Over IPv6, Docker would give all visitors one address, and they would share its limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    networks: [inside, outside]
    volumes: [certificates:/data]
    logging: *logging

networks:
  inside: { internal: true }
  outside: {}

volumes:
  rooms: {}
  certificates: {}
