interface ImportMetaEnv {
  /** This machine's address on its network, known only under the development server. */
  readonly LAN_ADDRESS: string | null;
}
