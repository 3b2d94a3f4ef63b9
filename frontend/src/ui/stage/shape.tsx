import type { ReactNode } from 'react';
import styles from './shape.module.css';

/** Hexagon, disc, shield, burst, pentagon and leaf, in a 40 by 40 box. */
const OUTLINES = [
  'M11 4h18l9 16-9 16H11L2 20z',
  'M20 3a17 17 0 1 0 0 34 17 17 0 0 0 0-34z',
  'M5 4h30v16c0 9-7 14-15 18C12 34 5 29 5 20z',
  'M20 1l5.4 6 8-.4-.4 8 6 5.4-6 5.4.4 8-8-.4-5.4 6-5.4-6-8 .4.4-8-6-5.4 6-5.4-.4-8 8 .4z',
  'M20 2l18 13-7 21H9L2 15z',
  'M4 4h17c9 0 15 6 15 15v17H19C10 36 4 30 4 21z',
];

export const shapeOutline = (index: number): string | undefined => OUTLINES[index % OUTLINES.length];

export const answerLetter = (index: number): string => String.fromCharCode(65 + index);

/** An answer's own shape, so that it is never told apart by colour alone. It is filled with the text colour. */
export function Shape({ index, children }: { index: number; children?: ReactNode }): ReactNode {
  return (
    <span className={styles.shape} aria-hidden>
      <svg viewBox="0 0 40 40">
        <path d={shapeOutline(index)} />
      </svg>
      <span>{children}</span>
    </span>
  );
}
