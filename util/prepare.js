import { requireNode } from './bootstrap/node-version.js';

async function prepare() {
  const { acceptInstall, ensureBuilt } = await import('./bootstrap/checkout.js');
  const { refuseLinkToTemporaryClone } = await import('./bootstrap/git-install.js');
  refuseLinkToTemporaryClone();
  // npm also runs this to pack, and in a global install from git, where it has installed nothing here.
  if (process.env.npm_command === 'install' || process.env.npm_command === 'ci') acceptInstall();
  ensureBuilt();
}

requireNode();
prepare();
