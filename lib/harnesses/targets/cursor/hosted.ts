import type { HostedProduct } from "@/lib/harnesses/kit/harness";

export const hosted: HostedProduct = {
  title: "Cursor teams",
  maxPlugins: 500,
  steps: [
    "Make an empty repository on GitHub.",
    "Add a mirror for Cursor to it.",
    "As an admin of the Cursor team, import the repository as a team marketplace in its dashboard.",
  ],
  cautions: [
    "The Teams plan takes one marketplace. Refreshing it automatically is reported to need Cursor's GitHub app.",
  ],
};
