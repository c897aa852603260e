import type { NextConfig } from "next";

// Security headers are set in lib/server/front/page-headers.ts, where each request gets its own nonce.
// Do not add a proxy.ts: Next silently cuts the body of each request that it matches to 10 MiB.
const config: NextConfig = {
  output: "standalone",
  // Each `npm run dev` has a folder of its own.
  distDir: process.env.SKILLCRIB_NEXT_DIR ?? ".next",
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "*": ["node_modules/{sharp,@img,typescript,@typescript}/**"] },
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  experimental: {
    // Gives `forbidden()`, with which a page answers 403.
    authInterrupts: true,
    // Next is pinned, and a first start must not stop to offer an upgrade.
    agentUpgrade: false,
  },
  // `npm run typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Left outside the bundle, it is reached through links, which `npm pack` drops.
  transpilePackages: ["@aws-sdk/client-s3"],
};

export default config;
