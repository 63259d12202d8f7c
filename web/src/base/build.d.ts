export {};

declare global {
  /** What `vite.config.ts` says of this build. They are constants, so unused code is left out. */
  interface ImportMetaEnv {
    /** Where the WebAssembly engine is, from the page. Empty unless this is the offline app. */
    readonly ENGINE_FILE: string;
    /** Where the WebAssembly for a party on one device is. Empty if the engine's is. */
    readonly PARTY_FILE: string;
    /** Whether the binary serves the page. If not, it is the static site. */
    readonly HAS_SERVER: boolean;
    /** The server that the static site links to for rooms. Empty if there is none. */
    readonly ROOMS_URL: string;
  }
}
