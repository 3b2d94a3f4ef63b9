import { Text, useApp, useInput, useStdout } from 'ink';
import { useCallback, useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { QUIT, meansQuit, type Next, type ScreenGame } from './game';
import { keysOf } from './keys';
import { WINDOW } from './page';

/** Long enough to see one's own move land before the reply. */
const COMPUTER_PAUSE_MS = 350;

function useWindowFits(): boolean {
  const { stdout } = useStdout();
  const subscribe = useCallback(
    (changed: () => void) => {
      stdout.on('resize', changed);
      return () => stdout.off('resize', changed);
    },
    [stdout],
  );
  // A terminal that does not know its size reports 0, and is given the benefit of the doubt.
  const fits = (side: 'columns' | 'rows'): boolean => !stdout[side] || stdout[side] >= WINDOW[side];
  return useSyncExternalStore(subscribe, () => fits('columns') && fits('rows'));
}

export function Screen<State>({ game }: { game: ScreenGame<State> }): ReactElement {
  const { exit } = useApp();
  const fits = useWindowFits();
  const [state, setState] = useState(game.start);
  // Several keys can arrive between two renders, and each must see what the one before did.
  const latest = useRef<Next<State>>(state);

  const advance = useCallback(
    (step: (state: State) => Next<State>) => {
      if (latest.current === QUIT) return;
      try {
        const next = step(latest.current);
        latest.current = next;
        if (next === QUIT) exit();
        else setState(next);
      } catch (error) {
        latest.current = QUIT;
        exit(error);
      }
    },
    [exit],
  );
  const reply = useCallback((now: State) => (game.computerIsDue(now) ? game.moveComputer(now) : now), [game]);

  useEffect(() => {
    const timer = game.computerIsDue(state) ? setTimeout(() => advance(reply), COMPUTER_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [game, state, advance, reply]);

  useInput((input, inkKey) => {
    for (const key of keysOf(input, inkKey)) {
      if (key === 'interrupt' || (!fits && meansQuit(key))) advance(() => QUIT);
      // A key pressed during the pause ends it, so that typing ahead loses nothing.
      else if (fits) advance((now) => game.press(reply(now), key));
    }
  });

  if (fits) return <game.View state={state} />;
  return (
    <Text>
      This window is too small. Make it at least {WINDOW.columns} columns by {WINDOW.rows} rows, or press Q to quit.
    </Text>
  );
}
