import { Refusal, type Attempt, type Attempts } from '@bigbrain/core';
import type { Store } from '../store/store';
import type { Player } from './players';
import type { Room } from './room/room';
import type { RoomState } from './room/room-state';

/** An ended session, with attempts indexed by position. */
interface Ending<T> extends Pick<RoomState, 'session' | 'seats' | 'board'> {
  attempts: T[];
}

/** The stored answers of ended sessions, from which each API derives its results. */
export class Results {
  constructor(private readonly store: Store) {}

  async ofRoom(room: Room): Promise<Ending<Attempts>> {
    const { session, seats, board } = await ended(room);
    const attempts: Attempts[] = [];
    for (const position of session.questions.keys()) attempts.push(await this.store.attempts.at(room.id, position));
    return { session, seats, board, attempts };
  }

  async ofPlayer({ room, seat }: Player): Promise<Ending<Attempt | undefined>> {
    const { session, seats, board } = await ended(room);
    const found = await this.store.attempts.find(room.id, [...session.questions.keys()], [seat.id]);
    const attempts: (Attempt | undefined)[] = session.questions.map(() => undefined);
    for (const { position, attempt } of found) attempts[position] = attempt;
    return { session, seats, board, attempts };
  }
}

async function ended(room: Room): Promise<RoomState> {
  const state = await room.current();
  if (state.session.run.phase !== 'ended') throw new Refusal('session-live');
  return state;
}
