import { lazy, Suspense, type ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { JoinPage } from '../features/play/join-page';
import { StageLoading } from '../ui/stage/stage-notice';
import { BackendProvider } from './backend-provider';
import { CrashBoundary } from './crash-boundary';

// The join screen is what a whole room loads at once, so everything else waits until it is needed.
const RoomRoutes = lazy(() => import('./room-routes'));
const HostRoutes = lazy(() => import('./host-routes'));

export function App(): ReactNode {
  return (
    <CrashBoundary>
      <BackendProvider>
        <BrowserRouter>
          <Suspense fallback={<StageLoading />}>
            <Routes>
              <Route path="/" element={<JoinPage />} />
              <Route path="/join/:sessionId?" element={<JoinPage />} />
              <Route path="/room/:sessionId/*" element={<RoomRoutes />} />
              <Route path="*" element={<HostRoutes />} />
            </Routes>
          </Suspense>
        </BrowserRouter>
      </BackendProvider>
    </CrashBoundary>
  );
}
