import {
  TargetError,
  chartOf,
  chooseTarget,
  fire,
  newBattle,
  parseTarget,
  squareName,
  tally,
  type Battle,
  type Level,
  type Rules,
  type Ship,
  type ShipName,
  type Shot,
  type Side,
} from '@bigbrain/arcade/battleships';
import { QUIT, meansQuit, type Next } from '../terminal/game';
import { line, type Line } from '../terminal/text';

type Random = () => number;

/** One battle, for the terminal and the pipe alike. It neither reads input nor prints. */
export interface Session {
  battle: Battle;
  level: Level;
  /** Why the last entry was not a shot. */
  refusal: string | null;
}

export const DEFAULT_LEVEL: Level = 'medium';

export function newSession(rules: Rules, fleet: Ship[], level: Level, random: Random): Session {
  return { battle: newBattle(rules, fleet, random), level, refusal: null };
}

/** Takes a target or `quit`. */
export function enter(session: Session, text: string): Next<Session> {
  if (text.trim() === '') return session;
  if (meansQuit(text)) return QUIT;
  try {
    return { ...session, battle: fire(session.battle, parseTarget(text, session.battle.rules.size)), refusal: null };
  } catch (error) {
    if (!(error instanceof TargetError)) throw error;
    return { ...session, refusal: error.message };
  }
}

export const computerIsDue = ({ battle }: Session): boolean => !battle.winner && battle.turn === 'computer';

export function moveComputer(session: Session, random: Random): Session {
  const { battle, level } = session;
  return { ...session, battle: fire(battle, chooseTarget(chartOf(battle, 'computer'), level, random)) };
}

export const shipLabel = (name: ShipName): string => name.charAt(0).toUpperCase() + name.slice(1);

function shotReport(side: Side, shot: Shot): Line {
  const mine = side === 'player';
  const fired = `${mine ? 'You fire' : 'The computer fires'} at ${squareName(shot)}:`;
  if (shot.result === 'miss') return line(`${fired} miss.`);
  const sinking = shot.ship ? ` ${mine ? 'You sank the enemy' : 'It sank your'} ${shipLabel(shot.ship)}!` : '';
  return line(`${fired} hit!${sinking}`, mine ? 'good' : 'bad');
}

/** The player's last shot, then the computer's reply if it has come. */
export function roundReport({ shots }: Battle): Line[] {
  return (['player', 'computer'] as const).flatMap((side) => {
    const shot = shots[side][shots.player.length - 1];
    return shot ? [shotReport(side, shot)] : [];
  });
}

export const verdict = ({ winner }: Battle): string =>
  winner === 'player' ? 'Victory! You sank the whole enemy fleet.' : 'Defeat. The computer sank your whole fleet.';

export function scoreTable(battle: Battle): Line[] {
  const tallies = [tally(battle, 'player'), tally(battle, 'computer')];
  const row = (label: string, cells: (string | number)[]): Line =>
    line(label.padEnd(10) + cells.map((cell) => String(cell).padStart(9)).join(''));
  const figure = (label: string, of: (side: ReturnType<typeof tally>) => string | number): Line =>
    row(label, tallies.map(of));
  return [
    row('', ['You', 'Computer']),
    figure('Shots', ({ shots }) => shots),
    figure('Hits', ({ hits }) => hits),
    figure('Accuracy', ({ accuracy }) => `${Math.round(accuracy * 100)}%`),
    figure('Ships sunk', ({ sunk }) => `${sunk} of ${battle.rules.fleet.length}`),
  ];
}
