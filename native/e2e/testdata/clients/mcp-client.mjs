// Usage: mcp-client.mjs sdk|client SITE URL, or mcp-client.mjs sdk|client SITE COMMAND ARGUMENT...
// Does a job with one of the two official TypeScript clients, and prints "done" if every reply is right.
import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import process from 'node:process';
import { URL } from 'node:url';

const [library, site, server, ...args] = process.argv.slice(2);
const modules = {
  sdk: ['sdk/client/index.js', 'sdk/client/stdio.js', 'sdk/client/streamableHttp.js'],
  client: ['client', 'client/stdio'],
}[library];
const loaded = await Promise.all(modules.map((name) => import(`@modelcontextprotocol/${name}`)));
const { Client, StdioClientTransport, StreamableHTTPClientTransport } = Object.assign({}, ...loaded);

function transport() {
  if (!server.startsWith('http://')) return new StdioClientTransport({ command: server, args, env: process.env });
  const url = new URL(server);
  const headers = { Authorization: `Bearer ${url.searchParams.get('token')}` };
  return new StreamableHTTPClientTransport(new URL(url.pathname, url), { requestInit: { headers } });
}

const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
await client.connect(transport());
const { tools } = await client.listTools();

/** Calls a tool as a strict schema makes a model do, with each argument that is not given left blank. */
async function call(tool, given, options) {
  const { name, inputSchema } = tools.find((listed) => listed.name === `browser_${tool}`);
  const blanks = { string: '', integer: 0, number: 0, boolean: false, array: [] };
  const filled = Object.fromEntries(Object.entries(inputSchema.properties).map(([key, { type }]) => [key, blanks[type]]));
  const request = { name, arguments: { ...filled, ...given, wait_for_previous: true } };
  const result = await (library === 'sdk' ? client.callTool(request, undefined, options) : client.callTool(request, options));
  assert(!result.isError, `${tool}: ${result.content[0].text}`);
  return { ...result, text: result.content[0].text };
}

assert.match((await call('navigate', { url: site })).text, /Desk/);
await call('fill_form', { fields: JSON.stringify([{ ref: 'Name', value: 'Ana' }]) });
await call('type', { ref: 'Name', text: 'Bo' });
await call('select', { ref: 'Size', label: 'Large' });
assert.match((await call('click', { ref: 'Greet' })).text, /Hello Bo, Large/);
await call('hover', { ref: 'Greet' });
await call('drag', { source_ref: 'Greet', target_ref: 'Desk' });
await call('scroll', { ref: 'Greet' });
await call('keyboard', { action: 'press', key: 'Tab' });
await call('snapshot', { mode: 'brief' });
await call('execute', { code: 'return 1' });
for (const tool of ['snapshot', 'read', 'logs', 'tabs']) await call(tool, {});

const numbers = [...Array(20).keys()];
await Promise.all(numbers.map((n) => call('evaluate', { code: `(window.order ??= []).push(${n})` })));
assert.match((await call('evaluate', { code: 'order.join()' })).text, new RegExp(`"${numbers.join()}"`));

const progress = [];
await call('wait', { timeout_ms: 4500 }, { onprogress: (update) => progress.push(update.progress) });
assert(progress.length >= 2 && progress[1] > progress[0], `the progress was ${progress}`);

await assert.rejects(call('wait', { timeout_ms: 120_000 }, { timeout: 300 }), /timed out/i);
assert.match((await call('snapshot', { full_snapshot: true }, { timeout: 30_000 })).text, /Desk/);

for (const [steps, scaled] of [['screenshot', false], ['screenshot --full-page', true]]) {
  const { content, text } = await call('do', { steps });
  assert(Buffer.byteLength(JSON.stringify(content)) < 1e6);
  assert.equal(content[1].mimeType, 'image/jpeg');
  assert.equal(/scaled down to \d+x2000/.test(text), scaled, text);
}
await client.close();
process.stdout.write('done');
