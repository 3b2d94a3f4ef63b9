import type { Command } from 'commander';

export function addBattleships(program: Command): void {
  program
    .command('battleships')
    .description('play Battleships against the computer')
    .action(async () => {
      const { runBattleships } = await import('../battleships/run');
      await runBattleships();
    });
}
