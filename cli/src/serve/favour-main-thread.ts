import { readdirSync } from 'node:fs';
import { availableParallelism, constants, setPriority } from 'node:os';

/**
 * On one core, the garbage collector's threads and password hashing would each take as large a share as the thread that
 * serves the rooms, and answers would wait. Only Linux gives each thread a priority of its own.
 */
export function favourMainThread(): void {
  if (process.platform !== 'linux' || availableParallelism() > 1) return;
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number)) {
      if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_LOW);
    }
  } catch {
    // A sandbox may hide the threads or forbid the change, which costs only speed.
  }
}
