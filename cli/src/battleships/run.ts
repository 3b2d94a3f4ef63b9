import { inTerminal, playOnScreen } from '../terminal/face';
import { playPlain } from '../terminal/pipe';
import { plainGame } from './plain-game';

export async function runBattleships(): Promise<void> {
  if (inTerminal()) return playOnScreen(async () => (await import('./screen-game')).screenGame(Math.random));
  return playPlain(plainGame(Math.random));
}
