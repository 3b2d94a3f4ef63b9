import { Refusal } from '@bigbrain/core';

const MAX_KEYS = 50_000;

/** Counts events by key, each key within a window that opens at its first event. */
export class Tally {
  /** In order of expiry, since all windows are equally long. */
  private readonly windows = new Map<string, { count: number; endsAt: number }>();

  constructor(private readonly windowMs: number) {}

  count(key: string): number {
    const window = this.windows.get(key);
    return window && window.endsAt > Date.now() ? window.count : 0;
  }

  add(key: string): void {
    const now = Date.now();
    for (const [oldest, { endsAt }] of this.windows) {
      if (endsAt > now && this.windows.size < MAX_KEYS) break;
      this.windows.delete(oldest);
    }
    const window = this.windows.get(key) ?? { count: 0, endsAt: now + this.windowMs };
    window.count++;
    this.windows.set(key, window);
  }

  /** Refuses, with the time left to wait, once the key has had `limit` events. */
  requireUnder(key: string, limit: number): void {
    const window = this.windows.get(key);
    if (!window || this.count(key) < limit) return;
    throw new Refusal('too-many-tries', { seconds: Math.ceil((window.endsAt - Date.now()) / 1000) });
  }
}
