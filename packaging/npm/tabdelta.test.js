import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';

const own = `@tabdelta/${process.platform}-${process.arch}`;

// install lays out the launcher as npm does, with a shell script for the binary, and returns its path.
function install(t, script, listed = own) {
  const folder = mkdtempSync(join(tmpdir(), 'tabdelta-npm-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(new URL('tabdelta.js', import.meta.url), join(folder, 'tabdelta.js'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', optionalDependencies: { [listed]: '1.0.0' } }));
  if (script) {
    mkdirSync(join(folder, 'node_modules', own), { recursive: true });
    writeFileSync(join(folder, 'node_modules', own, 'tabdelta'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return join(folder, 'tabdelta.js');
}

const run = (launcher, ...args) => spawnSync(process.execPath, [launcher, ...args], { input: 'in\n', encoding: 'utf8' });

test('arguments, streams and the exit status pass through', (t) => {
  const { stdout, stderr, status } = run(install(t, 'cat; echo "$1|$2" >&2; exit 3'), 'a $b', '--c');
  assert.deepEqual({ stdout, stderr, status }, { stdout: 'in\n', stderr: 'a $b|--c\n', status: 3 });
});

test('a signal reaches the binary, whose end is awaited', async (t) => {
  for (const name of ['INT', 'TERM', 'HUP']) {
    const launcher = spawn(process.execPath, [install(t, `trap 'exit 7' ${name}; echo ready; while sleep 0.02; do :; done`)]);
    await once(launcher.stdout, 'data');
    launcher.kill(`SIG${name}`);
    assert.deepEqual(await once(launcher, 'exit'), [7, null]);
  }
});

test('the signal that ends the binary ends the launcher', (t) => {
  assert.equal(run(install(t, 'kill -TERM $$')).signal, 'SIGTERM');
  assert.equal(run(install(t, 'kill -PIPE $$')).status, 141);
});

test('a missing binary is explained', (t) => {
  const omitted = run(install(t, ''));
  assert.equal(omitted.status, 2);
  assert.match(omitted.stderr, /is not installed; .* optional dependencies/);
  assert.match(run(install(t, '', '@tabdelta/other-system')).stderr, /has no binary for/);
});
