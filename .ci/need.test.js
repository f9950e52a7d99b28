import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

// need runs the script on a machine whose only commands are the shells and these scripts.
function need(t, scripts, ...things) {
  const PATH = mkdtempSync(join(tmpdir(), 'tabdelta-need-'));
  t.after(() => rmSync(PATH, { recursive: true }));
  symlinkSync('/bin/bash', join(PATH, 'bash'));
  symlinkSync('/bin/sh', join(PATH, 'sh'));
  for (const [name, text] of Object.entries(scripts)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  return spawnSync(fileURLToPath(new URL('need', import.meta.url)), things, { env: { PATH }, encoding: 'utf8' });
}

const root = 'echo 0';
const user = 'echo 1000';
const apt = 'echo "apt-get $*" >&2; for name in jq cc; do /bin/ln -sf "$PATH/id" "$PATH/$name"; done';

test('root installs only what is missing, without extras', (t) => {
  const { status, stderr } = need(t, { id: root, 'apt-get': apt, zip: '' }, 'jq', 'zip', 'compiler');
  assert.equal(stderr, 'apt-get update -qq\napt-get install -y -qq --no-install-recommends jq gcc libc6-dev\n');
  assert.equal(status, 0);
});

test('nothing runs if nothing is missing', (t) => {
  const { status, output } = need(t, { id: root, 'apt-get': apt, jq: '', node: 'echo v20.0.0', npm: '' }, 'jq', 'node');
  assert.deepEqual([status, output.join('')], [0, '']);
});

test('another user goes through sudo', (t) => {
  const { status, stderr } = need(t, { id: user, 'apt-get': apt, sudo: '[ "$1" = -n ] || { echo sudo >&2; "$@"; }' }, 'jq');
  assert.match(stderr, /^sudo\napt-get update/);
  assert.equal(status, 0);
});

test('what cannot be installed is explained', (t) => {
  for (const [scripts, thing, message] of [
    [{ id: user, 'apt-get': apt }, 'jq', /^Missing: jq\. .* Run this as root, .*--no-install-recommends jq\n$/],
    [{ id: user, 'apt-get': apt, sudo: 'exit 1' }, 'jq', /cannot use sudo/],
    [{ id: root }, 'jq', /None of apt-get/],
    [{ id: user, brew: '' }, 'xvfb', /brew does not offer/],
    [{ id: root, 'apt-get': 'exit 100' }, 'jq', /That failed/],
    [{ id: root, 'apt-get': '' }, 'jq', /Still missing/],
    [{ node: 'echo v18.20.4', npm: '' }, 'node', /Node is 18.20.4, and the tests need 20/],
    [{}, 'jk', /knows nothing named jk/],
  ]) {
    const { status, stderr } = need(t, scripts, thing);
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
});
