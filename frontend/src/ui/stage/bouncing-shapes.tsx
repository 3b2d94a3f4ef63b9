import type { ReactNode } from 'react';
import { tileColour } from '../tokens';
import { Shape } from './shape';
import styles from './shape.module.css';

export function BouncingShapes(): ReactNode {
  return (
    <div className={styles.bouncing}>
      {[0, 1, 2, 3].map((index) => (
        <span key={index} style={{ color: tileColour(index), animationDelay: `${index * 0.14}s` }}>
          <Shape index={index} />
        </span>
      ))}
    </div>
  );
}
