import { messageOf } from "@/lib/core/errors";
import { run } from "./program";
import { EXIT } from "./terminal/context";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. That changes nothing about the result.
  if (error.code === "EPIPE") return;
  process.stderr.write(`error: The output cannot be written: ${messageOf(error)}.\n`);
  process.exit(EXIT.error);
});

// Stands if Node runs out of work before the command has ended.
process.exitCode = EXIT.error;
// Not process.exit, which would cut off output that a pipe has yet to take.
void run(process.argv.slice(2), process).then((code) => {
  process.exitCode = code;
});
