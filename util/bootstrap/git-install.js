import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

/**
 * In a global install from git, npm replaces the package's folder with a link to its temporary clone, and fails much
 * later on a missing file. By the time `prepare` runs the harm is done, so all it can do is name the flag that avoids it.
 */
export function refuseLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix } = process.env;
  if (!fromGit || !prefix) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'bigbrain');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  console.error('To install BigBrain globally from git, add a flag: npm install --global --install-links URL');
  process.exit(1);
}
