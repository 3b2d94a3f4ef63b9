import type { MouseEvent } from 'react';

/** Ignores the second half of a double click, by when something else can have moved under the pointer. */
export const singleClick =
  (act: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail < 2) act();
  };
