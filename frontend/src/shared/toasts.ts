import type { ReactiveController, ReactiveControllerHost } from "lit";

import type { Hass } from "../ha/hass";

const UNDO_MS = 5 * 60_000;
const PLAIN_MS = 10_000;

export interface Undo {
  id: string;
  /** Takes it back, and returns a sentence that says so. */
  run: (hass: Hass) => Promise<string>;
}

export interface Toast {
  text: string;
  /** Which kind of card shows it. The panel shows them all. */
  topic?: string;
  undo?: Undo;
  link?: { label: string; href: string };
}

// Kept outside any element, so that Undo is still there after a visit to the new automation.
let open: readonly Toast[] = [];
const hosts = new Set<ReactiveControllerHost>();

function publish(toasts: readonly Toast[]): void {
  open = toasts;
  for (const host of hosts) host.requestUpdate();
}

export function showToast(toast: Toast): void {
  publish([...open.filter((other) => other.undo), toast]);
  window.setTimeout(() => closeToast(toast), toast.undo ? UNDO_MS : PLAIN_MS);
}

export function closeToast(toast: Toast): void {
  publish(open.filter((other) => other !== toast));
}

/** Replace an Undo, wherever it was clicked, with what it did. */
export function showUndone(id: string, text: string, topic?: string): void {
  publish(open.filter(({ undo }) => undo?.id !== id));
  showToast({ text, topic });
}

/** Redraws an element whenever a toast comes or goes. */
export class OpenToasts implements ReactiveController {
  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** The open toasts, oldest first: those of one topic, or all. */
  about(topic?: string): readonly Toast[] {
    return open.filter((toast) => !topic || toast.topic === topic);
  }

  hostConnected(): void {
    hosts.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
  }
}
