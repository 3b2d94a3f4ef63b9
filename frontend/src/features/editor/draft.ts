import { gameSchema, isRefusal, type Game, type StoredGame } from '@bigbrain/core';
import type { Backend } from '../../api/backend';
import { isTemporary } from '../../api/http';
import { createStore, type Store } from '../../api/store';
import { unsavedDraftOf } from '../../api/unsaved-draft';

export type SaveStatus =
  | { kind: 'saved' | 'saving' | 'offline' }
  /** `number` is the question whose text is too long, or null if it is the game's name. */
  | { kind: 'invalid'; number: number | null }
  | { kind: 'conflict'; theirs: StoredGame }
  | { kind: 'failed'; error: unknown };

/** A game being edited, which saves itself. */
export interface Draft extends Store<{ game: Game; status: SaveStatus }> {
  gameId: number;
  edit(change: (game: Game) => Game): void;
  settleConflict(keep: 'mine' | 'theirs'): void;
}

const PAUSE_MS = 400;
const RETRY_MS = 2000;

/** Parsing puts the keys in one order. */
const isSameGame = (a: Game, b: Game): boolean =>
  JSON.stringify(gameSchema.safeParse(a).data) === JSON.stringify(gameSchema.safeParse(b).data);

export function createDraft(
  stored: StoredGame,
  games: Pick<Backend['games'], 'save' | 'load'>,
  onSaved: () => void,
): Draft {
  const slot = unsavedDraftOf(stored.id);
  const recovered = slot.read();
  let { revision, sent } = recovered ?? { revision: stored.revision, sent: null };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isSaving, isOpen, survivesReload] = [false, false, true];

  const store = createStore<{ game: Game; status: SaveStatus }>(
    { game: recovered?.game ?? stored.game, status: { kind: recovered ? 'saving' : 'saved' } },
    () => {
      isOpen = true;
      saveAfter(0);
      window.addEventListener('beforeunload', warnOfLoss);
      return () => {
        isOpen = false;
        window.removeEventListener('beforeunload', warnOfLoss);
        void save();
      };
    },
  );

  /** Pictures can outgrow the browser's storage, and then only the server can keep the work. */
  function warnOfLoss(event: BeforeUnloadEvent): void {
    if (!survivesReload && store.get().status.kind !== 'saved') event.preventDefault();
  }

  function remember(): void {
    const { game, status } = store.get();
    survivesReload = slot.write(status.kind === 'saved' ? null : { revision, game, sent });
  }

  function setStatus(status: SaveStatus): void {
    store.update({ status });
    remember();
  }

  function saveAfter(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void save(), delay);
  }

  async function send(game: Game): Promise<SaveStatus> {
    try {
      revision = await games.save(stored.id, revision, game);
    } catch (error) {
      if (!isRefusal(error, 'game-conflict')) throw error;
      const theirs = await games.load(stored.id);
      // A save whose reply was lost looks like a conflict with itself.
      if (!isSameGame(theirs.game, game)) return { kind: 'conflict', theirs };
      revision = theirs.revision;
    }
    onSaved();
    return { kind: store.get().game === game ? 'saved' : 'saving' };
  }

  async function save(): Promise<void> {
    const { game, status } = store.get();
    if (isSaving || status.kind === 'saved' || status.kind === 'conflict') return;
    const faultPath = sent ? undefined : gameSchema.safeParse(game).error?.issues[0]?.path;
    if (faultPath)
      return setStatus({ kind: 'invalid', number: typeof faultPath[1] === 'number' ? faultPath[1] + 1 : null });
    isSaving = true;
    sent ??= game;
    remember();
    const outcome = await send(sent).catch((error: unknown): SaveStatus =>
      isTemporary(error) ? { kind: 'offline' } : { kind: 'failed', error },
    );
    isSaving = false;
    if (outcome.kind !== 'offline') sent = null;
    setStatus(outcome);
    if (outcome.kind === 'saving') saveAfter(isOpen ? PAUSE_MS : 0);
    if (outcome.kind === 'offline' && isOpen) saveAfter(RETRY_MS);
  }

  return {
    gameId: stored.id,
    get: store.get,
    subscribe: store.subscribe,
    edit(change) {
      const { game, status } = store.get();
      const isStuck = status.kind === 'conflict' || status.kind === 'offline';
      store.update({ game: change(game), status: isStuck ? status : { kind: 'saving' } });
      remember();
      saveAfter(PAUSE_MS);
    },
    settleConflict(keep) {
      const { status } = store.get();
      if (status.kind !== 'conflict') return;
      revision = status.theirs.revision;
      if (keep === 'theirs') store.update({ game: status.theirs.game });
      setStatus({ kind: keep === 'mine' ? 'saving' : 'saved' });
      saveAfter(0);
    },
  };
}
