import { useMemo, type ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { Lobby } from '../features/lobby/lobby';
import { PlayerResultsPage } from '../features/play/player-results-page';
import { RoomPage } from '../features/play/room-page';
import { tabTicket } from '../features/play/tickets';

export default function RoomRoutes(): ReactNode {
  const { sessionId = '' } = useParams();
  const ticket = useMemo(() => tabTicket(sessionId), [sessionId]);
  if (!ticket) return <Navigate to={`/join/${encodeURIComponent(sessionId)}`} replace />;
  return (
    <Routes>
      <Route path="results" element={<PlayerResultsPage ticket={ticket} />} />
      <Route path="*" element={<RoomPage ticket={ticket} Lobby={Lobby} />} />
    </Routes>
  );
}
