/** The system's refusal to listen, in words that say what to do. Any other error is returned as it is. */
export function explainListenFailure(error: unknown, host: string, port: number): unknown {
  if (!(error instanceof Error)) return error;
  const { code, syscall, hostname = host } = error as NodeJS.ErrnoException & { hostname?: string };
  const explained = (message: string): Error => new Error(message, { cause: error });

  if (code === 'EADDRINUSE')
    return explained(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
  if (code === 'EACCES' && syscall === 'listen')
    return explained(`You may not listen on port ${port}. Choose another, above 1023, with --port.`);
  if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT' || (syscall === 'getaddrinfo' && hostname === host))
    return explained(`${host} is not an address of this computer. Choose another with --host, or leave it out.`);
  return error;
}
