import { Refusal, type Seat } from '@bigbrain/core';
import type { Store } from '../store/store';
import type { Room } from './room/room';
import type { Rooms } from './room/rooms';
import { hashSecret } from './secrets';
import { isPin } from './sessions';
import type { Throttles } from './throttles';

export interface Player {
  room: Room;
  seat: Seat;
}

export interface Application {
  name: string;
  credential: string;
  address: string;
  allowForeign: boolean;
}

/** Seats players, and knows them again by their credential. */
export class Players {
  constructor(
    private readonly store: Store,
    private readonly rooms: Rooms,
    private readonly throttles: Throttles,
  ) {}

  async join(pin: string, { name, credential, address, allowForeign }: Application): Promise<Seat> {
    this.throttles.allowPin(address, pin);
    const session = isPin(pin) ? await this.store.sessions.byPin(pin) : undefined;
    if (!session) {
      this.throttles.noteUnknownPin(address);
      throw new Refusal('unknown-session');
    }
    this.throttles.noteKnownPin(address, pin);
    if (session.foreign && !allowForeign) throw new Refusal('foreign-session');
    return this.rooms.get(session.id).join({ name, credentialHash: hashSecret(credential) });
  }

  async identify(credential: string, address: string): Promise<Player> {
    const [found] = await this.store.seats.byCredentials([hashSecret(credential)]);
    if (found) return { room: this.rooms.get(found.sessionId), seat: { id: found.id, name: found.name } };
    this.throttles.chargeUnknownPlayer(address);
    throw new Refusal('unknown-player');
  }

  /** Like `identify`, for our own screens, which cannot show another frontend's questions. */
  async identifyOurs(credential: string, address: string): Promise<Player> {
    const player = await this.identify(credential, address);
    if ((await player.room.current()).session.foreign) throw new Refusal('foreign-session');
    return player;
  }
}
