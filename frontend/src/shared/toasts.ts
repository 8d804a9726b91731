import type { ReactiveController, ReactiveControllerHost } from "lit";

const UNDO_MS = 5 * 60_000;
const PLAIN_MS = 10_000;

export interface Toast {
  text: string;
  /** The edit that Undo reverses. */
  editId?: string;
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
  publish([...open.filter((other) => other.editId), toast]);
  window.setTimeout(() => closeToast(toast), toast.editId ? UNDO_MS : PLAIN_MS);
}

export function closeToast(toast: Toast): void {
  publish(open.filter((other) => other !== toast));
}

/** Replace an edit's Undo, wherever it was pressed, with what it did. */
export function showUndone(editId: string, text: string): void {
  publish(open.filter((toast) => toast.editId !== editId));
  showToast({ text });
}

/** Redraws an element whenever a toast comes or goes. */
export class OpenToasts implements ReactiveController {
  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get all(): readonly Toast[] {
    return open;
  }

  hostConnected(): void {
    hosts.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
  }
}
