/**
 * Runs in a page. `makeStore(entries, delayMs)` gives a three-method store over the Map `kept`, which answers with
 * promises if it has a delay. Its calls fail while `failing` is true.
 */
export function storeMaker() {
  /** @type {(entries?: Record<string, string>, delayMs?: () => number) => object} */
  const makeStore = (entries = {}, delayMs) => {
    const kept = new Map(Object.entries(entries));
    const page = Object.assign(window, { kept, failing: false });
    /** @param {() => unknown} task */
    const run = (task) => {
      const attempt = () => {
        if (page.failing) throw new Error('The server is down.');
        return task();
      };
      return delayMs ? new Promise((resolve) => setTimeout(resolve, delayMs())).then(attempt) : attempt();
    };
    return {
      getItem: (/** @type {string} */ key) => run(() => kept.get(key) ?? null),
      setItem: (/** @type {string} */ key, /** @type {string} */ value) => run(() => kept.set(key, value)),
      removeItem: (/** @type {string} */ key) => run(() => kept.delete(key)),
    };
  };
  Object.assign(window, { makeStore });
}
