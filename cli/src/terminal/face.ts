import type { ScreenGame } from './game';

export const inTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

/** Ink reads the environment once, as it loads, so the game's screens must be imported only through `load`. */
export async function playOnScreen<State>(load: () => Promise<ScreenGame<State>>): Promise<void> {
  // Ink's colours do not know NO_COLOR.
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';
  // With either of these set, Ink draws nothing until it exits, even in a terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  // With this one, it looks for React's developer tools.
  delete process.env.DEV;
  const [{ playFullScreen }, game] = await Promise.all([import('./full-screen'), load()]);
  await playFullScreen(game);
}
