import { testLifeCycle } from "./life-cycle.cases";
import { codex, copilot, gemini, skillsCli } from "./rig";

testLifeCycle({
  target: "codex",
  driver: codex,
  refresh: ["codex plugin marketplace upgrade acme-set"],
  later: { run: "codex plugin add NAME@acme-set" },
  data: ".codex/plugins/data/notes-acme-set",
  guards: true,
});

testLifeCycle({
  target: "copilot_cli",
  driver: copilot,
  refresh: ["copilot plugin update --all"],
  later: { run: "copilot plugin install NAME@acme-set" },
  data: ".copilot/plugin-data/acme-set/notes",
  guards: true,
});

testLifeCycle({
  target: "gemini",
  driver: gemini,
  refresh: ["gemini extensions update acme-set"],
  guards: true,
});

testLifeCycle({
  target: "skills",
  driver: skillsCli,
  refresh: ["npx skills update"],
  later: "snippet",
  // npx takes a program from a node_modules above the project before it asks a registry.
  prepare: (client) =>
    client.paste('mkdir -p ../node_modules/.bin && ln -s "$(which skills)" ../node_modules/.bin/skills'),
});
