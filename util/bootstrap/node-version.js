// Ubuntu 22.04 still ships Node 12, so this file, and each script up to its check, keeps to syntax that 12 can parse.

/**
 * Vite's range, which is narrower than that of the built command.
 * @param {string} version
 */
export function canBuildOn(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

export function requireNode() {
  if (canBuildOn(process.versions.node)) return;
  console.error(
    `BigBrain needs Node.js 20.19+, 22.12+ or 24, and this is ${process.versions.node}. Get one at https://nodejs.org.`,
  );
  process.exit(1);
}
