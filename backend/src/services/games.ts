import { asOurGame, Refusal, type Game, type GameSummary, type StoredGame } from '@bigbrain/core';
import type { GameRecord } from '../store/games';
import type { Host } from '../store/hosts';
import type { Store } from '../store/store';
import { ownGame, putGame, requireOwnGame, unusedGameId } from './game-records';
import type { MediaLibrary } from './media';
import type { Sessions } from './sessions';

/** A host's games, one at a time, as our own editor sees them. */
export class Games {
  constructor(
    private readonly store: Store,
    private readonly media: MediaLibrary,
    private readonly sessions: Sessions,
  ) {}

  list(host: Host): Promise<GameSummary[]> {
    return this.store.games.summaries(host.id);
  }

  async read(host: Host, id: number): Promise<StoredGame> {
    const record = await ownGame(this.store, host, id);
    return { id, revision: record.revision, game: ours(record) };
  }

  async create(host: Host, draft: Game): Promise<StoredGame> {
    const game = await this.media.extractFrom(draft);
    return this.store.transaction(async (tx) => {
      await tx.hosts.lock(host.id);
      const [id, place] = [await unusedGameId(tx), await tx.games.nextPlace(host.id)];
      await putGame(tx, { id, hostId: host.id, revision: 1, place, owner: host.email, body: game });
      return { id, revision: 1, game };
    });
  }

  async save(host: Host, id: number, editedRevision: number, draft: Game): Promise<StoredGame> {
    await requireOwnGame(this.store, host, id);
    const game = await this.media.extractFrom(draft);
    return this.store.transaction(async (tx) => {
      await tx.hosts.lock(host.id);
      const record = await ownGame(tx, host, id);
      ours(record);
      if (record.revision !== editedRevision) throw new Refusal('game-conflict');
      const revision = editedRevision + 1;
      await putGame(tx, { ...record, revision, body: game });
      return { id, revision, game };
    });
  }

  async trash(host: Host, id: number): Promise<void> {
    await this.store.transaction(async (tx) => {
      await tx.hosts.lock(host.id);
      await requireOwnGame(tx, host, id);
      await tx.games.trash(id, await tx.now());
    });
    await this.sessions.endThoseOfTrashedGames();
  }
}

/** Refuses a game that our editor would damage. */
function ours({ body }: GameRecord): Game {
  const game = asOurGame(body);
  if (!game) throw new Refusal('foreign-game');
  return game;
}
