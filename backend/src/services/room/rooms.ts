import type { Store } from '../../store/store';
import type { Tuning } from '../../tuning';
import { Room, type RoomContext } from './room';
import type { RoomState } from './room-state';

export type RoomListener = (sessionId: number, state: RoomState) => void;

/** The sessions in use on this node. An idle room is dropped, so hold its id for long, not the room. */
export class Rooms {
  private readonly open = new Map<number, { room: Room; usedAt: number }>();
  private readonly listeners: RoomListener[] = [];
  private readonly discardListeners: ((sessionId: number) => void)[] = [];
  private readonly context: RoomContext;
  private readonly sweeper: NodeJS.Timeout;

  constructor(
    store: Store,
    private readonly tuning: Tuning,
    report: (error: unknown) => void,
  ) {
    const announce: RoomListener = (sessionId, state) => {
      try {
        for (const listener of this.listeners) listener(sessionId, state);
      } catch (error) {
        report(error);
      }
    };
    this.context = { store, capacity: tuning.playersPerSession, announce, report };
    this.sweeper = setInterval(() => this.sweep(), tuning.endedRoomMs / 2).unref();
  }

  get(sessionId: number): Room {
    const entry = this.open.get(sessionId) ?? { room: new Room(sessionId, this.context), usedAt: 0 };
    entry.usedAt = performance.now();
    this.open.set(sessionId, entry);
    return entry.room;
  }

  onChange(listener: RoomListener): void {
    this.listeners.push(listener);
  }

  /** Drops the cache of a session that has been erased, and tells whoever watches it. */
  discard(sessionId: number): void {
    this.open.get(sessionId)?.room.forget();
    this.open.delete(sessionId);
    for (const listener of this.discardListeners) listener(sessionId);
  }

  onDiscard(listener: (sessionId: number) => void): void {
    this.discardListeners.push(listener);
  }

  async stop(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.open.values()].map(({ room }) => room.stop()));
  }

  private sweep(): void {
    const { endedRoomMs, idleRoomMs } = this.tuning;
    for (const [id, { room, usedAt }] of this.open) {
      if (!room.busy && performance.now() - usedAt > (room.ended ? endedRoomMs : idleRoomMs)) this.open.delete(id);
    }
  }
}
