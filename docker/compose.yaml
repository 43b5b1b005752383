# One container, on the embedded database. Settings go in a .env beside this file.
name: flights

services:
  flights:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-3000}
      DATA_DIR: /data
    ports:
      # As without Docker, only this machine can connect until .env says HOST=0.0.0.0.
      - ${HOST:-127.0.0.1}:${PORT:-3000}:${PORT:-3000}
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    # Requests get 30 seconds to finish and jobs 10 more. Docker's default would kill at 10.
    stop_grace_period: 60s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    # Unlike the default, this driver rotates its files.
    logging:
      driver: local

volumes:
  data:
