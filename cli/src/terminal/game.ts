import type { ReactElement } from 'react';
import type { Key } from './keys';

export const QUIT = Symbol('quit');
export type Next<State> = State | typeof QUIT;

export const meansQuit = (text: string): boolean => /^(q|quit|exit)$/i.test(text.trim());

/** A game as a terminal shows it, key by key. */
export interface ScreenGame<State> {
  start: State;
  press: (state: State, key: Key) => Next<State>;
  computerIsDue: (state: State) => boolean;
  moveComputer: (state: State) => State;
  View: (props: { state: State }) => ReactElement;
}

/** A game as a pipe plays it, line by line. */
export interface PlainGame<State> {
  start: State;
  enter: (state: State, text: string) => Next<State>;
  isOver: (state: State) => boolean;
  /** `before` is null at the start. */
  describe: (state: State, before: State | null) => string[];
}
