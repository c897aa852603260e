import type { Tool } from "./install";

const platform = `${process.platform}-${process.arch}`;

export const MINIO: Tool = {
  from: "conda-forge",
  package: "minio-server",
  version: "2025.01.20.14.49.07",
  program: "bin/minio",
};

export const NGINX: Tool = {
  from: "conda-forge",
  package: "nginx",
  version: "1.31.1",
  program: "sbin/nginx",
};

export const SEAWEEDFS: Tool = {
  from: "conda-forge",
  package: "seaweedfs",
  version: "4.18",
  program: "bin/weed",
};

export const GITEA: Tool = {
  from: "conda-forge",
  package: "gitea",
  version: "1.25.5",
  program: "bin/gitea",
};

export const COSIGN: Tool = {
  from: "conda-forge",
  package: "cosign",
  version: "3.0.4",
  program: "bin/cosign",
};

export const DOCKER_COMPOSE: Tool = {
  from: "conda-forge",
  package: "docker-compose",
  version: "5.5.1",
  program: "bin/docker-compose",
};

export const NODE_24: Tool = {
  from: "conda-forge",
  package: "nodejs",
  version: "24.16.0",
  program: "bin/node",
};

export const NODE_22: Tool = {
  from: "conda-forge",
  package: "nodejs",
  version: "22.22.3",
  program: "bin/node",
};

export const RIPGREP: Tool = {
  from: "conda-forge",
  package: "ripgrep",
  version: "15.2.0",
  program: "bin/rg",
};

// The main packages of Claude Code and OpenCode only copy the binary into place from an install
// script. We run no install scripts, so we take the makers' platform packages directly.
export const CLAUDE_CODE: Tool = {
  from: "npm",
  package: `@anthropic-ai/claude-code-${platform}`,
  version: "2.1.358",
  program: "claude",
};

export const OPENCODE: Tool = {
  from: "npm",
  package: `opencode-${platform}`,
  version: "1.19.5",
  program: "bin/opencode",
};

export const KILO: Tool = {
  from: "npm",
  package: `@kilocode/cli-${platform}`,
  version: "7.7.7",
  program: "bin/kilo",
};

export const CODEX: Tool = {
  from: "npm",
  package: "@openai/codex",
  version: "0.177.3",
  program: "bin/codex.js",
};

export const COPILOT_CLI: Tool = {
  from: "npm",
  package: "@github/copilot",
  version: "1.0.102",
  program: "npm-loader.js",
};

export const GEMINI_CLI: Tool = {
  from: "npm",
  package: "@google/gemini-cli",
  version: "0.72.0",
  program: "bundle/gemini.js",
};

export const SKILLS_CLI: Tool = { from: "npm", package: "skills", version: "1.7.4", program: "bin/cli.mjs" };

export const GROK_BUILD: Tool = {
  from: "npm",
  package: `@xai-official/grok-${platform}`,
  version: "1.0.41",
  program: "bin/grok",
  brotli: true,
};

export const OPENCODE_2: Tool = {
  from: "npm",
  package: `@opencode/cli-${platform}`,
  version: "2.2.5",
  program: "bin/opencode",
};

export const CONTINUE: Tool = {
  from: "npm",
  package: "@continuedev/cli",
  version: "1.5.47",
  program: "dist/cn.js",
};

export const DROID: Tool = {
  from: "npm",
  package: `@factory/cli-${platform}`,
  version: "0.225.2",
  program: "bin/droid",
};

export const AMP: Tool = {
  from: "npm",
  package: `@ampcode/cli-${platform}`,
  version: "0.0.1790142911-g7618fb",
  program: "amp",
};

export const PI: Tool = {
  from: "npm",
  package: "@earendil-works/pi-coding-agent",
  version: "1.11.0",
  program: "dist/bundle/cli.js",
};

export const QWEN_CODE: Tool = {
  from: "npm",
  package: "@qwen-code/qwen-code",
  version: "0.24.4",
  program: "cli-entry.js",
};

export const CLINE: Tool = {
  from: "npm",
  package: `@cline/cli-${platform}`,
  version: "3.0.76",
  program: "bin/cline",
};
