import { useEffect, useEffectEvent } from 'react';

/** Presenters' clickers send one of the last two. */
const KEYS = [' ', 'PageDown', 'ArrowRight'];

export function useClicker(goOn: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!KEYS.includes(event.key) || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector('[role=dialog]')) return;
    // Space belongs to a button that the keyboard has reached.
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    goOn();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
