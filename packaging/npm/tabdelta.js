#!/usr/bin/env node
// Runs the binary that npm installed for this platform, with this process's streams, signals and exit status.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants } from 'node:os';

const require = createRequire(import.meta.url);
const windows = process.platform === 'win32';

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`tabdelta: ${message}`);
  process.exit(2);
}

/** @returns {string} The path of the binary. */
function findBinary() {
  const platform = `${process.platform}-${process.arch}`;
  const name = `@tabdelta/${platform}`;
  /** @type {{optionalDependencies: Record<string, string>}} */
  const manifest = require('./package.json');
  if (!(name in manifest.optionalDependencies)) {
    fail(`this package has no binary for ${platform}; build one from the source with Go`);
  }
  try {
    return require.resolve(`${name}/tabdelta${windows ? '.exe' : ''}`);
  } catch {
    fail(`${name}, which holds the binary, is not installed; install tabdelta again with its optional dependencies`);
  }
}

const binary = findBinary();

// The handlers are in place before the child starts, so that no signal can leave it behind.
/** @type {NodeJS.Signals[]} */
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
for (const signal of signals) {
  process.on(signal, () => {
    // On Windows the console tells the child itself, and kill would cut its clean-up short.
    if (!windows) child.kill(signal);
  });
}

const child = spawn(binary, process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => fail(`cannot run ${binary}: ${error.message}`));
child.on('exit', (status, signal) => {
  if (!signal) process.exit(status ?? 2);
  // This status holds if Node ignores the signal, as it does SIGPIPE.
  process.exitCode = 128 + constants.signals[signal];
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
