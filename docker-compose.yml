# One hub with Postgres and an S3 server, on http://localhost:3000. See docs/operators/deployment.md.
# deploy/replicas.yml adds a second replica and TLS.
name: skillcrib

x-database-password: &database-password ${POSTGRES_PASSWORD:?put a secret in .env, such as the output of openssl rand -hex 32}

x-s3-keys: &s3-keys
  AWS_ACCESS_KEY_ID: skillcrib
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY:?put a secret in .env, such as the output of openssl rand -hex 32}

services:
  hub:
    build: .
    # Any other setting of the hub can go there too.
    env_file:
      - path: .env
        required: false
    environment:
      <<: *s3-keys
      DATABASE_URL: postgres://skillcrib@postgres:5432/skillcrib
      # Apart from the URL, where it would need escaping.
      PGPASSWORD: *database-password
      SKILLCRIB_S3_ENDPOINT: http://s3:8333
      SKILLCRIB_S3_BUCKET: skillcrib
      SKILLCRIB_ENCRYPTION_KEY: ${SKILLCRIB_ENCRYPTION_KEY:?put a secret in .env, such as the output of openssl rand -hex 32}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - hub:/data
    depends_on:
      postgres:
        condition: service_healthy
      bucket:
        condition: service_completed_successfully
    init: true
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # The hub gives open requests 20 seconds, and itself 40.
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: skillcrib
      POSTGRES_DB: skillcrib
      POSTGRES_PASSWORD: *database-password
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP: while the image sets a new database up, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=skillcrib]
      interval: 5s
      start_period: 2m
    shm_size: 256m
    restart: unless-stopped

  s3:
    image: chrislusf/seaweedfs:4.18
    command:
      - server
      - -dir=/data
      # SeaweedFS's other parts ask for no credentials, so only S3 listens outside the container.
      - -ip=127.0.0.1
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=256
      - -volume.max=0
      - -volume.preStopSeconds=0
    environment: *s3-keys
    volumes:
      - s3:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      start_period: 2m
    stop_grace_period: 45s
    restart: unless-stopped

  # Makes the bucket unless it exists, and ends.
  bucket:
    image: chrislusf/seaweedfs:4.18
    network_mode: service:s3
    entrypoint: [sh, -c]
    command:
      - echo "s3.bucket.create -name skillcrib" | weed shell -master=127.0.0.1:9333
    depends_on:
      s3:
        condition: service_healthy

volumes:
  hub:
  postgres:
  s3:
