/** The adapter's way out: from what the hook said to what the host obeys. */
export const ANSWERS = String.raw`
// ---- From the hook's answer to the host's ----

// An answer is any of { deny, ask, approve, halt, context, notice } as text, and { rewrite } as tool input.
function readAnswer(hook, source, { status, stdout, stderr }) {
  const { answers = {}, plainTextIsContext } = source.events[hook.event];
  const complaint = stderr.trim() || "exit code " + status;
  if (status === null) throw new Error("a signal ended it");
  if (status === 126 || status === 127) throw new Error(complaint);

  const output = parseObject(stdout);
  const answer = { notice: source.notice && get(output, source.notice) };
  for (const [word, shapes] of Object.entries(answers)) {
    const shape = shapes.find(({ when, carries }) =>
      when ? Object.entries(when).every(([place, is]) => get(output, place) === is) : get(output, carries),
    );
    if (shape) answer[word] = (shape.carries && get(output, shape.carries)) || label(hook) + " says: " + word;
  }
  if (status === 0) return !output && plainTextIsContext ? { context: stdout.trim() || undefined } : answer;

  const strict = { all: true, "above-1": status > 1 }[source.denyingExits];
  const denies = status === 2 || hook.failClosed || (guards(hook) && strict);
  if (answer.deny || (denies && answers.deny)) return { deny: answer.deny ?? complaint };
  return { notice: label(hook) + " failed: " + complaint };
}

// The strictest wins. Approval needs every call to be approved.
function combine(answers) {
  const combined = {};
  for (const word of ["deny", "ask", "halt", "context", "notice"]) {
    const texts = new Set(answers.map((answer) => answer[word]).filter(Boolean));
    if (texts.size > 0) combined[word] = [...texts].join("\n");
  }
  if (answers.every((answer) => answer.approve)) combined.approve = answers[0]?.approve;
  return { ...combined, rewrite: answers.find((answer) => answer.rewrite)?.rewrite };
}

// New input in the host's spelling, or undefined where it cannot be carried back.
function rewriteForHost(source, calls, rewrite) {
  const [call] = calls;
  const tool = toolFor(source, call);
  if (calls.length > 1 || !isObject(rewrite)) return undefined;
  if (call.name) return { ...call.rest, ...rewrite };
  if (!call.tool || tool.kind === "patch") return undefined;
  const { values, rest } = split(tool, rewrite);
  const changed = Object.keys(values).filter((field) => values[field] !== call.values[field]);
  if (changed.some((field) => !call.tool.fields[field])) return undefined;
  return join(call.tool, { values: { ...call.values, ...values }, rest: { ...call.rest, ...rest } });
}

// Whatever restriction the host has no word for becomes a denial.
function writeAnswer(hook, answer) {
  const { answers = {}, noObjection } = HOST.events[hook.event];
  const said = { ...answer };
  if (said.halt) said.deny = hook.event.endsWith("stop") ? undefined : (said.deny ?? said.halt);
  if (said.ask && !answers.ask) {
    said.deny ??= said.ask + " (This needs the user's consent, which a hook cannot ask for in " + HOST.title + ".)";
  }
  if (said.rewrite && !answers.rewrite) said.deny ??= cannotRewrite(hook);
  if (said.deny && !answers.deny) said.notice = said.deny;

  const output = { ...noObjection };
  const decision = ["deny", "ask", "approve"].find((word) => said[word]);
  if (said.notice && HOST.notice) set(output, HOST.notice, said.notice);
  else if (said.notice) process.stderr.write(said.notice + "\n");
  for (const word of ["context", "halt", decision !== "deny" && "rewrite", decision]) {
    const shape = answers[word]?.[0];
    if (!shape || !said[word]) continue;
    for (const [place, value] of Object.entries({ ...shape.with, ...shape.when })) set(output, place, value);
    if (shape.carries) set(output, shape.carries, word === "rewrite" ? said[word] : String(said[word]));
  }
  return output;
}

function cannotRewrite(hook) {
  return label(hook) + " changed this call, and the change cannot be passed on to " + HOST.title + ".";
}
`;
