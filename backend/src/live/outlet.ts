import type { Refusal } from '@bigbrain/core';

export interface Outlet {
  send(text: string): void;
  /** Says why, and closes. */
  fail(refusal: Refusal): void;
}
