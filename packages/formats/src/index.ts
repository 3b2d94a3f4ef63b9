export * from './game-file';
export * from './problem';
