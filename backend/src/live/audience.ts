import { roomView, type Run, type Seat, type ServerMessage } from '@bigbrain/core';
import type { RoomState } from '../services/room/room-state';
import { viewForHost, viewForSeat } from '../services/room/room-views';

export interface Outlet {
  send(text: string): void;
}

interface Phone {
  seat: Seat;
  scene: string;
}

/** What a phone shows. It stays on the reveal while the projector shows the standings. */
const sceneOf = ({ phase, position }: Run): string => `${phase === 'standings' ? 'reveal' : phase} ${position}`;

const sharedPart = ({ session }: RoomState): string => JSON.stringify(roomView(session, Date.now()));

const playerMessage = (shared: string, state: RoomState, seat: Seat): string =>
  `{"type":"player","room":${shared},"seat":${JSON.stringify(viewForSeat(state, seat))}}`;

const hostMessage = (state: RoomState): string =>
  JSON.stringify({ type: 'host', view: viewForHost(state) } satisfies ServerMessage);

/** The sockets that watch one session. */
export class Audience {
  private readonly phones = new Map<Outlet, Phone>();
  private readonly hosts = new Set<Outlet>();
  private version: number | undefined;
  private hostPause: NodeJS.Timeout | undefined;
  private heldBack: RoomState | undefined;

  constructor(private readonly hostUpdateMs: number) {}

  get empty(): boolean {
    return this.phones.size === 0 && this.hosts.size === 0;
  }

  addPlayer(outlet: Outlet, seat: Seat, state: RoomState): void {
    this.phones.set(outlet, { seat, scene: sceneOf(state.session.run) });
    outlet.send(playerMessage(sharedPart(state), state, seat));
  }

  addHost(outlet: Outlet, state: RoomState): void {
    this.hosts.add(outlet);
    outlet.send(hostMessage(state));
  }

  remove(outlet: Outlet): void {
    this.phones.delete(outlet);
    this.hosts.delete(outlet);
  }

  /** A join or an answer leaves the version as it is, and so costs nothing for each player. */
  show(state: RoomState): void {
    const moved = state.session.run.version !== this.version;
    this.version = state.session.run.version;
    if (moved || !this.hostPause) this.showHosts(state);
    else this.heldBack = state;
    if (moved) this.showPlayers(state);
  }

  private showPlayers(state: RoomState): void {
    const scene = sceneOf(state.session.run);
    const shared = sharedPart(state);
    for (const [outlet, phone] of this.phones) {
      if (phone.scene === scene) continue;
      phone.scene = scene;
      outlet.send(playerMessage(shared, state, phone.seat));
    }
  }

  private showHosts(state: RoomState): void {
    clearTimeout(this.hostPause);
    this.hostPause = this.heldBack = undefined;
    if (this.hosts.size === 0) return;
    const message = hostMessage(state);
    for (const outlet of this.hosts) outlet.send(message);
    this.hostPause = setTimeout(() => {
      this.hostPause = undefined;
      if (this.heldBack) this.showHosts(this.heldBack);
    }, this.hostUpdateMs).unref();
  }
}
