// Loaded before the command, to pass its pipes off as a terminal. Changes of mode are noted on standard error.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(process.stdin, { isTTY: true, setRawMode: (raw) => process.stderr.write(raw ? 'raw\n' : 'cooked\n') });

process.on('SIGUSR2', () => {
  throw new Error('A crash that the test asked for');
});
