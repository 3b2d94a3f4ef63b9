import { closedQuestions, Refusal, type Attempt, type Attempts } from '@bigbrain/core';
import type { Store } from '../store/store';
import type { Player } from './players';
import type { Room } from './room/room';
import type { RoomState } from './room/room-state';

/** A session, with the attempts at its closed questions indexed by position. */
interface Answered<T> extends Pick<RoomState, 'session' | 'seats' | 'board'> {
  attempts: T[];
}

/** The stored answers of closed questions, from which each API derives its results. */
export class Results {
  constructor(private readonly store: Store) {}

  async ofRoom(room: Room): Promise<Answered<Attempts>> {
    const { session, seats, board } = await room.current();
    const attempts: Attempts[] = [];
    for (const position of closedQuestions(session).keys())
      attempts.push(await this.store.attempts.at(room.id, position));
    return { session, seats, board, attempts };
  }

  async ofPlayer({ room, seat }: Player): Promise<Answered<Attempt | undefined>> {
    const { session, seats, board } = (await room.currentFor(seat)).state;
    if (session.run.phase !== 'ended') throw new Refusal('session-live');
    const found = await this.store.attempts.find(room.id, [...session.questions.keys()], [seat.id]);
    const attempts: (Attempt | undefined)[] = session.questions.map(() => undefined);
    for (const { position, attempt } of found) attempts[position] = attempt;
    return { session, seats, board, attempts };
  }
}
