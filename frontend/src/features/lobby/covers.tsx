import type { ReactNode } from 'react';

const DISCS = '..1.' + '.12.' + '1221';
const DISC_COLOURS: Record<string, string> = { '.': 'var(--ink)', 1: 'var(--gold)', 2: 'var(--bad)' };

export function ConnectFourCover(): ReactNode {
  return (
    <svg viewBox="0 0 100 76" aria-hidden>
      <rect width="100" height="76" rx="12" fill="var(--accent)" />
      {[...DISCS].map((disc, index) => (
        <circle
          key={index}
          cx={17 + (index % 4) * 22}
          cy={16 + Math.floor(index / 4) * 22}
          r="9"
          fill={DISC_COLOURS[disc]}
        />
      ))}
    </svg>
  );
}

export function BattleshipsCover(): ReactNode {
  return (
    <svg viewBox="0 0 100 76" aria-hidden>
      <rect width="100" height="76" rx="12" fill="#6EC6FF" />
      <circle cx="80" cy="18" r="8" fill="var(--gold)" />
      <path d="M14 42h72L76 58H22zM32 32h32v11H32zM43 20h9v13h-9zM63 35l14-6 1 3-14 7z" fill="var(--ink)" />
      <path d="M0 54q12-7 25 0t25 0 25 0 25 0v10a12 12 0 0 1-12 12H12A12 12 0 0 1 0 64z" fill="var(--accent)" />
    </svg>
  );
}
