import { COLUMNS, LEVELS, type Level } from '@bigbrain/arcade/connect-four';
import { QUIT, type Next } from '../terminal/game';
import { cycle, edit, stepAcross, type Key } from '../terminal/keys';
import { pressMenu, setting, type MenuItem } from '../terminal/menu';
import { enter, newSession, type Session } from './session';

export interface State {
  page: 'menu' | 'board';
  selected: number;
  session: Session;
  /** Whether the menu has a game to go back to. */
  started: boolean;
  column: number;
  entry: string;
}

export function startState(session: Session | null): State {
  const page = session ? 'board' : 'menu';
  return { page, selected: 0, session: session ?? newSession(null), started: !!session, column: 3, entry: '' };
}

const opponentName = (level: Level | null): string => (level ? `Computer, ${level}` : 'Two players');

export function menuItems(state: State): MenuItem<State>[] {
  const { session } = state;
  const level = session.computer?.level ?? null;
  return [
    ...(state.started ? [{ label: 'Back to the game', choose: () => startState(session) }] : []),
    { label: 'New game', choose: () => startState(newSession(level)) },
    setting('Opponent', [null, ...LEVELS], level, opponentName, (next) => ({
      ...state,
      session: newSession(next, session.match),
    })),
    { label: 'Load a saved game', choose: () => startState({ ...session, notice: null, question: { kind: 'load' } }) },
    { label: 'Quit', choose: () => QUIT },
  ];
}

export const isChoosingColumn = ({ question, match }: Session): boolean => !question && !match.outcome;

function submit(state: State, text: string): Next<State> {
  const session = enter(state.session, text);
  return session === QUIT ? QUIT : { ...state, session, entry: '' };
}

export function press(state: State, key: Key): Next<State> {
  if (state.page === 'menu') return pressMenu(state, menuItems(state), key);
  if (key === 'escape') {
    if (state.session.question) return submit(state, '');
    return state.entry ? { ...state, entry: '' } : { ...state, page: 'menu', selected: 0 };
  }
  const choosing = isChoosingColumn(state.session);
  if (key === 'enter') return submit(state, state.entry.trim() || (choosing ? String(state.column + 1) : ''));
  if (choosing && stepAcross(key))
    return { ...state, entry: '', column: cycle(state.column, stepAcross(key), COLUMNS) };

  const entry = edit(state.entry, key);
  const typed = Number(entry) - 1;
  const isColumn = choosing && Number.isInteger(typed) && typed >= 0 && typed < COLUMNS;
  return { ...state, entry, column: isColumn ? typed : state.column };
}
