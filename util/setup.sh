#!/usr/bin/env bash
# Installs a pre-commit hook that lints and formats the staged files.
set -euo pipefail
cd "$(dirname "$0")/.."

hook="$(git rev-parse --git-path hooks)/pre-commit"
marker='# Installed by util/setup.sh'

if [ -e "$hook" ] && ! grep -qF "$marker" "$hook"; then
  echo "$hook already exists. Add 'npx lint-staged' to it, or remove it and run this again." >&2
  exit 1
fi

[ -d node_modules/lint-staged ] || npm ci --include=dev --ignore-scripts --no-audit --no-fund

mkdir -p "$(dirname "$hook")"
cat > "$hook" <<HOOK
#!/bin/sh
$marker
exec npx --no -- lint-staged
HOOK
chmod +x "$hook"
echo "Installed $hook: each commit now lints and formats its staged files."
