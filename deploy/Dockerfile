# A worker for the `docker` and `kubernetes` placements. From the project's root:
#   docker build -f deploy/Dockerfile -t swarmdeck-worker .
# Add your project's own tools in an image that starts FROM this one.

FROM node:26-trixie AS build
WORKDIR /swarmdeck
COPY . .
RUN npm ci --ignore-scripts && npm run build

FROM node:26-trixie-slim
ARG AGENT_CLIS="@anthropic-ai/claude-code @openai/codex"
# Swarmdeck merges with git 2.38 or later. tini reaps what agents leave behind, and passes signals on.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git procps tini \
  && rm -rf /var/lib/apt/lists/* \
  && npm install --global $AGENT_CLIS \
  && npm cache clean --force
# A worker needs the bundles and the terminal library, which brings its own binaries.
COPY --from=build /swarmdeck/out/main /opt/swarmdeck/out/main
COPY --from=build /swarmdeck/node_modules/node-pty /opt/swarmdeck/node_modules/node-pty
RUN chmod +x /opt/swarmdeck/out/main/clawteam.cjs && ln -s /opt/swarmdeck/out/main/clawteam.cjs /usr/local/bin/clawteam

USER 1000:1000
WORKDIR /home/node
ENTRYPOINT ["tini", "--"]
CMD ["clawteam", "worker", "--help"]
