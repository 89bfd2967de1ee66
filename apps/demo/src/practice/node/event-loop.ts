// Kept from before the global scope is cleared.
const { setTimeout: wait, performance: clock } = globalThis;
const channel = new MessageChannel();

/** Resolves once all promises have settled that can, without the delay of a timer. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(undefined);
  });
}

type Callback = (...values: unknown[]) => void;

class Timer {
  isAwaited = true;
  constructor(
    readonly fire: () => void,
    public due: number,
    readonly interval?: number,
  ) {}
  ref(): this {
    this.isAwaited = true;
    return this;
  }
  unref(): this {
    this.isAwaited = false;
    return this;
  }
}

/** One run's timers. A Node program ends when none is left, which a browser's own cannot tell. */
export class EventLoop {
  private readonly timers = new Set<Timer>();

  /** The functions that a program sees as globals. */
  readonly globals = {
    setTimeout: (callback: Callback, delay = 0, ...values: unknown[]): Timer =>
      this.add(() => callback(...values), delay),
    setInterval: (callback: Callback, delay = 0, ...values: unknown[]): Timer =>
      this.add(() => callback(...values), delay, delay),
    setImmediate: (callback: Callback, ...values: unknown[]): Timer =>
      this.add(() => callback(...values), 0),
    clearTimeout: (timer: Timer): void => void this.timers.delete(timer),
    clearInterval: (timer: Timer): void => void this.timers.delete(timer),
    clearImmediate: (timer: Timer): void => void this.timers.delete(timer),
  };

  /** Fires timers until none is awaited or `isOver` says so. What one of them throws ends it. */
  async drain(isOver: () => boolean): Promise<void> {
    for (await nextTask(); !isOver(); await nextTask()) {
      const timers = [...this.timers];
      if (!timers.some(({ isAwaited }) => isAwaited)) return;
      const timer = timers.reduce((first, other) => (other.due < first.due ? other : first));
      const delay = timer.due - clock.now();
      if (delay > 1) await new Promise((resolve) => wait(resolve, delay));
      if (timer.interval === undefined) this.timers.delete(timer);
      else timer.due = clock.now() + timer.interval;
      timer.fire();
    }
  }

  private add(fire: () => void, delay: number, interval?: number): Timer {
    const timer = new Timer(fire, clock.now() + (Number(delay) || 0), interval);
    this.timers.add(timer);
    return timer;
  }
}
