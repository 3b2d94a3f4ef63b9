import type { CSSProperties, ReactNode } from 'react';
import { answerLetter, Shape } from '../../ui/stage/shape';
import { tileColour } from '../../ui/tokens';
import styles from './tile.module.css';

/** The index whose colour says "right" where there are no lettered answers. */
export const GREEN_TILE = 3;

/** The class and colour that make any element the tile of the answer at `index`. */
export function tileProps(index: number, className = '', dimmed = false): { className: string; style: CSSProperties } {
  return {
    className: `${styles.tile} ${dimmed ? styles.dimmed : ''} ${className}`,
    style: { '--tile': tileColour(index) } as CSSProperties,
  };
}

export function TileBadge({ index }: { index: number }): ReactNode {
  return (
    <span className={styles.badge}>
      <Shape index={index}>{answerLetter(index)}</Shape>
    </span>
  );
}
