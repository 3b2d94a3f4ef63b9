type MoveErrorCode = 'column-full' | 'no-such-column' | 'game-over';

/** A move that the rules refuse. Its message counts columns from 1, as players do. */
export class MoveError extends Error {
  override readonly name = 'MoveError';
  readonly code: MoveErrorCode;

  constructor(code: MoveErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
