#!/usr/bin/env node
// The browser's build of Stockfish as a UCI program. Searches count nodes, so it answers as it
// does in the app.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const BUILD = "node_modules/stockfish/bin/stockfish-19-lite-single.js";

const engine = spawn(process.execPath, [BUILD]);
const replies = createInterface({ input: engine.stdout });
replies.on("line", (line) => {
  console.log(line);
  if (line.startsWith("bestmove")) replies.emit("searched");
});
// It would take the next position in the middle of a search.
for await (const command of createInterface({ input: process.stdin })) {
  engine.stdin.write(`${command}\n`);
  if (command.startsWith("go")) await once(replies, "searched");
}
engine.stdin.end();
