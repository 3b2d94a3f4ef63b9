import type { GameSummary, Report } from '@bigbrain/core';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useBackend } from './backend-context';
import { isTemporary } from './http';

export const GAMES_KEY = ['games'];

export function useGames(): UseQueryResult<GameSummary[]> {
  const { games } = useBackend();
  return useQuery({
    queryKey: GAMES_KEY,
    queryFn: () => games.list(),
    // A session can end from another tab, and its card must not stay live.
    refetchInterval: ({ state }) => (state.data?.some(({ livePin }) => livePin !== null) ? 5000 : false),
  });
}

/** Fetched again whenever the session's `version` moves, as it does when a question is fixed. */
export function useReport(pin: string, version: number): UseQueryResult<Report> {
  const { sessions } = useBackend();
  return useQuery({
    queryKey: ['report', pin, version],
    queryFn: () => sessions.report(pin),
    // The podium has no button to try again with.
    refetchInterval: ({ state }) => isTemporary(state.error) && 1000,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
