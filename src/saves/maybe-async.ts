/** Steps that each yield a store's answer, which may be a promise. */
export type Steps<Result> = Generator<unknown, Result, unknown>;

/** A store that has said nothing for this long has failed, so that no game waits on it for ever. */
const PATIENCE_MS = 5000;

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | null)?.then === 'function';

/** Like `await`, but at once where the answer is no promise: a page that is being left has no later. */
export function runSteps<Result>(steps: Steps<Result>, step = steps.next()): Result | Promise<Result> {
  while (!step.done) {
    if (isThenable(step.value)) {
      return inTime(step.value).then(
        (answer) => runSteps(steps, steps.next(answer)),
        (error: unknown) => runSteps(steps, steps.throw(error)),
      );
    }
    step = steps.next(step.value);
  }
  return step.value;
}

function inTime(answer: PromiseLike<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The store does not answer.')), PATIENCE_MS);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
}
