import { constants } from 'node:os';
import { render } from 'ink';
import type { ScreenGame } from './game';
import { Screen } from './screen';

const ENTER = '\x1b[?1049h\x1b[H\x1b[?25l';
const LEAVE = '\x1b[?1049l\x1b[?25h';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays on the alternate screen with the cursor hidden, and gives the terminal back however the game ends. */
export async function playFullScreen<State>(game: ScreenGame<State>): Promise<void> {
  let unmount = (): void => {};
  const leave = (): void => {
    // Ink draws once more as it unmounts, which must not land among the user's own lines.
    unmount();
    process.stdout.write(LEAVE);
  };
  for (const signal of SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.once('exit', leave);
  process.stdout.write(ENTER);
  try {
    const app = render(<Screen game={game} />, { exitOnCtrlC: false });
    unmount = app.unmount;
    await app.waitUntilExit();
  } finally {
    process.off('exit', leave);
    leave();
  }
}
