/** Adds up whole milliseconds while it runs. */
export class Stopwatch {
  private before = 0;
  private since: number | null = null;

  get isRunning(): boolean {
    return this.since !== null;
  }

  read(): number {
    const running = this.since === null ? 0 : performance.now() - this.since;
    return Math.max(0, Math.floor(this.before + running));
  }

  setRunning(isRunning: boolean): void {
    this.before = this.read();
    this.since = isRunning ? performance.now() : null;
  }

  deduct(milliseconds: number): void {
    this.before -= milliseconds;
  }
}
