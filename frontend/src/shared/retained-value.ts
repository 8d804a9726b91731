import type { ReactiveController, ReactiveControllerHost } from "lit";

const values = new Map<string, unknown>();
const hosts = new Set<ReactiveControllerHost>();

/** Something typed or chosen, which outlasts its element and so a look at another tab. */
export class RetainedValue<T> implements ReactiveController {
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly name: () => string,
    private readonly initial: T,
  ) {
    host.addController(this);
  }

  get value(): T {
    return (values.get(this.name()) as T | undefined) ?? this.initial;
  }

  set value(value: T) {
    if (value === this.initial) values.delete(this.name());
    else values.set(this.name(), value);
    for (const host of hosts) host.requestUpdate();
  }

  hostConnected(): void {
    hosts.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
  }
}
