# Two servers on one PostgreSQL, behind nginx on port 8080. See docs/running/operations.md.
x-parlor: &parlor
  build: .
  restart: unless-stopped
  environment:
    PARLOR_DATABASE: postgres://parlor@postgres/parlor
    PARLOR_LOG_FORMAT: json
    # nginx. Add the address of any proxy in front of it, after a comma.
    PARLOR_TRUSTED_PROXIES: 172.30.80.2
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  # For a club (docs/running/club.md):
  #   PARLOR_NO_SIGN_UP: "true"
  #   PARLOR_PUBLIC_URL: https://club.example.org
  #   PARLOR_MAIL_FROM: Chess Club <club@example.org>
  #   PARLOR_SMTP_URL: ${SMTP_URL}
  # For games of your own:
  #   PARLOR_GAMES: /games
  # volumes:
  #   - ./games:/games:ro
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlor]
      interval: 2s
      retries: 30

  parlor-1: *parlor
  parlor-2: *parlor

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - "8080:8080"
    networks:
      default:
        ipv4_address: 172.30.80.2
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      parlor-1:
        condition: service_healthy
      parlor-2:
        condition: service_healthy

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.128/25
          gateway: 172.30.80.1

volumes:
  games:
