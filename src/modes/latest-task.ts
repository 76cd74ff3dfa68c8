/** Runs one task at a time. A new one aborts the one before, whose result is dropped. */
export class LatestTask {
  private current?: { readonly abort: AbortController; done: Promise<void> };

  get isBusy(): boolean {
    return this.current !== undefined;
  }

  /** Never rejects. */
  run<Result>(
    task: (signal: AbortSignal) => Promise<Result>,
    succeeded: (result: Result) => void,
    failed: (error: Error) => void,
  ): Promise<void> {
    this.current?.abort.abort();
    const mine = (this.current = { abort: new AbortController(), done: Promise.resolve() });
    const ifLatest =
      <Value>(then: (value: Value) => void) =>
      (value: Value) => {
        if (this.current !== mine) return;
        this.current = undefined;
        then(value);
      };
    return (mine.done = (async () => task(mine.abort.signal))().then(ifLatest(succeeded), ifLatest(failed)));
  }

  async idle(): Promise<void> {
    while (this.current) await this.current.done;
  }
}
