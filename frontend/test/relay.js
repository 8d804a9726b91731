// Runs the modules named as arguments for tests/support/frontend.py, which stands in for the socket.
// Each line in is a call or the answer to a command, and each line out a command or a result.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const modules = process.argv.slice(2);
const { outputFiles } = await build({
  stdin: {
    contents: modules.map((name) => `export * as "${name}" from "./${name}";`).join("\n"),
    resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const api = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const read = async () => JSON.parse((await lines.next()).value ?? "null");
const write = (value) => console.log(JSON.stringify(value));

const connection = {
  sendMessagePromise: (command) => (write({ command }), read()),
  subscribeMessage: async (deliver, command) => {
    write({ command, subscribes: true });
    deliver(await read());
  },
};

for (let call; (call = await read());) {
  const run = api[call.module][call.name];
  if (call.args) write({ result: await run({ connection }, ...call.args) });
  else await run(connection, (result) => write({ result }));
}
