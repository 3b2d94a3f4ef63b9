/** Under `npm start` one Ctrl-C arrives several times: from the terminal, and from each parent that passes it on. */
const ECHO_MS = 1000;

/** Resolves at SIGINT or SIGTERM. A later one ends the process at once, for when closing hangs. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const onSignal = (signal: NodeJS.Signals): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) process.exit(1);
      resolve(signal);
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  });
}
