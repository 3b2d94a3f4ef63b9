import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { GameEditor } from '../features/editor/game-editor';
import { GamePage } from '../features/editor/game-page';
import { QuestionPage } from '../features/editor/question-page';
import { PlayerPreview } from '../features/play/player-preview';
import { NotFoundPage } from './not-found-page';

export default function EditorRoutes(): ReactNode {
  return (
    <Routes>
      <Route element={<GameEditor Preview={PlayerPreview} />}>
        <Route index element={<GamePage />} />
        <Route path="question/:questionId" element={<QuestionPage />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
