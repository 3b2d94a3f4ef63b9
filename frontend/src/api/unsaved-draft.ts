import type { Game } from '@bigbrain/core';
import { browserSlot, type Slot } from './browser-storage';

/** Written to the browser on every keystroke, so that a reload finds what the server has not got yet. */
interface UnsavedDraft {
  revision: number;
  game: Game;
  /** A save whose outcome is unknown. It is repeated before any newer one, to learn whether it landed. */
  sent: Game | null;
}

export const unsavedDraftOf = (gameId: number): Slot<UnsavedDraft> => browserSlot(`draft.${gameId}`);

const [LOOKS, PAUSE_MS] = [20, 100];

/** Whether the server has all of this browser's work on a game. The editor saves as it closes, so that gets a moment. */
export async function isSaved(gameId: number): Promise<boolean> {
  for (let look = 0; look < LOOKS; look++) {
    if (unsavedDraftOf(gameId).read() === null) return true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return false;
}
