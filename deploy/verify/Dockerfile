# The client and the harnesses, for verify-pending.sh. HUB_IMAGE is the image that your hub runs.
ARG HUB_IMAGE=skillcrib
FROM ${HUB_IMAGE}
USER root
# Add whatever else your packages' hooks and servers need.
RUN apt-get update && apt-get install --yes --no-install-recommends git jq python3 ripgrep
RUN npm install --global @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3
USER 1000:1000
HEALTHCHECK NONE
ENTRYPOINT ["skillcrib"]
