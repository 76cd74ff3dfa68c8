import { envelope, FrameError, isOurs, VERSION } from './protocol.js';
import type { FromFrame, Request, RequestId, Snapshot, ToFrame } from './protocol.js';

/** How long after the iframe's `load` a page may stay silent before it is taken not to be embed.html. */
const ANSWER_MS = 5000;

export type Received = FromFrame & { snapshot: Snapshot };

interface Pending {
  readonly request: Request;
  sent: boolean;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The parent's end of the protocol: it finds the frame, holds requests until then, and pairs them with answers. */
export class Channel {
  private readonly pending = new Map<RequestId, Pending>();
  /** Keeps our answers apart from those to any other script that talks to the same frame. */
  private readonly name = Math.random().toString(36).slice(2);
  private count = 0;
  private frame?: { visit: string; origin: string; greeted: boolean };
  /** A frame usually speaks before its `load`, and may then be too busy starting to say it again. */
  private spokeBeforeLoad = false;
  private failure?: FrameError;
  private silence?: ReturnType<typeof setTimeout>;

  /** `onMessage` is given `ready`, and awaited, before the requests that were waiting are sent. */
  constructor(
    private readonly iframe: HTMLIFrameElement,
    private readonly onMessage: (message: Received) => Promise<void> | void,
    private readonly signal: AbortSignal,
  ) {
    iframe.ownerDocument.defaultView!.addEventListener('message', (event) => this.receive(event), { signal });
    iframe.addEventListener('load', () => this.loaded(), { signal });
    signal.addEventListener('abort', () => this.fail('disconnected', 'The frame has been disconnected.'));
    this.sayHello();
  }

  request(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = `${this.name}-${++this.count}`;
      const pending = { request, sent: false, resolve, reject };
      this.pending.set(id, pending);
      if (this.frame?.greeted) this.dispatch(id, pending);
    });
  }

  /** Does nothing until the frame has been found. */
  post(message: ToFrame): void {
    if (!this.frame) return;
    // A sandboxed frame has no origin that could be named.
    const target = this.frame.origin === 'null' ? '*' : this.frame.origin;
    const ports = message.type === 'host' && message.storage ? [message.storage] : [];
    this.iframe.contentWindow?.postMessage(envelope(message), target, ports);
  }

  private sayHello(): void {
    this.iframe.contentWindow?.postMessage(envelope({ type: 'hello' }), '*');
  }

  private loaded(): void {
    const { spokeBeforeLoad } = this;
    this.spokeBeforeLoad = false;
    if (!this.iframe.src || spokeBeforeLoad) return;
    clearTimeout(this.silence);
    const message = `${this.iframe.src} does not answer. It must be embed.html, with scripts allowed.`;
    this.silence = setTimeout(() => this.fail('no-answer', message), ANSWER_MS);
    this.sayHello();
  }

  private dispatch(id: RequestId, pending: Pending): void {
    pending.sent = true;
    try {
      if (!this.iframe.contentWindow) throw new FrameError('disconnected', 'The iframe is not in a page.');
      this.post({ ...pending.request, id });
    } catch (error) {
      this.pending.delete(id);
      pending.reject(error instanceof FrameError ? error : new FrameError('bad-arguments', `${error}`));
    }
  }

  private receive({ source, origin, data }: MessageEvent): void {
    if (!source || source !== this.iframe.contentWindow || !isOurs(data)) return;
    if (origin !== 'null' && origin !== new URL(this.iframe.src || location.href).origin) {
      return this.fail('no-answer', `The frame has moved to ${origin}. Give the iframe its final address.`);
    }
    if (data.version !== VERSION) {
      return this.fail(
        'bad-version',
        `The frame speaks version ${data.version}, and this helper ${VERSION}.`,
      );
    }
    const message = data as unknown as Received;
    if (message.type === 'ready') return void this.found(message, origin);
    if (!this.frame) return;
    void this.onMessage(message);
    if (message.type !== 'result' && message.type !== 'error') return;
    const pending = this.pending.get(message.id!);
    this.pending.delete(message.id!);
    if (message.type === 'result') pending?.resolve(message.value);
    else pending?.reject(new FrameError(message.code, message.message));
  }

  private async found(message: Received & { type: 'ready' }, origin: string): Promise<void> {
    clearTimeout(this.silence);
    if (message.visit === this.frame?.visit) return;
    this.spokeBeforeLoad = message.loading;
    this.rejectWhere(
      ({ sent }) => sent,
      new FrameError('disconnected', 'The frame reloaded before it answered.'),
    );
    const frame = { visit: message.visit, origin, greeted: false };
    this.frame = frame;
    this.failure = undefined;
    await this.onMessage(message);
    if (this.frame !== frame) return;
    frame.greeted = true;
    for (const [id, pending] of [...this.pending]) this.dispatch(id, pending);
  }

  private fail(code: FrameError['code'], message: string): void {
    clearTimeout(this.silence);
    this.frame = undefined;
    this.failure = new FrameError(code, message);
    this.rejectWhere(() => true, this.failure);
  }

  private rejectWhere(test: (pending: Pending) => boolean, error: Error): void {
    for (const [id, pending] of this.pending) {
      if (test(pending) && this.pending.delete(id)) pending.reject(error);
    }
  }
}
