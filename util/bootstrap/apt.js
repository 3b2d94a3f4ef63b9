import { run } from './programs.js';

/** @param {string[]} args */
function aptGet(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args];
  return process.getuid?.() === 0 ? run('env', command) : run('sudo', ['-n', 'env', ...command]);
}

/**
 * Does nothing where there is no apt, or where it would have to ask for a password.
 * @param {string} announcement
 * @param {string[]} packages
 */
export function installWithApt(announcement, packages) {
  const succeeds = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    run(program, args, { stdio: 'ignore' });
  if (process.platform !== 'linux' || !succeeds('apt-get', '--version')) return;
  if (process.getuid?.() !== 0 && !succeeds('sudo', '-n', 'true')) return;
  console.error(announcement);
  // One unreachable source fails the update, yet the lists that did arrive may be enough.
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', ...packages);
}
