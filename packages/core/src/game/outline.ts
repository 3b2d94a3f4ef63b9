import type { GameOutline } from '../protocol/games';
import { foreignStandIn, outlineForeignGame } from './foreign';
import { hasOurMarker } from './game-format';
import { gameSchema, type Game } from './game-schema';

/** Stored JSON as one of our games, or null if it is another frontend's or does not keep to our format. */
export function asOurGame(stored: unknown): Game | null {
  return hasOurMarker(stored) ? (gameSchema.safeParse(stored).data ?? null) : null;
}

/** What the dashboard shows of any stored game, ours or not. */
export function outlineGame(stored: unknown): GameOutline {
  const { name, thumbnail, questions } = outlineForeignGame(stored);
  const ours = asOurGame(stored);
  const timed = ours?.questions.filter(({ untimed }) => !untimed) ?? questions.map(foreignStandIn);
  return {
    name,
    thumbnail,
    questionCount: questions.length,
    totalSeconds: timed.reduce((total, { duration }) => total + duration, 0),
    foreign: ours === null,
  };
}
