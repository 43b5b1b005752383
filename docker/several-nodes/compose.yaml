# Two nodes on one PostgreSQL, behind Caddy. Settings go in a .env beside this file, which must
# set PUBLIC_URL and POSTGRES_PASSWORD.
name: flights-nodes

x-service: &service
  restart: unless-stopped
  security_opt:
    - no-new-privileges:true
  # Unlike the default, this driver rotates its files.
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ../..
    dockerfile: docker/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: &public-url ${PUBLIC_URL:?set it in .env, such as https://flights.example.com}
    # Safe because a node publishes no port: visitors can come only through Caddy.
    TRUST_PROXY: "true"
    DATABASE_URL: postgres://flights@postgres/flights
    # Outside the address, a password needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env, to a long random one}
    DATA_DIR: /data
    BACKUP_DIR: /data/backups
  volumes:
    # Any node may take the nightly backup, so they share one volume.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  # Requests get 30 seconds to finish and jobs 10 more. Docker's default would kill at 10.
  stop_grace_period: 60s
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL

services:
  # Named one by one, here and in the Caddyfile: Caddy does not probe replicas that it finds by DNS.
  flights-1: *node
  flights-2: *node

  caddy:
    <<: *service
    image: caddy:2.11
    # Caddy would take a closing slash as a path, and serve the home page alone.
    command: [sh, -c, "PUBLIC_URL=$${PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile"]
    environment:
      PUBLIC_URL: *public-url
    ports:
      # IPv4 only. Docker would relay IPv6 from a private address of its own, hiding the visitor's.
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  postgres:
    <<: *service
    image: postgres:18
    environment:
      POSTGRES_USER: flights
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=flights]
      interval: 5s
      start_period: 60s
    shm_size: 256mb
    stop_grace_period: 60s

volumes:
  data:
  caddy:
  postgres:
