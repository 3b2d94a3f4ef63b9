import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  assembleReport,
  closedQuestions,
  Refusal,
  reportColumn,
  type Attempt,
  type Attempts,
  type Report,
} from '@bigbrain/core';
import type { Store } from '../store/store';
import type { Player } from './players';
import type { Room } from './room/room';
import type { RoomState } from './room/room-state';

const MOST_READINGS = 5;

/** A session, with the attempts at its closed questions indexed by position. */
interface Answered<T> extends Pick<RoomState, 'session' | 'seats' | 'board'> {
  attempts: T[];
}

/** The stored answers of closed questions, from which each API derives its results. */
export class Results {
  constructor(private readonly store: Store) {}

  async ofRoom(room: Room): Promise<Answered<Attempts>> {
    const { state, digests } = await this.readClosed(room, (attempts) => attempts);
    return { session: state.session, seats: state.seats, board: state.board, attempts: digests };
  }

  /** With the version of the session that it tells of. */
  async report(room: Room): Promise<{ report: Report; version: number }> {
    const { state, digests } = await this.readClosed(room, (attempts, position, { session, seats }) =>
      reportColumn(session, position, seats, attempts),
    );
    const { session, seats, board } = state;
    return { report: assembleReport(session, seats, board, digests), version: session.run.version };
  }

  async ofPlayer({ room, seat }: Player): Promise<Answered<Attempt | undefined>> {
    const { session, seats, board } = (await room.currentFor(seat)).state;
    if (session.run.phase !== 'ended') throw new Refusal('session-live');
    const found = await this.store.attempts.find(room.id, [...session.questions.keys()], [seat.id]);
    const attempts: (Attempt | undefined)[] = session.questions.map(() => undefined);
    for (const { position, attempt } of found) attempts[position] = attempt;
    return { session, seats, board, attempts };
  }

  /**
   * Reads one question a turn of the event loop, without the session's lock. That is consistent because a closed
   * question's answers never change, except to go with a removed seat; if one goes meanwhile, the reading starts again.
   */
  private async readClosed<Digest>(
    room: Room,
    digest: (attempts: Attempts, position: number, state: RoomState) => Digest,
  ): Promise<{ state: RoomState; digests: Digest[] }> {
    for (let reading = 0; reading < MOST_READINGS; reading++) {
      const state = await (reading === 0 ? room.current() : room.refresh());
      const digests: Digest[] = [];
      for (const position of closedQuestions(state.session).keys()) {
        digests.push(digest(await this.store.attempts.at(room.id, position), position, state));
        await nextTurn();
      }
      const record = await this.store.sessions.peek(room.id);
      if (!record) throw new Refusal('unknown-session');
      const removed = record.lastSeatId - record.playerCount;
      if (removed === state.lastSeatId - state.seats.length) return { state, digests };
    }
    throw new Refusal('unavailable');
  }
}
