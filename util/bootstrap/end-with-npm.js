const CHECK_MS = 250;

/**
 * npm runs a script through `sh`, and passes SIGTERM only that far. Debian's `sh` then dies alone, which would leave
 * the server holding its port; so the loss of the parent is taken for the signal.
 */
export function endWithNpm() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
