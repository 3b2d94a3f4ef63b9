import type { HostView } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { LobbyScene } from './lobby-scene';
import { QuestionScene, RevealScene } from './question-scenes';
import { StandingsScene } from './standings-scene';

export function LiveScene({ view }: { view: HostView }): ReactNode {
  const { stage, pin, playerCount, questionCount } = view;
  switch (stage.phase) {
    case 'lobby':
      return <LobbyScene pin={pin} playerCount={playerCount} newest={stage.newest} locked={view.locked} />;
    case 'question':
      return (
        <QuestionScene key={stage.position} stage={stage} playerCount={playerCount} questionCount={questionCount} />
      );
    case 'reveal':
      return <RevealScene stage={stage} questionCount={questionCount} />;
    case 'standings':
      return <StandingsScene leaders={stage.leaders} />;
    case 'ended':
      return null;
  }
}
