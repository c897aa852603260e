import { testLifeCycle } from "./life-cycle.cases";
import { claude, opencode } from "./rig";

testLifeCycle({
  target: "claude",
  driver: claude,
  refresh: ["claude plugin marketplace update acme-set", "claude plugin update NAME@acme-set"],
  later: { run: "claude plugin install NAME@acme-set" },
  guards: true,
  data: ".claude/plugins/data/notes-acme-set",
});

testLifeCycle({ target: "opencode", driver: opencode, refresh: [] });
