import type { HostedProduct } from "@/lib/harnesses/kit/harness";

export const hosted: HostedProduct = {
  title: "ChatGPT",
  steps: [
    "Make an empty repository on github.com. ChatGPT reads no other host.",
    "Add a mirror for ChatGPT to it.",
    "As an admin of the ChatGPT workspace, import the repository as a plugin marketplace.",
  ],
  cautions: [
    "ChatGPT reads the repository once a day, so a recall can take that long. It keeps a plugin that leaves the list, so the hub pushes an emptied one in its place.",
    "Plugins with MCP servers are reported to work only in the desktop app.",
  ],
};
