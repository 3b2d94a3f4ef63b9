import { Refusal } from '@bigbrain/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { Unreachable } from '../../api/http';
import { game } from '../../testing/render';
import { createDraft } from './draft';

beforeEach(() => void vi.useFakeTimers());

/** A server that keeps one game under its revision, behind a network that can drop requests or replies. */
function server() {
  const state = { stored: { id: 7, revision: 1, game: game() }, drops: null, saves: 0 };
  const games = {
    load: async () => state.stored,
    async save(id, revision, saved) {
      if (state.drops === 'requests') throw new Unreachable();
      if (revision !== state.stored.revision) throw new Refusal('game-conflict');
      state.stored = { id, revision: revision + 1, game: saved };
      state.saves++;
      if (state.drops === 'replies') throw new Unreachable();
      return revision + 1;
    },
  };
  function open() {
    const draft = createDraft(state.stored, games, () => {});
    return { ...draft, leave: draft.subscribe(() => {}), rename: (name) => draft.edit((last) => ({ ...last, name })) };
  }
  return { state, open };
}

const settle = () => vi.advanceTimersByTimeAsync(10_000);

test('a burst of typing is one save', async () => {
  const { state, open } = server();
  const draft = open();
  for (const name of ['L', 'La', 'Lakes']) draft.rename(name);
  await settle();
  expect([state.stored.game.name, state.saves, draft.get().status.kind]).toEqual(['Lakes', 1, 'saved']);
});

test('leaving the editor saves without waiting for a pause', async () => {
  const { state, open } = server();
  const draft = open();
  draft.rename('Lakes');
  draft.leave();
  await vi.advanceTimersByTimeAsync(0);
  expect(state.stored.game.name).toBe('Lakes');
});

test.each(['requests', 'replies'])('work typed while the network drops %s is saved after a reload', async (drops) => {
  const { state, open } = server();
  const before = open();
  state.drops = drops;
  before.rename('Lakes');
  await vi.advanceTimersByTimeAsync(500);
  expect(before.get().status.kind).toBe('offline');
  before.rename('Lakes and seas');
  vi.clearAllTimers();

  state.drops = null;
  const after = open();
  await settle();
  expect([state.stored.game.name, after.get().status.kind]).toEqual(['Lakes and seas', 'saved']);
});

test.each([
  ['mine', 'Second'],
  ['theirs', 'First'],
])('a conflict overwrites nothing until the host keeps %s', async (keep, name) => {
  const { state, open } = server();
  const [first, second] = [open(), open()];
  first.rename('First');
  await settle();
  second.rename('Second');
  await settle();
  expect([state.stored.game.name, second.get().status.kind]).toEqual(['First', 'conflict']);

  second.settleConflict(keep);
  await settle();
  expect([state.stored.game.name, second.get().game.name, second.get().status.kind]).toEqual([name, name, 'saved']);
});
