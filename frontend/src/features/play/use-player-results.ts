import type { PlayerResults, Ticket } from '@bigbrain/core';
import { useMemo } from 'react';
import { useBackend } from '../../api/backend-context';
import { createFeed, type FeedState } from '../../api/feed';
import { useStore } from '../../api/store';

/** Keeps asking until the results have come, however bad the connection. */
export function usePlayerResults(ticket: Ticket): FeedState<PlayerResults> {
  const { play } = useBackend();
  return useStore(
    useMemo(
      () => createFeed({ fetchView: () => play.results(ticket), versionOf: () => 0, isFinal: () => true }),
      [play, ticket],
    ),
  );
}
