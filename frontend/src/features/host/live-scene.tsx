import type { Command, HostView } from '@bigbrain/core';
import type { ReactNode } from 'react';
import { LobbyScene } from './lobby-scene';
import { moderationOf } from './moderation';
import { QuestionScene, RevealScene } from './question-scenes';
import { StandingsScene } from './standings-scene';

export function LiveScene({ view, onCommand }: { view: HostView; onCommand: (command: Command) => void }): ReactNode {
  const { stage, pin, playerCount, questionCount } = view;
  switch (stage.phase) {
    case 'lobby':
      return (
        <LobbyScene pin={pin} playerCount={playerCount} stage={stage} teams={view.options.teams} locked={view.locked} />
      );
    case 'question':
      return (
        <QuestionScene key={stage.position} stage={stage} playerCount={playerCount} questionCount={questionCount} />
      );
    case 'reveal':
      return (
        <RevealScene
          key={stage.position}
          stage={stage}
          questionCount={questionCount}
          moderation={moderationOf(stage.position, onCommand)}
        />
      );
    case 'standings':
      return <StandingsScene leaders={stage.leaders} teams={stage.teams} />;
    case 'homework':
    case 'ended':
      return null;
  }
}
