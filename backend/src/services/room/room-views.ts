import { hostView, LOBBY_NAMES, seatView, type HostView, type Seat, type SeatView } from '@bigbrain/core';
import { serverNow } from '../clock';
import type { RoomState } from './room-state';

export function viewForHost({
  session,
  seats,
  answered,
  stats,
  board,
  claims,
  teamSizes,
  counts,
}: RoomState): HostView {
  const newest = seats.slice(-LOBBY_NAMES).reverse();
  return hostView(
    session,
    { playerCount: seats.length, newest, answered, stats, board, claims, teamSizes, counts },
    serverNow(),
  );
}

export function viewForSeat({ session, board, attempts }: RoomState, seat: Seat): SeatView {
  return seatView(session, seat, board, attempts.get(seat.id));
}
