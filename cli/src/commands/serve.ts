import type { Command } from 'commander';
import { dataFlag } from '../data-folder';
import { flag, parseHost, parseOrigin, parsePort } from '../flags';
import { DEFAULT_PORT } from '../installation';
import type { ServeFlags } from '../serve/run-server';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app and its APIs on one port')
    .addOption(flag('--port <number>', 'port to listen on; 0 picks a free one', parsePort).default(DEFAULT_PORT))
    .addOption(flag('--host <address>', 'listen on this address only, not on all', parseHost))
    .addOption(dataFlag())
    .addOption(flag('--public-url <url>', 'address for join links and QR codes, as behind a proxy', parseOrigin))
    .action(async (flags: ServeFlags) => {
      const { runServer } = await import('../serve/run-server');
      await runServer(flags);
    });
}
