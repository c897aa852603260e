# Two replicas behind nginx with TLS. It adds to docker-compose.yml; see docs/operators/deployment.md.
x-replica: &replica
  environment:
    SKILLCRIB_URL: ${SKILLCRIB_URL:?put the public address in .env, such as https://hub.example.com}
    # The private ranges, where Docker puts its networks. The replicas publish no port, so callers come through nginx.
    SKILLCRIB_TRUSTED_PROXIES: uniquelocal
  ports: !reset []

services:
  hub: *replica

  hub-2:
    <<: *replica
    extends:
      file: docker-compose.yml
      service: hub
    volumes:
      - hub-2:/data

  proxy:
    image: nginx:1.31.1
    ports:
      - 443:443
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ${TLS_FOLDER:?put in .env the folder that holds fullchain.pem and privkey.pem}:/etc/nginx/tls:ro
    # nginx looks the replicas' addresses up once, so it restarts when Compose replaces them.
    depends_on:
      hub:
        condition: service_healthy
        restart: true
      hub-2:
        condition: service_healthy
        restart: true
    restart: unless-stopped

volumes:
  hub-2:
