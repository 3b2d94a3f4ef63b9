import type { Store } from '../store/store';
import type { Tuning } from '../tuning';
import { Accounts } from './accounts';
import { followClockOf } from './clock';
import { GameCollection } from './game-collection';
import { Games } from './games';
import { MediaLibrary } from './media';
import { PastSessions } from './past-sessions';
import { Players } from './players';
import { Results } from './results';
import { Rooms } from './room/rooms';
import { Sessions } from './sessions';
import { Throttles } from './throttles';

export interface Services {
  accounts: Accounts;
  games: Games;
  collection: GameCollection;
  media: MediaLibrary;
  sessions: Sessions;
  players: Players;
  results: Results;
  pastSessions: PastSessions;
  rooms: Rooms;
}

/** `report` receives the errors that no request is waiting for. */
export function createServices(store: Store, tuning: Tuning, report: (error: unknown) => void): Services {
  followClockOf(store);
  const throttles = new Throttles();
  const media = new MediaLibrary(store);
  const rooms = new Rooms(store, tuning, report);
  const sessions = new Sessions(store, rooms, media, throttles);
  const results = new Results(store);
  return {
    accounts: new Accounts(store, throttles),
    games: new Games(store, media, sessions, rooms),
    collection: new GameCollection(store, sessions),
    media,
    sessions,
    players: new Players(store, rooms, throttles),
    results,
    pastSessions: new PastSessions(store, rooms, results),
    rooms,
  };
}
