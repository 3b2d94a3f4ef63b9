import type { Command } from 'commander';

export function addConnectFour(program: Command): void {
  program
    .command('connect-four')
    .description('play Connect Four, with a friend or against the computer')
    .option('--load <file>', 'resume a saved game')
    .action(async (flags: { load?: string }) => {
      const { runConnectFour } = await import('../connect-four/run');
      await runConnectFour(flags.load);
    })
    .command('solve')
    .description('score a position a line from standard input (columns 1 to 7, in the order played)')
    .action(async () => {
      const { solvePositions } = await import('../connect-four/solve');
      await solvePositions();
    });
}
