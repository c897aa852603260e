FROM node:24.16.0-bookworm-slim AS build
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npm pack --silent && npm install --global --offline --prefix /opt/skillcrib ./skillcrib-*.tgz

# The package has no dependencies, and the hub speaks git's protocol itself, so Node is all that it needs.
FROM node:24.16.0-bookworm-slim
COPY --from=build /opt/skillcrib /opt/skillcrib
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/skillcrib/bin:$PATH
ENV SKILLCRIB_DATA=/data
ENV SKILLCRIB_HOST=0.0.0.0
ENV SKILLCRIB_PORT=3000
# The account `node`, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SKILLCRIB_PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["skillcrib-hub"]
CMD ["serve"]
