const FOLDER = String.raw`\{\{@(?:root|data|project|home|skill)\}\}[\w./@+-]*`;
const SHELL_TOKEN = new RegExp(String.raw`${FOLDER}|\\.|\$\(|["'()]`, "gs");

/** A POSIX shell command in which each path from a folder's placeholder is one word, whatever the folder is called. */
export function withQuotedPaths(command: string): string {
  const open: string[] = [];
  return command.replace(SHELL_TOKEN, (token) => {
    const inside = open.at(-1);
    if (token.startsWith("{")) {
      if (inside === '"') return token;
      // Between single quotes only a plugin's harness fills in its folder, and a shell does not.
      if (inside === "'") return /^\{\{@(root|data)/.test(token) ? `'"${token}"'` : token;
      return `"${token}"`;
    }
    if (inside === "'") {
      if (token.endsWith("'")) open.pop();
    } else if (token === inside || (token === ")" && inside === "(")) open.pop();
    else if (token === "$(") open.push("(");
    else if (inside !== '"' && `"'(`.includes(token)) open.push(token);
    return token;
  });
}
