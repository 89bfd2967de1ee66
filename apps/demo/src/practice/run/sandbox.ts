import frameSource from "./frame.html?raw";
import type { Files, Reply, Request } from "./protocol";

const PULSE_MS = 3000;

/**
 * A runtime's worker, inside a frame that has no origin and may fetch nothing. So a program reaches
 * neither the page's storage nor the network, and where the browser gives such a frame a process of
 * its own, it cannot take the page down with it.
 */
export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly runtime = new MessageChannel();
  private readonly pulse = new MessageChannel();
  private readonly replies: Reply[] = [];
  private wake: (() => void) | undefined;

  constructor(files: Files) {
    const { frame, runtime, pulse } = this;
    runtime.port1.onmessage = ({ data }: MessageEvent<Reply>): void => {
      this.replies.push(data);
      this.wake?.();
    };
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = frameSource;
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [runtime.port2, pulse.port2]);
    document.body.append(frame);
  }

  send(request: Request): void {
    this.runtime.port1.postMessage(request);
  }

  /** The next reply, or nothing once the signal aborts. */
  async receive(signal: AbortSignal): Promise<Reply | undefined> {
    if (this.replies.length === 0 && !signal.aborted) {
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          signal.removeEventListener("abort", wake);
          resolve();
        };
        this.wake = wake;
        signal.addEventListener("abort", wake);
      });
    }
    return this.replies.shift();
  }

  /** A browser ends the frame's process when memory runs out, and raises no event to say so. */
  isAlive(): Promise<boolean> {
    return new Promise((resolve) => {
      this.pulse.port1.onmessage = () => resolve(true);
      this.pulse.port1.postMessage(undefined);
      setTimeout(resolve, PULSE_MS, false);
    });
  }

  close(): void {
    this.frame.remove();
    this.runtime.port1.close();
    this.pulse.port1.close();
  }
}
