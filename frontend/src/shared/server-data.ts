import type { ReactiveController, ReactiveControllerHost } from "lit";

import type { Connection, Hass, Unsubscribe } from "../ha/hass";
import { type Failure, toFailure } from "./failure";

type Host = ReactiveControllerHost & HTMLElement & { hass?: Hass };

export type NotLoaded = { is: "loading" | "waiting" | "forbidden" } | ({ is: "failed" } & Failure);
export type LoadState<T> = NotLoaded | { is: "loaded"; data: T };

/** Starts delivering data, and returns the way to stop if there is anything to stop. */
export type Source<T> = (
  connection: Connection,
  deliver: (data: T) => void,
) => Promise<Unsubscribe | void>;

/** A command that sends its data now and on each change. */
export function subscription<T>(type: string): Source<T> {
  // The library's own resubscription gives up for good if Core is back before brAIn is.
  return (connection, deliver) =>
    connection.subscribeMessage(deliver, { type }, { resubscribe: false });
}

/** A command that answers once. */
export function query<T>(type: string): Source<T> {
  return async (connection, deliver) => deliver(await connection.sendMessagePromise<T>({ type }));
}

/** Call back whenever a subscription delivers, for data that has no subscription of its own. */
export function follow(host: Host, source: Source<unknown>, changed: () => unknown): void {
  new ServerData(host, (connection) => source(connection, changed));
}

const NOT_YET = ["unknown_command", "not_loaded", "connection_lost"];
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5_000;

/** Keeps an element supplied from the server, through start-ups, restarts and lost connections. */
export class ServerData<T> implements ReactiveController {
  state: LoadState<T> = { is: "loading" };

  private connection?: Connection;
  private unsubscribe?: Unsubscribe;
  private timer?: number;
  private attempt = 0;

  constructor(
    private readonly host: Host,
    private readonly source: Source<T>,
  ) {
    host.addController(this);
  }

  get data(): T | undefined {
    return this.state.is === "loaded" ? this.state.data : undefined;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const { hass, isConnected } = this.host;
    if (hass?.user && !hass.user.is_admin) {
      this.state = { is: "forbidden" };
    } else if (hass?.user && isConnected && hass.connection !== this.connection) {
      this.hostDisconnected();
      this.connection = hass.connection;
      this.connection.addEventListener("ready", this.reconnected);
      this.connection.addEventListener("disconnected", this.forget);
      void this.refresh();
    }
  }

  hostDisconnected(): void {
    this.stop();
    this.connection?.removeEventListener("ready", this.reconnected);
    this.connection?.removeEventListener("disconnected", this.forget);
    this.connection = undefined;
  }

  /** Ask something new, to which what is on show is no answer. */
  restart(): Promise<void> {
    this.show({ is: "loading" });
    return this.refresh();
  }

  /** Ask again. What is on show stays until the answer comes. */
  async refresh(retryMs = FIRST_RETRY_MS): Promise<void> {
    this.stop();
    if (!this.connection) return;
    const attempt = this.attempt;
    try {
      const unsubscribe = await this.source(this.connection, (data) => {
        if (attempt === this.attempt) this.show({ is: "loaded", data });
      });
      if (attempt === this.attempt) this.unsubscribe = unsubscribe ?? undefined;
      else await unsubscribe?.();
    } catch (error) {
      if (attempt === this.attempt) this.fail(error, retryMs);
    }
  }

  private fail(error: unknown, retryMs: number): void {
    const { code, message } = toFailure(error);
    if (NOT_YET.includes(code)) {
      const next = Math.min(retryMs * 2, LONGEST_RETRY_MS);
      this.timer = window.setTimeout(() => void this.refresh(next), retryMs);
      this.show({ is: "waiting" });
    } else {
      this.show(code === "unauthorized" ? { is: "forbidden" } : { is: "failed", code, message });
    }
  }

  private show(state: LoadState<T>): void {
    this.state = state;
    this.host.requestUpdate();
  }

  private stop(): void {
    this.attempt += 1;
    window.clearTimeout(this.timer);
    // A failure here means that the socket has gone, and the subscription with it.
    this.unsubscribe?.().catch(() => undefined);
    this.forget();
  }

  // Ids start again on a new socket, so an old id could end someone else's subscription.
  private readonly forget = (): void => {
    this.unsubscribe = undefined;
  };

  private readonly reconnected = (): void => {
    this.forget();
    void this.refresh();
  };
}
