import i18next from 'i18next';
import { Component, type ReactNode } from 'react';
import { StageNotice } from '../ui/stage/stage-notice';
import stage from '../ui/stage/stage.module.css';

/** Catches a screen that failed to download or to draw, which would otherwise leave a blank page. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <StageNotice title={i18next.t('crashed.title')}>
        <p>{i18next.t('crashed.body')}</p>
        <button type="button" className={stage.button} onClick={() => location.reload()}>
          {i18next.t('crashed.reload')}
        </button>
      </StageNotice>
    );
  }
}
